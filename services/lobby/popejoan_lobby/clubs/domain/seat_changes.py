"""What a club changes at its tables: a removal, a new link, and the seat of someone who is away."""

from collections.abc import Collection, Sequence

from popejoan import rules
from popejoan.log import events
from popejoan.log.computers import computer_for
from popejoan.log.events import Entry, TableEvent
from popejoan.log.seats import Seats
from popejoan_lobby.clubs.domain.events import (
    ClubEvent,
    KeyReplaced,
    PresenceChanged,
    Reinstated,
    Removed,
)
from popejoan_lobby.clubs.domain.state import Club, Member

ENDINGS = (events.Expired.type, events.Restored.type, events.CarriedOn.type)
"""After any of these, no cards may be dealt in a room."""


def rooms_with(club: Club, members: Collection[int], *, waiting: bool = False) -> list[str]:
    """The rooms of the open rounds in which any of these members could still play or talk, or else
    only those that are `waiting` for their first deal.
    """
    played = {n for n in members if n in club.members and club.members[n].has_played}
    return [
        table.result.rooms[-1].table
        for _, _, table in (club.tables() if played else ())
        if (table.result.status == "waiting" if waiting else table.result.status != "abandoned")
        and any(club.member_at(table, seat).number in played for seat in range(len(table.keys)))
    ]


def rooms_affected(club: Club, added: Sequence[ClubEvent]) -> list[str]:
    """The rooms whose seats these events of a club may change."""
    keys = [each.member for each in added if isinstance(each, Removed | Reinstated | KeyReplaced)]
    away = [each.member for each in added if isinstance(each, PresenceChanged) and not each.here]
    return [*rooms_with(club, keys), *rooms_with(club, away, waiting=True)]


def due(club: Club, room: str, seats: Seats) -> list[TableEvent]:
    """The events that a room's log lacks, if a seat there does not open to its member's key."""
    lacking: list[TableEvent] = []
    for seat, member in enumerate(_members_at(club, room)):
        # A member's key is their link to the table.
        keys = {link for link, its in seats.links.items() if its == seat}
        keys |= {holder.link} if (holder := seats[seat].holder) else set()
        if member.removed:
            lacking += [events.Removed(seat, by=None)] if keys else []
        elif not keys or not keys.issubset(member.keys):
            lacking.append(events.MemberRelinked(seat, member.keys[-1]))
    return lacking


def freed(club: Club, log: Sequence[Entry], seats: Seats) -> list[TableEvent]:
    """Computers for the empty seats of members who are away, and the deal if that fills the table.

    `log` has the room's opening, its arrivals, and any of the `ENDINGS`.
    """
    away = [
        seat
        for seat, member in enumerate(_members_at(club, log[0].table))
        # Ending the evening marks everyone away, and its tables may still be played.
        if member.removed or (member.here_since is None and not club.evening_ended)
        if not seats[seat].player
    ]
    fills_the_table = len(away) == sum(not seat.player for seat in seats)
    has_nobody = fills_the_table and not any(seat.holder for seat in seats)
    if not away or has_nobody or any(entry.event.type in ENDINGS for entry in log):
        return []
    opened = log[0].event
    assert isinstance(opened, events.TableOpened)
    arrivals = [entry.event for entry in log if isinstance(entry.event, rules.Seated)]
    match = rules.fold(rules.begin(opened), arrivals)
    computers = [computer_for(match, seat, club.settings.level) for seat in away]
    return [*computers, *(rules.deal(rules.fold(match, computers)) if fills_the_table else ())]


def _members_at(club: Club, room: str) -> list[Member]:
    """They are in seat order. A room that is abandoned or has been carried on has none."""
    return [
        club.member_at(table, seat)
        for _, _, table in club.tables()
        if table.result.rooms[-1].table == room and table.result.status != "abandoned"
        for seat in range(len(table.keys))
    ]
