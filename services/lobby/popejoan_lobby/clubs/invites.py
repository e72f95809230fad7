"""Keeping the joining link's invite where only the organiser and the television can read it.

The store has no key in the clear, and so cannot open it. The television's key is made from the
organiser's, so both outlast any number of joining links.
"""

from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken

from popejoan.digest import digest
from popejoan.log.tokens import key_digest
from popejoan.protocol.clubs import ClubInvitation
from popejoan.refusals import Refusal
from popejoan_lobby.clubs.domain.state import Club


def television_key(organisers_key: str) -> str:
    return digest(f"television {organisers_key}")[:32]


def sealed(invite: str, organisers_key: str) -> str:
    return _cipher(television_key(organisers_key)).encrypt(invite.encode()).decode()


def invitation(club: Club, key: str) -> ClubInvitation:
    is_organiser = key_digest(key) == club.organiser
    television = television_key(key) if is_organiser else key
    if is_organiser and not club.sealed_invite:
        return {"invite": None, "television": television}
    try:
        invite = _cipher(television).decrypt(club.sealed_invite or "").decode()
    except InvalidToken:
        raise Refusal("not_organiser", "Only the organiser or their television can ask.") from None
    return {"invite": invite, "television": television}


def _cipher(television: str) -> Fernet:
    return Fernet(urlsafe_b64encode(bytes.fromhex(digest(f"invite {television}"))))
