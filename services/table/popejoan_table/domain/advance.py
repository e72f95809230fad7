"""From a decision's events to the entries to commit, with quick play's forced cards after them."""

from collections.abc import Sequence

from popejoan import rules
from popejoan.log.events import Entry, TableEvent
from popejoan_table.domain.fold import evolve, is_played_by_table
from popejoan_table.domain.state import Table


def advance(
    table: Table, events: Sequence[TableEvent], head: int, now: int
) -> tuple[list[Entry], Table]:
    """The entries that follow number `head`, and the state after them."""
    table_id, entries = table.opened.table, []
    while True:
        for event in events:
            head += 1
            entries.append(entry := Entry(table_id, head, now, event))
            table = evolve(table, entry)
        turn = table.match.turn
        if not (turn and is_played_by_table(table)):
            return entries, table
        events = rules.play(table.match, turn.seat, turn.playable[0])
