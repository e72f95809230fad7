"""What a room does by itself when nobody acts: a forced card, a deal, or expiry."""

from collections.abc import Sequence

from popejoan import rules
from popejoan.durations import MINUTE, SECOND
from popejoan.log.computers import STANDARD, computer_for
from popejoan.log.events import Expired, Extended, TableEvent
from popejoan.log.lifetimes import ROOM_LIFETIME
from popejoan_table.domain import seating
from popejoan_table.domain.state import Table

DEAL_AFTER = 45 * SECOND
AUTOPLAY_AFTER = 3 * SECOND
STAND_IN_AFTER = MINUTE
CLUB_FILLS_AFTER = 3 * MINUTE
"""How long after the last arrival computers take the empty seats at a club's table."""
FORCED_CARD = 700
"""The time that a page may take to show each card of a run in quick play."""


def start_of_wait(table: Table) -> int:
    """The time of the event that began the wait for a card, for a deal or for more arrivals."""
    return table.waiting_since if table.match.hands_dealt else table.active_at


def after_showing(table: Table, wait: int, each_card: int = FORCED_CARD) -> int:
    """Lengthens a wait by the time that pages take to show the last run of forced cards."""
    return table.run * each_card + wait


def longest_wait(table: Table) -> int | None:
    """How long the wait may last before the room deals or plays by itself, if it ever will."""
    if turn := table.match.turn:
        if table.usage[turn.seat].autoplay and len(turn.playable) == 1:
            return None if table.computer_at(turn.seat) else after_showing(table, AUTOPLAY_AFTER)
        return None
    if not (table.is_room and table.between_hands):
        is_gathering = table.in_club and table.status == "waiting"
        return CLUB_FILLS_AFTER if is_gathering and any(s.holder for s in table.seats) else None
    # Everyone is ready if the last person awaited has been given a new link, or removed.
    return 0 if table.ready and not table.awaited else after_showing(table, DEAL_AFTER)


def overdue(table: Table, waited: int) -> Sequence[TableEvent]:
    """The deal or the forced card that has fallen due, if any."""
    longest = longest_wait(table)
    if longest is None or waited < longest:
        return []
    if turn := table.match.turn:
        return rules.play(table.match, turn.seat, turn.playable[0])
    if table.between_hands:
        return rules.deal(table.match)
    empty = (number for number, seat in enumerate(table.seats) if not seat.player)
    return seating.and_deal(table, [computer_for(table.match, seat, STANDARD) for seat in empty])


def may_expire(table: Table, now: int) -> bool:
    return table.expires_at is not None and now >= table.expires_at


def expire(table: Table, now: int, downtime: int) -> Sequence[TableEvent]:
    """`downtime` is the time with no server running since the room was last active."""
    if not may_expire(table, now):
        return []
    expires_at = table.active_at + ROOM_LIFETIME + downtime
    return [Extended(expires_at) if expires_at > now else Expired()]
