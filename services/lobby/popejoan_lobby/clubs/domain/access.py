"""Whose key this is, and what it may do. Keys are digests."""

from popejoan.refusals import Refusal
from popejoan_lobby.clubs.domain.state import Club, Member


def member_with(club: Club, key: str) -> Member:
    if key not in club.owners:
        raise Refusal("not_a_member")
    member = club.owner(key)
    if key not in member.keys:
        raise Refusal("key_cancelled")
    if member.removed:
        raise Refusal("removed", "That key's member has been removed from the club.")
    return member


def member_numbered(club: Club, number: int) -> Member:
    member = club.members.get(number)
    if member is None or member.disowned_by:
        raise Refusal("unknown_member", f"The club has no member {number}.")
    return member


def check_organiser(club: Club, key: str) -> None:
    if key != club.organiser:
        raise Refusal("not_organiser")


def acted_for(club: Club, key: str, number: int) -> Member:
    """The member with this number, if the key is their own or the organiser's."""
    member = member_numbered(club, number)
    if key not in (club.organiser, *member.keys):
        raise Refusal("not_member_or_organiser")
    return member


def check_current(member: Member) -> None:
    if member.removed:
        raise Refusal("removed")
