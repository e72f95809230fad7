"""Opening the table that follows another, in one commit with the event that names it."""

from collections.abc import Sequence

from popejoan.http.quota import Quota
from popejoan.log.events import CarriedOn, Entry, Expired, Rematched, TableEvent
from popejoan.runtime.clock import Clock
from popejoan.store.opening import first_entries, new_secret, new_table_id
from popejoan_table.domain import successors
from popejoan_table.domain.context import Context
from popejoan_table.domain.state import Table
from popejoan_table.live.committer import Committer


async def call_rematch(
    committer: Committer, seat: int, context: Context, quota: Quota, clock: Clock
) -> None:
    """Several seats may ask at once, and only one table is opened."""
    opening: list[Entry] = []

    # The new table is made inside the decision, so that it has all the links and chat so far.
    def decide(table: Table) -> Sequence[TableEvent]:
        if table.rematch:
            return []
        opened = successors.rematch(table, new_table_id(), new_secret(), seat, context)
        quota.openings.spend(clock.elapsed())
        opening.extend(first_entries(opened, successors.carried_over(table), clock.now()))
        return [Rematched(seat, opened.table)]

    await committer.commit(decide, opening=opening)


async def carry_on_after_restore(committer: Committer, now: int) -> None:
    """End a room that has been restored, and open the one that takes up its match."""
    table = committer.state
    if table.restored and table.expires_at is not None:
        opened = successors.after_restore(table, new_table_id(), new_secret())
        opening = first_entries(opened, successors.carried_over(table), now)
        await committer.commit(lambda _: [CarriedOn(opened.table), Expired()], opening=opening)
