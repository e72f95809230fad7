"""How seats differ in a club's room, where each belongs to a member's keys and to nobody else.

A member who has been given new links has several keys, and any but the first may be in the hands
of the organiser who made the link. So each key can take the seat from all that are newer.
"""

from collections.abc import Sequence

from popejoan import rules
from popejoan.durations import MINUTE
from popejoan.log.computers import STANDARD, computer
from popejoan.log.events import TableEvent
from popejoan.refusals import Refusal
from popejoan_table.domain.state import Table

FILLS_ITSELF_AFTER = 3 * MINUTE


def older_keys(table: Table, seat: int, key: str | None) -> frozenset[str]:
    """The keys that can still take the seat after `key` has reclaimed it."""
    keys = [each for each, its_seat in table.opened.reclaiming_invites if its_seat == seat]
    return frozenset(keys[: keys.index(key)] if table.in_club and key in keys else ())


def refuse_new_links(table: Table) -> None:
    if table.in_club:
        raise Refusal("club_table")


def fills_after(table: Table) -> int | None:
    """How long after the last arrival computers take the empty seats, so that play can start."""
    if table.in_club and table.status == "waiting" and any(seat.holder.key for seat in table.seats):
        return FILLS_ITSELF_AFTER
    return None


def fill(table: Table) -> Sequence[TableEvent]:
    arrivals: list[rules.GameEvent] = []
    for seat, player in enumerate(table.players):
        new = computer(seat, STANDARD)
        if table.seats[seat].vacated:
            arrivals.append(rules.PlayerChanged(seat, new.name, new.computer))
        elif player is None:
            arrivals.append(new)
    return [*arrivals, *rules.deal(rules.fold(table.match, arrivals))]
