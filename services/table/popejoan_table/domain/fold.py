"""The fold from a table's log to its state."""

from collections.abc import Sequence
from functools import reduce
from typing import assert_never

from msgspec.structs import replace

from popejoan import rules
from popejoan.log import events
from popejoan.log.events import Entry, TableOpened
from popejoan_table.domain import limits, people
from popejoan_table.domain.state import Former, Holder, SeatState, Table


def rebuild(entries: Sequence[Entry]) -> Table:
    opened, at = entries[0].event, entries[0].at
    assert isinstance(opened, TableOpened)
    invites: dict[str, int | None] = {
        invite: seat for seat, invite in enumerate(opened.invites) if invite
    }
    group = frozenset(filter(None, (opened.group_invite, *opened.more_group_invites)))
    invites.update(
        (*opened.more_invites, *opened.reclaiming_invites, *dict.fromkeys(group).items())
    )
    seats = []
    for seat in range(opened.seats):
        reclaiming = frozenset(invite for invite, n in opened.reclaiming_invites if n == seat)
        seats.append(SeatState(former=Former(Holder(), reclaiming) if reclaiming else None))
    table = Table(opened, rules.begin(opened), tuple(seats), opened.host, invites, group, at, at)
    return reduce(evolve, entries[1:], replace(table, last_hand=opened.start))


def evolve(table: Table, entry: Entry) -> Table:
    event, at = entry.event, entry.at
    match event:
        case rules.Played():
            match = rules.evolve(table.match, event)
            run = table.run + 1 if is_played_by_table(table) else 0
            return replace(table, match=match, active_at=at, waiting_since=at, run=run)
        case rules.Stopped() | events.TitleErased() | events.Unknown():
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
        case rules.Seated():
            table = replace(table, match=rules.evolve(table.match, event), active_at=at)
            if event.computer:
                return people.to_computer(table, event.seat, event.computer, was_empty=True)
            return people.arrived(table, event.seat, Holder(event.key, event.invite), at)
        case rules.PlayerChanged():
            return people.player_changed(
                replace(table, match=rules.evolve(table.match, event)), event
            )
        case events.Reseated():
            from_hand = event.from_hand or table.seats[event.seat].holder.from_hand
            return people.arrived(table, event.seat, Holder(event.key, event.invite, from_hand), at)
        case events.Vacated():
            return people.vacated(people.count_side_event(table, event.by), event)
        case events.HostChanged():
            return replace(table, host=event.seat)
        case events.GroupLinked():
            return people.group_linked(people.count_new_link(table, event.by), event)
        case events.RelinkAsked():
            table = people.count_side_event(table, event.by)
            return people.with_seat(table, event.seat, relink=event)
        case events.RelinkDropped():
            return people.with_seat(table, event.seat, relink=None)
        case events.Relinked():
            return people.relinked(people.count_new_link(table, event.by[0]), event)
        case events.Reclaimed():
            return people.returned(people.reclaimed(table, event.seat), event.seat, at)
        case events.OustVoted():
            votes = [vote for vote in table.seats[event.seat].oust_votes if vote[0] != event.by]
            votes += [(event.by, at)] * event.agree
            table = people.count_side_event(table, event.by)
            return people.with_seat(table, event.seat, oust_votes=tuple(votes))
        case events.AutoSwitched():
            return replace(people.count_side_event(table, table.host), auto=event.on)
        case events.AutoplaySwitched():
            table = people.count_side_event(table, event.seat)
            return people.with_seat(table, event.seat, autoplay=event.on)
        case events.StoodIn():
            return people.with_seat(table, event.seat, stood_in=True)
        case events.TookBack():
            return people.returned(table, event.seat, at)
        case events.Said():
            said = (*table.seats[event.seat].said, (at, event.id))[-limits.CHAT_LINES :]
            table = people.count_side_event(table, event.seat)
            return people.with_seat(table, event.seat, said=said)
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
        case events.Erased():
            return people.erased(table, event)
        case events.Expired():
            return replace(table, match=replace(table.match, turn=None), expired_at=at)
        case TableOpened():
            raise ValueError("a table is opened only once")
        case _:
            assert_never(event)


def is_played_by_table(table: Table) -> bool:
    """Whether the next card is one that quick play lays down without asking its seat."""
    turn = table.match.turn
    return table.opened.forced == "automatic" and turn is not None and len(turn.playable) == 1
