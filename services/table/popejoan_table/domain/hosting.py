"""Who is host, and the links that a host makes for the group."""

from collections.abc import Sequence

from popejoan.log import events
from popejoan.log.events import TableEvent
from popejoan.log.tokens import invite_digest
from popejoan.protocol import messages
from popejoan.refusals import Refusal
from popejoan_table.domain import club_seats, seating
from popejoan_table.domain.state import Table


def group_link(table: Table, by: int, command: messages.GroupLink) -> Sequence[TableEvent]:
    club_seats.refuse_new_links(table)
    check_host(table, by, "Only the host can make a link for the group.")
    invite = invite_digest(command.invite)
    if invite in table.group_invites and invite in table.invites:
        return []
    seating.check_new_invite(table, by, invite)
    return [events.GroupLinked(by, command.replace, invite)]


def pass_on_hosting(table: Table, leaver: int) -> Sequence[TableEvent]:
    others = [seat for seat in table.can_be_asked if seat != leaver]
    return [events.HostChanged(others[0])] if leaver == table.host and others else []


def check_host(table: Table, seat: int, message: str) -> None:
    if seat != table.host:
        raise Refusal("not_host", message)
    check_confirmed(table, seat)


def check_confirmed(table: Table, seat: int) -> None:
    if seat not in table.confirmed:
        raise Refusal("provisional_link")
