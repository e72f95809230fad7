"""The fold from a table's log to its state."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Any, assert_never

from msgspec.structs import replace

from popejoan import rules
from popejoan.log import events, seats
from popejoan.log.events import Entry, TableEvent, TableOpened
from popejoan.log.seats import SeatEvent
from popejoan_table.domain import limits
from popejoan_table.domain.state import Table, Usage


def rebuild(entries: Sequence[Entry]) -> Table:
    opened, at = entries[0].event, entries[0].at
    assert isinstance(opened, TableOpened)
    usage = (Usage(),) * opened.seats
    table = Table(opened, rules.begin(opened), seats.begin(opened), usage, at, at)
    return reduce(evolve, entries[1:], replace(table, last_hand=opened.start))


def after(table: Table, decided: Iterable[TableEvent]) -> Table:
    """The state that these events would leave, for a decision that has more than one step."""
    return reduce(evolve, (Entry("", 0, table.active_at, event) for event in decided), table)


def evolve(table: Table, entry: Entry) -> Table:
    event, at = entry.event, entry.at
    match event:
        case rules.Played():
            match = rules.evolve(table.match, event)
            run = table.run + 1 if is_played_by_table(table) else 0
            return replace(table, match=match, active_at=at, waiting_since=at, run=run)
        case rules.Stopped() | events.LedFor():
            return table
        case rules.Claimed() | rules.Dressed() | rules.MatchEnded():
            return replace(table, match=rules.evolve(table.match, event))
        case rules.Dealt():
            match = rules.evolve(table.match, event)
            return replace(table, match=match, active_at=at, waiting_since=at, run=0)
        case rules.HandEnded():
            match = rules.evolve(table.match, event)
            last_hand = rules.Start(event.hand, match.dealer, match.scores, match.pots)
            return replace(table, match=match, ready=frozenset(), last_hand=last_hand)
        case events.Ready():
            return replace(table, ready=table.ready | {event.seat})
        case events.AutoSwitched():
            return replace(_counted(table, 0), auto=event.on)
        case events.AutoplaySwitched():
            return _counted(table, event.seat, autoplay=event.on)
        case events.Said():
            said = (*table.usage[event.seat].said, (at, event.id))[-limits.CHAT_LINES :]
            player = table.seats[event.seat].player
            line = events.SaidEarlier(event.seat, player.name if player else "", event.text)
            return _with_line(_counted(table, event.seat, said=said), line)
        case events.SaidEarlier():
            return _with_line(table, event)
        case events.EarlierChatErased():
            return _without_lines(table, event.seat)
        case events.Rematched():
            return replace(table, rematch=event.table)
        case events.Reviewed():
            return replace(table, reviewed=True)
        case events.Restored():
            return replace(table, restored=True)
        case events.CarriedOn():
            return replace(table, carried_on=event.table)
        case events.Extended():
            return replace(table, extended_to=event.expires_at)
        case events.Expired():
            return replace(table, match=replace(table.match, turn=None), expired_at=at)
        case TableOpened():
            raise ValueError("a table is opened only once")
        case events.RelinkAsked() | events.RelinkDropped() | events.OustVoted():
            return table
        case events.TitleErased() | events.Unknown():
            return table
        case _ if isinstance(event, SeatEvent):
            return replace(_beside_seats(table, event, at), seats=seats.evolve(table.seats, event))
        case _:
            assert_never(event)


def _beside_seats(table: Table, event: SeatEvent, at: int) -> Table:
    """What a change of seats means for the rest of the table."""
    match event:
        case rules.Seated():
            return replace(table, match=rules.evolve(table.match, event), active_at=at)
        case rules.PlayerChanged():
            table = replace(table, match=rules.evolve(table.match, event))
            if event.computer:
                return _afresh(
                    replace(table, latecomers=table.latecomers - {event.seat}), event.seat
                )
            if table.seats[event.seat].computer and table.match.hands_dealt:
                table = replace(table, latecomers=table.latecomers | {event.seat})
            return _counted(table, event.seat)
        case events.Reseated():
            return _returned(replace(table, active_at=at), event.seat, at)
        case events.TookBack():
            return _returned(table, event.seat, at)
        case events.Reclaimed():
            return _returned(_with_usage(table, event.seat, autoplay=False), event.seat, at)
        case events.Vacated():
            return _afresh(replace(table, departures=table.departures + 1), event.seat)
        case events.GroupLinked() | events.Relinked():
            by = event.by if isinstance(event, events.GroupLinked) else event.by[0]
            return _with_usage(table, by, links_made=table.usage[by].links_made + 1)
        case events.Erased():
            return _without_lines(table, event.seat)
    return table


def _returned(table: Table, seat: int, at: int) -> Table:
    """A person is back in their seat. If the turn is theirs, it starts afresh."""
    turn = table.match.turn
    return replace(table, waiting_since=at) if turn and turn.seat == seat else table


def _with_line(table: Table, line: events.SaidEarlier) -> Table:
    return replace(table, chat=(*table.chat, line)[-limits.CHAT_CARRIED :]) if line.text else table


def _without_lines(table: Table, seat: int) -> Table:
    """Erasure rewrites the stored lines too, but this table may already have read the old ones."""
    return replace(table, chat=tuple(line for line in table.chat if line.seat != seat))


def _with_usage(table: Table, seat: int, **changes: Any) -> Table:
    changed = replace(table.usage[seat], **changes)
    return replace(table, usage=(*table.usage[:seat], changed, *table.usage[seat + 1 :]))


def _counted(table: Table, seat: int, **changes: Any) -> Table:
    return _with_usage(table, seat, side_events=table.usage[seat].side_events + 1, **changes)


def _afresh(table: Table, seat: int) -> Table:
    """The count of links stays, because it is what bounds how often seats can change hands."""
    return _with_usage(table, seat, autoplay=False, said=(), side_events=0)


def is_played_by_table(table: Table) -> bool:
    """Whether the next card is one that quick play lays down without asking its seat."""
    turn = table.match.turn
    return table.opened.forced == "automatic" and turn is not None and len(turn.playable) == 1
