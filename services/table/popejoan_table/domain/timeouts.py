"""What a room does by itself when nobody acts: a forced card, the next deal, or expiry."""

from collections.abc import Sequence

from popejoan import rules
from popejoan.durations import SECOND
from popejoan.log.events import Expired, TableEvent
from popejoan_table.domain.state import Table

DEAL_AFTER = 45 * SECOND
AUTOPLAY_AFTER = 3 * SECOND


def due_at(table: Table) -> int | None:
    """When `overdue` will next have something to do, if the table is left alone."""
    expires_at, turn = table.expires_at, table.match.turn
    if expires_at is None:
        return None
    if turn is None:
        return table.waiting_since + DEAL_AFTER if table.between_hands else expires_at
    forced = len(turn.playable) == 1
    if forced and table.seats[turn.seat].autoplay and not table.computer_at(turn.seat):
        return table.waiting_since + AUTOPLAY_AFTER
    return expires_at


def overdue(table: Table, now: int) -> Sequence[TableEvent]:
    due = due_at(table)
    if due is None or now < due:
        return []
    if table.expires_at is not None and now >= table.expires_at:
        return [Expired()]
    if turn := table.match.turn:
        return rules.play(table.match, turn.seat, turn.playable[0])
    return rules.deal(table.match)
