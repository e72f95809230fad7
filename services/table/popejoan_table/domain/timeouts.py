"""What a room does by itself when nobody acts: a forced card, a deal, or expiry."""

from collections.abc import Sequence

from popejoan import rules
from popejoan.durations import MINUTE, SECOND, end_of_wait
from popejoan.log.events import Expired, Extended, TableEvent
from popejoan.log.lifetimes import ROOM_LIFETIME
from popejoan_table.domain import club_seats
from popejoan_table.domain.state import Table

DEAL_AFTER = 45 * SECOND
AUTOPLAY_AFTER = 3 * SECOND
STAND_IN_AFTER = MINUTE
FORCED_CARD = 700
"""The time that a page may take to show each card of a run in quick play."""


def after_showing(table: Table, wait: int, now: int, each_card: int = FORCED_CARD) -> int:
    """The end of a wait that starts only when the last run of forced cards has been shown."""
    return end_of_wait(table.waiting_since, table.run * each_card + wait, now)


def due_at(table: Table, now: int) -> int | None:
    """When the table will next have something to do, if it is left alone."""
    expires_at, turn = table.expires_at, table.match.turn
    if expires_at is None:
        return None
    if turn is None:
        if not table.between_hands:
            return club_seats.fills_at(table, now) or expires_at
        # The last person awaited may have been given a new link, or voted out.
        return now if table.ready and not table.awaited else after_showing(table, DEAL_AFTER, now)
    forced = len(turn.playable) == 1
    if forced and table.seats[turn.seat].autoplay and not table.computer_at(turn.seat):
        return after_showing(table, AUTOPLAY_AFTER, now)
    return expires_at


def overdue(table: Table, now: int) -> Sequence[TableEvent]:
    """The deal or the forced card that has fallen due, if any."""
    due = due_at(table, now)
    if due is None or now < due or may_expire(table, now):
        return []
    if turn := table.match.turn:
        return rules.play(table.match, turn.seat, turn.playable[0])
    return rules.deal(table.match) if table.between_hands else club_seats.fill(table)


def may_expire(table: Table, now: int) -> bool:
    return table.expires_at is not None and now >= table.expires_at


def expire(table: Table, now: int, downtime: int) -> Sequence[TableEvent]:
    """`downtime` is for how long no server was running, since the room was last active."""
    if not may_expire(table, now):
        return []
    expires_at = table.active_at + ROOM_LIFETIME + downtime
    return [Extended(expires_at) if expires_at > now else Expired()]
