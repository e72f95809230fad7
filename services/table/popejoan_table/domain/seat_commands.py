"""The events of each command about seats and links. `permissions` says who may send it."""

from collections.abc import Sequence
from typing import assert_never

from popejoan import rules
from popejoan.log import events
from popejoan.log.computers import STANDARD, check_level, computer, computer_for
from popejoan.log.events import TableEvent
from popejoan.log.tokens import invite_digest
from popejoan.protocol import messages
from popejoan.protocol.frames import Permission
from popejoan.refusals import Refusal
from popejoan_table.domain import permissions, seating
from popejoan_table.domain.context import Context
from popejoan_table.domain.state import Table


def decide(
    table: Table, by: int, command: messages.SeatCommand, context: Context
) -> Sequence[TableEvent]:
    if _is_repeat(table, by, command):
        return []
    permissions.check(table, by, _as_permission(command), context)
    match command:
        case messages.StandIn(seat):
            return [events.StoodIn(seat, by)]
        case messages.TakeBack():
            return [events.TookBack(by)]
        case messages.Rename(typed):
            name, player = seating.new_name(table, by, typed), table.seats[by].player
            assert player
            return [] if player.name == name else [rules.PlayerChanged(by, name, bot=player.bot)]
        case messages.Leave():
            return _leave(table, by)
        case messages.Free(seat):
            return _remove(table, by, seat, events.Vacated(seat, by))
        case messages.Oust(seat):
            new = rules.PlayerChanged(seat, computer(seat, STANDARD).name, STANDARD)
            return _remove(table, by, seat, new)
        case messages.Fill(seat, level):
            check_level(level, context.levels)
            return seating.and_deal(table, [computer_for(table.match, seat, level)])
        case messages.GroupLink(invite, replace):
            return [events.GroupLinked(by, replace, _new_link(table, invite))]
        case messages.Relink(seat, invite):
            link, is_loan = _new_link(table, invite), not permissions.is_host(table, by)
            return [events.Relinked(seat, (by,), table.match.hand_number + 1, link, is_loan)]
        case _:
            assert_never(command)


def _as_permission(command: messages.SeatCommand) -> Permission:
    asked: Permission = {"type": str(command.__struct_config__.tag)}
    if isinstance(command, messages.GroupLink):
        asked["replace"] = command.replace
    elif hasattr(command, "seat"):
        asked["seat"] = command.seat
    return asked


def _is_repeat(table: Table, by: int, command: messages.SeatCommand) -> bool:
    """Whether a command asks for what is so already, as a second tap does."""
    seats, turn = table.seats, table.match.turn
    match command:
        case messages.TakeBack():
            return not seats[by].stood_in
        case messages.StandIn(seat):
            return bool(turn and by != seat == turn.seat and table.computer_at(seat))
        case messages.Free(seat) if seat in range(table.match.seats):
            return permissions.is_host(table, by) and not (
                seats[seat].player or seats[seat].reserved
            )
        case messages.GroupLink(invite):
            return invite_digest(invite) in seats.group_links.intersection(seats.links)
    return False


def _leave(table: Table, seat: int) -> Sequence[TableEvent]:
    if table.seats[seat].loan and not table.in_club:
        return seating.end_loan(table, seat)
    left: list[TableEvent] = [events.Vacated(seat, by=seat)]
    if seat == table.seats.host:
        for number in (*range(seat + 1, table.match.seats), *range(seat)):
            other = table.seats[number]
            if other.holder and other.player and not (other.loan or other.player.bot):
                return [*left, events.HostChanged(number)]
    return left


def _remove(table: Table, by: int, seat: int, then: TableEvent) -> Sequence[TableEvent]:
    """Removing a borrower gives the seat back to its owner, who has done nothing wrong."""
    is_borrower = bool(table.seats[seat].loan and table.seats[seat].holder)
    removal: list[TableEvent] = [events.Removed(seat, by, is_borrower)]
    for number, other in enumerate(table.seats):
        if other.loan and (is_borrower if number == seat else seat in other.loan.lenders):
            removal += seating.end_loan(table, number)
    return [*removal, then] if table.seats[seat].player and not is_borrower else removal


def _new_link(table: Table, invite: str) -> str:
    link = invite_digest(invite)
    if link in table.seats.links or link in table.seats.spent_links:
        raise Refusal("invite_not_new")
    return link
