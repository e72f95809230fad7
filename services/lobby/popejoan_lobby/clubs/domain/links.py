"""A new link for a member who has lost their key.

With no accounts, nothing shows who uses a link: it may be the organiser who made it. So the new
key opens no room that is open already, and the older key outranks it for good.
"""

from collections.abc import Sequence
from math import ceil

from popejoan.durations import MINUTE, SECOND, is_within
from popejoan.refusals import Refusal
from popejoan_lobby.clubs.domain import access, events, limits
from popejoan_lobby.clubs.domain.events import ClubEvent
from popejoan_lobby.clubs.domain.state import Club, Member

OPENS_AFTER = MINUTE
"""The wait gives the member's own page, if it is open anywhere, time to cancel the link."""


def make(club: Club, key: str, number: int, invite: str) -> Sequence[ClubEvent]:
    access.check_organiser(club, key)
    member = access.member_numbered(club, number)
    access.check_current(member)
    if len(member.keys) >= limits.KEYS_OF_A_MEMBER:
        raise Refusal(
            "too_many_member_links", f"A member may have {limits.KEYS_OF_A_MEMBER} links."
        )
    return [events.LinkMade(number, invite)]


def member_for(club: Club, invite: str) -> Member | None:
    linked = (each for each in club.members.values() if each.link and each.link.invite == invite)
    return next(linked, None)


def use(member: Member, key: str, now: int) -> Sequence[ClubEvent]:
    assert member.link
    if is_within(OPENS_AFTER, member.link.made_at, now):
        wait = member.link.made_at + OPENS_AFTER - now
        advice = f"Try again in {ceil(wait / SECOND)} s."
        raise Refusal("link_too_new", f"A new link opens a minute after it was made. {advice}")
    return [events.LinkUsed(member.number, key)]


def drop_if_unneeded(club: Club, key: str) -> Sequence[ClubEvent]:
    """Cancel a member's new link when their key is used, since that shows the key was not lost."""
    member = None if key == club.organiser else access.member_with(club, key)
    return [events.LinkDropped(member.number)] if member and member.link else []


def reclaim(club: Club, key: str, number: int, *, disown: bool) -> Sequence[ClubEvent]:
    # A removed member may still reclaim. Otherwise the organiser could make a result stick by
    # removing the member.
    member = access.member_with(club, key, even_if_removed=True)
    if member.number != number:
        raise Refusal("not_that_member")
    return [events.Reclaimed(number, key, disown)] if key != member.keys[-1] else []
