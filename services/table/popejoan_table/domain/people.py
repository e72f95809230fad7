"""The part of the fold that changes who has which seat, and which links still work."""

from typing import Any

from msgspec.structs import replace

from popejoan import rules
from popejoan.log import events
from popejoan_table.domain import club_seats
from popejoan_table.domain.state import Former, Holder, SeatState, Table


def with_seat(table: Table, seat: int, **changes: Any) -> Table:
    return _set_seat(table, seat, replace(table.seats[seat], **changes))


def _set_seat(table: Table, seat: int, state: SeatState) -> Table:
    return replace(table, seats=(*table.seats[:seat], state, *table.seats[seat + 1 :]))


def count_side_event(table: Table, by: int) -> Table:
    return with_seat(table, by, side_events=table.seats[by].side_events + 1)


def count_new_link(table: Table, by: int) -> Table:
    return with_seat(table, by, links_made=table.seats[by].links_made + 1)


def _invites_to(table: Table, seat: int) -> set[str]:
    """The seat's invites, except a former holder's, which outlast whatever the present one does."""
    former = table.seats[seat].former
    invites = {invite for invite, its_seat in table.invites.items() if its_seat == seat}
    return invites - former.invites if former else invites


def _spend(table: Table, spent: set[str] | frozenset[str]) -> Table:
    invites = {invite: seat for invite, seat in table.invites.items() if invite not in spent}
    return replace(table, invites=invites, spent_invites=table.spent_invites | spent)


def _void_invites(table: Table, seat: int) -> Table:
    return _spend(table, _invites_to(table, seat))


def arrived(table: Table, seat: int, holder: Holder, at: int) -> Table:
    own = _invites_to(table, seat)
    if holder.invite in own:
        table = _spend(table, own)
    else:
        # Another link took this seat, so the seat's own link now opens any seat that is free.
        table = replace(table, invites=table.invites | dict.fromkeys(own))
        if holder.invite and holder.invite not in table.group_invites:
            table = _spend(table, {holder.invite})
    table = with_seat(table, seat, holder=holder, vacated=False, for_latecomer=False)
    if older := club_seats.older_keys(table, seat, holder.invite):
        invites, spent = table.invites | dict.fromkeys(older, seat), table.spent_invites - older
        table = replace(table, invites=invites, spent_invites=spent)
        table = with_seat(table, seat, former=Former(Holder(), older))
    return returned(replace(table, active_at=at), seat, at)


def returned(table: Table, seat: int, at: int) -> Table:
    """A person is back in their seat. If the turn is theirs, it starts afresh."""
    if table.match.turn and table.match.turn.seat == seat:
        table = replace(table, waiting_since=at)
    return with_seat(table, seat, stood_in=False)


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
    return with_seat(table, seat, oust_votes=(), autoplay=False)


def to_computer(table: Table, seat: int, level: str, *, was_empty: bool) -> Table:
    if not was_empty:
        table = _void_invites(with_seat(_unseated(table, seat), seat, former=None), seat)
        # The group's links are voided, or the person voted out could return as a latecomer.
        if table.match.hands_dealt:
            table = _spend(table, table.group_invites)
    was = table.seats[seat]
    expected = was.vacated or seat in table.invites.values()
    state = SeatState(former=was.former, computer=level, for_latecomer=expected)
    return _set_seat(table, seat, state)


def player_changed(table: Table, event: rules.PlayerChanged) -> Table:
    if event.computer:
        was_empty = table.seats[event.seat].vacated
        return to_computer(table, event.seat, event.computer, was_empty=was_empty)
    return with_seat(count_side_event(table, event.seat), event.seat, computer=None)


def vacated(table: Table, event: events.Vacated) -> Table:
    seat = table.seats[event.seat]
    invite = seat.holder.invite
    table = with_seat(_unseated(table, event.seat), event.seat, former=None)
    table = _void_invites(table, event.seat)
    if event.by == event.seat and invite and invite in table.spent_invites - table.group_invites:
        # Someone who leaves by mistake can come back by the same link, or pass it on.
        invites = table.invites | {invite: event.seat}
        table = replace(table, invites=invites, spent_invites=table.spent_invites - {invite})
    vacant = SeatState(vacated=True, links_made=seat.links_made)
    return replace(_set_seat(table, event.seat, vacant), departures=table.departures + 1)


def group_linked(table: Table, event: events.GroupLinked) -> Table:
    if event.replace:
        table = _spend(table, table.group_invites)
    return replace(
        table,
        invites=table.invites | {event.invite: None},
        group_invites=table.group_invites | {event.invite},
    )


def relinked(table: Table, event: events.Relinked) -> Table:
    seat = table.seats[event.seat]
    former = seat.former or Former(seat.holder, frozenset(_invites_to(table, event.seat)))
    table = with_seat(
        table,
        event.seat,
        holder=Holder(from_hand=event.from_hand),
        former=former if event.provisional else None,
        relink=None,
    )
    table = _void_invites(table, event.seat)
    return replace(table, invites=table.invites | {event.invite: event.seat})


def reclaimed(table: Table, seat: int) -> Table:
    former = table.seats[seat].former
    assert former
    table = _void_invites(_unseated(table, seat), seat)
    return with_seat(table, seat, holder=former.holder, former=None, relink=None)


def erased(table: Table, event: events.Erased) -> Table:
    """Erasure rewrites the stored name too, but this table may already have read the old one."""
    player = table.match.players[event.seat]
    if player is None or player.computer:
        return table
    renamed = rules.PlayerChanged(event.seat, event.name, bot=player.bot)
    return replace(table, match=rules.evolve(table.match, renamed))
