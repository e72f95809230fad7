"""Taking a room's events into its club. They may be given twice, and are counted once."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from popejoan import rules
from popejoan.log import events as table_events
from popejoan.log.credit import Credit
from popejoan.log.events import Entry, TableEvent, TableOpened
from popejoan.protocol.club_record import COMPUTERS_WIN_NOTHING, Result, RoomResult
from popejoan_lobby.clubs.domain import events
from popejoan_lobby.clubs.domain.events import ClubEvent
from popejoan_lobby.clubs.domain.records import Round, Table
from popejoan_lobby.clubs.domain.state import Club

LAST_HAND_TO_JOIN = 2
"""A match does not count for a member who comes later, since too little of it would be theirs."""

PAGE = 512
"""A room's events are taken in by pages. A full page is recorded even if it changes nothing."""


def rooms_of(club: Club) -> dict[str, RoomResult]:
    return {room.table: room for _, _, table in club.tables() for room in table.result.rooms}


def rooms_to_check(club: Club) -> list[str]:
    """The unfinished rooms to read before a round starts: the last round's, which may just have
    ended, and the oldest round's, which may have been deleted.
    """
    ends = (next(iter(club.rounds), 0), club.rounds_started)
    results = (table.result for round_, _, table in club.tables() if round_.number in ends)
    return [result.rooms[-1].table for result in results if not result.is_over]


def take_in(club: Club, _now: int, entries: Sequence[Entry], credit: Credit) -> Sequence[ClubEvent]:
    """`entries` are from one room, and start no later than the first that the club lacks."""
    for round_, place, table in club.tables():
        for index, room in enumerate(table.result.rooms):
            if room.table == entries[0].table:
                news = [entry for entry in entries if entry.n > room.read]
                result, members = table.result, len(table.keys)
                for entry in news:
                    result = evolve(result, index, entry.event, credit, members, round_.rule)
                presence = _presence(club, table, news)
                if result == table.result and not presence and len(news) < PAGE:
                    return []
                result = _with_room(result, index, read=entries[-1].n)
                return [events.ResultChanged(round_.number, place, result), *presence]
    return []


def abandon(club: Club, _now: int, deleted: Collection[str]) -> Sequence[ClubEvent]:
    return [
        events.ResultChanged(round_.number, place, replace(table.result, status="abandoned"))
        for round_, place, table in club.tables()
        if not table.result.is_over and table.result.rooms[-1].table in deleted
    ]


def review_late(
    club: Club, _now: int, round_: Round, read_at: int, reviews: Mapping[str, tuple[float, ...]]
) -> Sequence[ClubEvent]:
    """`round_` is a closed round, from event `read_at`. If that is out of date, nothing is done."""
    if club.closed_at[round_.number] != read_at:
        return []
    tables = []
    for table in round_.tables:
        rooms = (
            replace(each, gave_away=reviews.get(each.table, each.gave_away))
            for each in table.result.rooms
        )
        tables.append(replace(table, result=replace(table.result, rooms=tuple(rooms))))
    return [events.RoundReviewed(replace(round_, tables=tuple(tables)))]


def member_at(club: Club, opened: TableOpened, seat: int) -> int | None:
    """The number of the member who has this seat. It works even for a room of a closed round."""
    others = (*opened.more_invites, *opened.reclaiming_invites)
    keys = [*opened.invites[seat : seat + 1], *(key for key, its in others if its == seat)]
    owners = (club.owner(key) for key in keys if key is not None and key in club.owners)
    return next((owner.disowned_by or owner.number for owner in owners), None)


def evolve(
    result: Result, index: int, event: TableEvent, credit: Credit, members: int, rule: int
) -> Result:
    """`event` is from the result's room `index`, in which members have the first seats."""
    match event:
        case rules.Seated(computer=None):
            return _arrived(result, event.seat, result.hands + 1)
        case table_events.Reseated():
            return _arrived(result, event.seat, event.from_hand or result.hands + 1)
        # A restored room can be left before its deal. The hands played before the restore must
        # still count.
        case table_events.Vacated() if not result.hands:
            seated = tuple(seat for seat in result.seated if seat != event.seat)
            return replace(result, seated=seated, counted=seated)
        case rules.Dealt():
            return replace(result, status="playing")
        case rules.HandEnded():
            hand = credit.hands[event.hand]
            limited = range(members if rule == COMPUTERS_WIN_NOTHING else 0)
            gains = ((seat, event.scores[seat] - result.scores[seat]) for seat in limited)
            more = (
                (seat, gain) for seat, gain in gains if gain >= 0 and not hand.is_by_a_person(seat)
            )
            result = replace(result, scores=event.scores, withheld=(*result.withheld, *more))
            return _with_room(result, index, hands=result.rooms[index].hands + 1)
        case rules.MatchEnded():
            return replace(result, status="finished")
        case table_events.Reviewed():
            return _with_room(result, index, gave_away=event.gave_away)
        case table_events.CarriedOn():
            # An arrival during a hand that never ends is in no public log, so it cannot count.
            if not result.hands and rule == COMPUTERS_WIN_NOTHING:
                result = replace(result, seated=(), counted=())
            return replace(result, rooms=(*result.rooms, RoomResult(event.table)), status="waiting")
        case table_events.Expired() if index == len(result.rooms) - 1:
            return replace(result, status="abandoned")
    return result


def _presence(club: Club, table: Table, news: Sequence[Entry]) -> list[ClubEvent]:
    """A member is away from when a computer takes their latest seat until they take it back.

    So someone who has gone home without saying so is not seated again.
    """
    signs: dict[int, tuple[bool, int]] = {}
    for entry in news:
        match event := entry.event:
            case rules.Seated() | rules.PlayerChanged():
                signs[event.seat] = not event.computer, entry.at
            case table_events.StoodIn() | table_events.TookBack() | table_events.Reseated():
                signs[event.seat] = not isinstance(event, table_events.StoodIn), entry.at
    changes: list[ClubEvent] = []
    for seat in signs.keys() & range(len(table.keys)):
        member, (here, at) = club.member_at(table, seat), signs[seat]
        is_news = here != (member.here_since is not None) and at > member.said_at
        is_open = not (member.removed or club.evening_ended)
        if is_news and is_open and club.latest_tables().get(member.number) is table:
            changes.append(events.PresenceChanged(member.number, here, at_table=True))
    return changes


def _arrived(result: Result, seat: int, from_hand: int) -> Result:
    counted = {*result.counted, seat} if from_hand <= LAST_HAND_TO_JOIN else result.counted
    seated = {*result.seated, seat}
    return replace(result, seated=tuple(sorted(seated)), counted=tuple(sorted(counted)))


def _with_room(result: Result, index: int, **changes: Any) -> Result:
    rooms = list(result.rooms)
    rooms[index] = replace(rooms[index], **changes)
    return replace(result, rooms=tuple(rooms))
