"""Keeping the joining link's invite where only the organiser and the television can read it.

The store has no key in the clear, and so cannot open it. The television's key is made from the
organiser's and a salt, so it outlasts any number of joining links, until the salt is changed.
"""

from base64 import urlsafe_b64encode
from collections.abc import Sequence

from cryptography.fernet import Fernet, InvalidToken

from popejoan.digest import digest
from popejoan.log.tokens import invite_digest, key_digest
from popejoan.protocol.clubs import ClubInvitation
from popejoan.refusals import Refusal
from popejoan_lobby.clubs.domain import access, members
from popejoan_lobby.clubs.domain.events import ClubEvent, InviteReplaced
from popejoan_lobby.clubs.domain.state import Club


def television_key(organisers_key: str, salt: str = "") -> str:
    return digest(f"television{salt} {organisers_key}")[:32]


def sealed(invite: str, television: str) -> str:
    return _cipher(television).encrypt(invite.encode()).decode()


def replace(club: Club, key: str, invite: str, *, television: bool = False) -> Sequence[ClubEvent]:
    """The television's key is replaced only with the invite, which the old key has learnt.

    Sending the present invite again seals it, in a club from 0.2.0.
    """
    hashed = invite_digest(invite)
    access.check_organiser(club, key_digest(key))
    if hashed == club.organiser or hashed in club.owners:
        raise Refusal("invite_not_new", "That invite is someone's key. Make up another.")
    salt = hashed if television else club.television_salt
    if club.sealed_invite and (hashed, salt) == (club.invite, club.television_salt):
        return []
    return [InviteReplaced(hashed, sealed(invite, television_key(key, salt)), television)]


def lock_out(club: Club, key: str, member: int, invite: str) -> Sequence[ClubEvent]:
    """Both happen in one commit, so that there is no moment in which to join again."""
    return [*members.remove(club, key_digest(key), member), *replace(club, key, invite)]


def invitation(club: Club, key: str) -> ClubInvitation:
    is_organiser = key_digest(key) == club.organiser
    television = television_key(key, club.television_salt) if is_organiser else key
    if is_organiser and not club.sealed_invite:
        return {"invite": None, "television": television}
    try:
        invite = _cipher(television).decrypt(club.sealed_invite or "").decode()
    except InvalidToken:
        raise Refusal("not_organiser", "Only the organiser or their television can ask.") from None
    return {"invite": invite, "television": television}


def _cipher(television: str) -> Fernet:
    return Fernet(urlsafe_b64encode(bytes.fromhex(digest(f"invite {television}"))))
