"""Joining, leaving, links, names and presence. No events means a harmless repeat."""

from collections.abc import Sequence

from popejoan.durations import MINUTE, is_within
from popejoan.log.names import is_same_name
from popejoan.log.text import clean_name
from popejoan.refusals import Refusal
from popejoan_lobby.clubs.domain import access, events, limits
from popejoan_lobby.clubs.domain.events import ClubEvent
from popejoan_lobby.clubs.domain.state import Club


def join(club: Club, invite: str, key: str, name: str, *, bot: bool = False) -> Sequence[ClubEvent]:
    if key in club.owners:
        access.member_with(club, key)
        return []
    if key in (club.organiser, club.invite, invite):
        raise Refusal("key_in_use")
    linked = next((each for each in club.members.values() if each.link == invite), None)
    if invite != club.invite and not linked:
        raise Refusal("unknown_invite", "This link does not open the club. Was all of it copied?")
    if linked:
        return [events.LinkUsed(linked.number, key), events.KeyReplaced(linked.number, key)]
    _check_keys(club)
    _check_members(club)
    number = club.last_member + 1
    return [events.Joined(number, _new_name(club, number, name), key, bot)]


def rename(club: Club, key: str, number: int, typed: str) -> Sequence[ClubEvent]:
    """The organiser can also rename someone who has been removed, as the standings show them."""
    member = access.acted_for(club, key, number)
    if key != club.organiser:
        access.check_current(member)
    name = _new_name(club, number, typed)
    return [events.Renamed(number, name, key == club.organiser)] if name != member.name else []


def remove(club: Club, key: str, number: int) -> Sequence[ClubEvent]:
    member = access.acted_for(club, key, number)
    return [] if member.removed else [events.Removed(number, key == club.organiser)]


def reinstate(club: Club, key: str, number: int) -> Sequence[ClubEvent]:
    access.check_organiser(club, key)
    member = access.member_numbered(club, number)
    if not member.removed:
        return []
    _check_members(club)
    if any(is_same_name(each.name, member.name) for each in club.current_members):
        raise Refusal("name_taken", "Another member now has that name. Rename one of them first.")
    return [events.Reinstated(number)]


def make_link(club: Club, key: str, number: int, invite: str) -> Sequence[ClubEvent]:
    """The old key is void at once, since a lost phone may still be on."""
    access.check_organiser(club, key)
    access.check_current(access.member_numbered(club, number))
    _check_keys(club)
    return [events.LinkMade(number, invite), events.KeyReplaced(number, invite)]


def set_presence(club: Club, key: str, number: int, now: int, *, here: bool) -> Sequence[ClubEvent]:
    member = access.acted_for(club, key, number)
    access.check_current(member)
    # Saying "here" again after a minute is no repeat. It restarts the hours for which the member
    # counts as here.
    since = member.here_since
    is_repeat = since is not None and is_within(MINUTE, since, now) if here else since is None
    return [] if is_repeat else [events.PresenceChanged(number, here)]


def _check_members(club: Club) -> None:
    if len(club.current_members) >= limits.MEMBERS:
        raise Refusal("too_many_members", f"A club may have {limits.MEMBERS} members.")


def _check_keys(club: Club) -> None:
    if len(club.owners) >= limits.KEYS:
        raise Refusal("too_many_keys", f"A club may have {limits.KEYS:,} members and links in all.")


def _new_name(club: Club, number: int, typed: str) -> str:
    others = (each.name for each in club.current_members if each.number != number)
    name = clean_name(typed, others, "in this club")
    former = (each for each in club.members.values() if each.removed and each.has_played)
    if any(is_same_name(each.name, name) and each.number != number for each in former):
        raise Refusal("name_in_standings")
    return name
