"""What people can do before the first deal."""

from collections.abc import Sequence

from popejoan import rules
from popejoan.durations import MINUTE, is_within
from popejoan.log import events
from popejoan.log.computers import check_level, computer
from popejoan.log.events import TableEvent
from popejoan.protocol import messages
from popejoan.refusals import Refusal
from popejoan_table.domain import limits, seating
from popejoan_table.domain.context import Context
from popejoan_table.domain.hosting import check_confirmed, check_host, pass_on_hosting
from popejoan_table.domain.state import Table

FILL_AFTER = MINUTE
"""How long a rematch or a restored room waits, before anyone but its host may fill a seat."""


def rename(table: Table, seat: int, typed: str) -> Sequence[TableEvent]:
    _check_gathering(table)
    check_confirmed(table, seat)
    name, player = seating.new_name(table, seat, typed), table.players[seat]
    assert player
    return [] if player.name == name else [rules.PlayerChanged(seat, name, bot=player.bot)]


def leave(table: Table, seat: int) -> Sequence[TableEvent]:
    _check_gathering(table)
    check_confirmed(table, seat)
    _check_departures(table, limits.DEPARTURES)
    return [events.Vacated(seat, by=seat), *pass_on_hosting(table, seat)]


def free(table: Table, by: int, seat: int) -> Sequence[TableEvent]:
    _check_gathering(table)
    check_host(table, by, "Only the host can free a seat.")
    if seat == by or seat not in table.people:
        raise Refusal("cannot_free")
    if table.follows_another:
        raise Refusal("seats_reserved")
    # The host's limit is twice the guests', so that guests who come and go cannot use it up.
    _check_departures(table, 2 * limits.DEPARTURES)
    return [events.Vacated(seat, by)] if table.players[seat] else []


def fill(table: Table, by: int, command: messages.Fill, context: Context) -> Sequence[TableEvent]:
    # A room's host chose whom to wait for, so only they may stop waiting. A rematch's host only
    # asked first, and a club's chose nobody, so there others may fill a seat after a minute.
    is_acting_host = by == table.host and by in table.confirmed
    if (table.in_club and not is_acting_host) or (
        by != table.host and table.follows_another and not context.is_connected(table.host)
    ):
        if is_within(FILL_AFTER, table.waiting_since, context.now):
            raise Refusal("table_too_new")
    else:
        check_host(table, by, "Only the host can give a seat to a computer.")
    check_level(command.level, context.levels)
    seat = command.seat
    if seat not in range(table.match.seats) or table.players[seat]:
        raise Refusal("seat_taken")
    player = computer(seat, command.level)
    if table.seats[seat].vacated:
        return seating.take_seat(table, rules.PlayerChanged(seat, player.name, player.computer))
    return seating.take_seat(table, player)


def _check_departures(table: Table, most: int) -> None:
    if table.departures >= most:
        raise Refusal("too_many_departures")


def _check_gathering(table: Table) -> None:
    if table.status != "waiting":
        raise Refusal("match_begun")
