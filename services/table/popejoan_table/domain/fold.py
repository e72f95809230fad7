"""The fold from a table's log to its state."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, assert_never

from msgspec.structs import replace

from popejoan import rules
from popejoan.log import events
from popejoan.log.events import Entry
from popejoan_table.domain import limits
from popejoan_table.domain.state import Holder, SeatState, Table


def rebuild(entries: Sequence[Entry]) -> Table:
    opened, at = entries[0].event, entries[0].at
    assert isinstance(opened, rules.Opened)
    invites: dict[str, int | None] = {
        invite: seat for seat, invite in enumerate(opened.invites) if invite
    }
    invites.update(opened.more_invites)
    if opened.group_invite:
        invites[opened.group_invite] = None
    group = frozenset(invite for invite, seat in invites.items() if seat is None)
    seats = (SeatState(),) * opened.seats
    table = Table(rules.begin(opened), seats, opened.host, invites, group, at, at)
    return reduce(evolve, entries[1:], replace(table, last_hand=opened.start))


def evolve(table: Table, entry: Entry) -> Table:
    event, at = entry.event, entry.at
    match event:
        case rules.Played():
            match = rules.evolve(table.match, event)
            run = table.run + 1 if is_played_by_table(table.match) else 0
            return replace(table, match=match, active_at=at, waiting_since=at, run=run)
        case rules.Stopped() | events.Unknown():
            return table
        case rules.Claimed() | rules.Dressed() | rules.MatchEnded() | rules.Opened():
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
                return _to_computer(table, event.seat, event.computer, was_empty=True)
            return _arrived(table, event.seat, Holder(event.key, event.invite), at)
        case rules.PlayerChanged():
            return _player_changed(replace(table, match=rules.evolve(table.match, event)), event)
        case events.Reseated():
            from_hand = event.from_hand or table.seats[event.seat].holder.from_hand
            return _arrived(table, event.seat, Holder(event.key, event.invite, from_hand), at)
        case events.Vacated():
            return _vacated(_counted(table, event.by), event)
        case events.HostChanged():
            return replace(table, host=event.seat)
        case events.GroupLinked():
            return _group_linked(_link_counted(table, event.by), event)
        case events.RelinkAsked():
            return _with_seat(_counted(table, event.by), event.seat, relink=event)
        case events.RelinkDropped():
            return _with_seat(table, event.seat, relink=None)
        case events.Relinked():
            return _relinked(_link_counted(table, event.by[0]), event)
        case events.Reclaimed():
            former = table.seats[event.seat].former
            table = _void_invites(_unseated(table, event.seat), event.seat)
            table = _with_seat(table, event.seat, holder=former, former=None, relink=None)
            return _returned(table, event.seat, at)
        case events.OustVoted():
            votes = [vote for vote in table.seats[event.seat].oust_votes if vote[0] != event.by]
            votes += [(event.by, at)] * event.agree
            return _with_seat(_counted(table, event.by), event.seat, oust_votes=tuple(votes))
        case events.AutoSwitched():
            return replace(_counted(table, table.host), auto=event.on)
        case events.AutoplaySwitched():
            return _with_seat(_counted(table, event.seat), event.seat, autoplay=event.on)
        case events.StoodIn():
            return _with_seat(table, event.seat, stood_in=True)
        case events.TookBack():
            return _returned(table, event.seat, at)
        case events.Said():
            said = (*table.seats[event.seat].said, (at, event.id))[-limits.CHAT_LINES :]
            return _with_seat(_counted(table, event.seat), event.seat, said=said)
        case events.Rematched():
            return replace(table, rematch=event.table)
        case events.Restored():
            return replace(table, restored=True)
        case events.CarriedOn():
            return replace(table, carried_on=event.table)
        case events.Extended():
            return replace(table, extended_to=event.expires_at)
        case events.Expired():
            return replace(table, match=replace(table.match, turn=None), expired_at=at)
        case _:
            assert_never(event)


def is_played_by_table(match: rules.Match) -> bool:
    """Whether the next card is one that quick play lays down without asking its seat."""
    turn = match.turn
    return match.opened.forced == "automatic" and turn is not None and len(turn.playable) == 1


def _with_seat(table: Table, seat: int, **changes: Any) -> Table:
    return _set_seat(table, seat, replace(table.seats[seat], **changes))


def _set_seat(table: Table, seat: int, state: SeatState) -> Table:
    return replace(table, seats=(*table.seats[:seat], state, *table.seats[seat + 1 :]))


def _counted(table: Table, by: int) -> Table:
    return _with_seat(table, by, side_events=table.seats[by].side_events + 1)


def _link_counted(table: Table, by: int) -> Table:
    return _with_seat(table, by, links_made=table.seats[by].links_made + 1)


def _invites_to(table: Table, seat: int) -> set[str]:
    return {invite for invite, its_seat in table.invites.items() if its_seat == seat}


def _spend(table: Table, spent: set[str] | frozenset[str]) -> Table:
    invites = {invite: seat for invite, seat in table.invites.items() if invite not in spent}
    return replace(table, invites=invites, spent_invites=table.spent_invites | spent)


def _void_invites(table: Table, seat: int) -> Table:
    return _spend(table, _invites_to(table, seat))


def _arrived(table: Table, seat: int, holder: Holder, at: int) -> Table:
    own = _invites_to(table, seat)
    if holder.invite in own:
        table = _spend(table, own)
    else:
        # Another link took this seat, so the seat's own link will do for any that is free.
        table = replace(table, invites=table.invites | dict.fromkeys(own))
        if holder.invite and holder.invite not in table.group_invites:
            table = _spend(table, {holder.invite})
    table = _with_seat(table, seat, holder=holder, vacated=False, for_latecomer=False)
    return _returned(replace(table, active_at=at), seat, at)


def _returned(table: Table, seat: int, at: int) -> Table:
    """A person is back in their seat. If the turn is theirs, it starts afresh."""
    if table.match.turn and table.match.turn.seat == seat:
        table = replace(table, waiting_since=at)
    return _with_seat(table, seat, stood_in=False)


def _unseated(table: Table, seat: int) -> Table:
    """The seat's holder has gone, and their key, their votes and their requests go with them."""
    seats = tuple(
        replace(
            other,
            oust_votes=tuple(vote for vote in other.oust_votes if vote[0] != seat),
            relink=None if other.relink and other.relink.by == seat else other.relink,
        )
        for other in table.seats
    )
    key = table.seats[seat].holder.key
    keys = table.unseated_keys | {key} if key else table.unseated_keys
    table = replace(table, seats=seats, unseated_keys=keys)
    return _with_seat(table, seat, oust_votes=(), autoplay=False)


def _to_computer(table: Table, seat: int, level: str, *, was_empty: bool) -> Table:
    if not was_empty:
        table = _void_invites(_unseated(table, seat), seat)
    expected = bool(_invites_to(table, seat)) or table.seats[seat].vacated
    return _set_seat(table, seat, SeatState(computer=level, for_latecomer=expected))


def _player_changed(table: Table, event: rules.PlayerChanged) -> Table:
    if event.computer:
        was_empty = table.seats[event.seat].vacated
        return _to_computer(table, event.seat, event.computer, was_empty=was_empty)
    return _with_seat(_counted(table, event.seat), event.seat, computer=None)


def _vacated(table: Table, event: events.Vacated) -> Table:
    invite = table.seats[event.seat].holder.invite
    table = _void_invites(_unseated(table, event.seat), event.seat)
    if event.by == event.seat and invite and invite in table.spent_invites - table.group_invites:
        # Someone who leaves by mistake can come back by the same link, or pass it on.
        invites = table.invites | {invite: event.seat}
        table = replace(table, invites=invites, spent_invites=table.spent_invites - {invite})
    vacant = SeatState(vacated=True)
    return replace(_set_seat(table, event.seat, vacant), departures=table.departures + 1)


def _group_linked(table: Table, event: events.GroupLinked) -> Table:
    if event.replace:
        table = _spend(table, table.group_invites)
    return replace(
        table,
        invites=table.invites | {event.invite: None},
        group_invites=table.group_invites | {event.invite},
    )


def _relinked(table: Table, event: events.Relinked) -> Table:
    seat = table.seats[event.seat]
    former = (seat.former or seat.holder) if event.provisional else None
    table = _void_invites(table, event.seat)
    table = replace(table, invites=table.invites | {event.invite: event.seat})
    holder = Holder(from_hand=event.from_hand)
    return _with_seat(table, event.seat, holder=holder, former=former, relink=None)
