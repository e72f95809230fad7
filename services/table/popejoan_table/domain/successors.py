"""The opening of a table that follows another: a rematch, or a room after a restore.

Each person's key is their invite to the new table, where they sit with a fresh nonce.
"""

from hmac import compare_digest

from msgspec.structs import replace

from popejoan import rules
from popejoan.log.computers import computer
from popejoan.log.events import TableEvent, TableOpened, at_a_table
from popejoan_table.domain import permissions
from popejoan_table.domain.context import Context
from popejoan_table.domain.state import Table


def rematch(table: Table, new_id: str, secret: str, by: int, context: Context) -> TableOpened:
    permissions.check(table, by, {"type": "rematch"}, context)
    opened = _successor(table, new_id, secret)
    needs_a_host = table.in_club or permissions.is_host_absent(table, context)
    return replace(opened, host=by) if needs_a_host else opened


def proves_restore(table: Table, secret: str) -> bool:
    """Only the store knows a hand's secret until that hand ends. So whoever shows the secret of an
    unfinished hand has seen it end, and the store has gone back since.

    Earlier hands' secrets prove nothing, since anyone can make them by hashing a later one.
    """
    unpublished = table.opened.secrets[table.last_hand.hand if table.last_hand else 0 :]
    is_unpublished = any(compare_digest(secret.encode(), each.encode()) for each in unpublished)
    return is_unpublished and table.expires_at is not None


def after_restore(table: Table, new_id: str, secret: str) -> TableOpened:
    """The old secrets may have been published, so the hand in play is dealt afresh."""
    old = table.opened
    opened = _successor(table, new_id, secret)
    opened = replace(opened, continues=old.table, club=old.club, table_number=old.table_number)
    return rules.carry_on(opened, table.last_hand) if table.last_hand else opened


def carried_over(table: Table) -> list[TableEvent]:
    """The events that follow the new table's opening: its computers, and the talk so far."""
    seats = enumerate(table.seats)
    return [*(computer(n, seat.computer) for n, seat in seats if seat.computer), *table.chat]


def _successor(table: Table, new_id: str, secret: str) -> TableOpened:
    """Whoever could still take a seat here can take it there: by their key, or an unused link."""
    old, seats = table.opened, table.seats
    loans = [(number, seat.loan) for number, seat in enumerate(seats) if seat.loan]
    group = seats.group_links.intersection(seats.links)
    expected = [
        number
        for number, seat in enumerate(seats)
        if seat.reserved or (not seat.needs_a_name and not seat.for_latecomer)
    ]
    # A room whose host has left waits for another, who will be whoever takes this seat.
    unheld = next((number for number, seat in enumerate(seats) if not seat.holder), 0)
    return at_a_table(
        rules.open_room(new_id, old.game, old.seats, secret, old.hands, **old.options),
        pace=old.pace,
        title=old.title or None,
        forced=old.forced,
        host=unheld if seats.host is None else seats.host,
        invites=tuple(seat.holder and seat.holder.key for seat in seats),
        more_invites=tuple(each for each in seats.links.items() if each[0] not in group),
        more_group_invites=tuple(sorted(group)),
        reclaiming_invites=tuple(
            (link, number)
            for number, loan in loans
            for link in ((loan.holder.key,) if loan.holder else loan.links)
        ),
        lenders=tuple((number, by) for number, loan in loans for by in sorted(loan.lenders)),
        for_latecomers=tuple(number for number, seat in enumerate(seats) if seat.for_latecomer),
        reserved=tuple(expected),
    )
