"""Opening a rematch: the same people at a new table, with a new commitment and no new links."""

import asyncio

from msgspec.structs import replace

from popejoan.http.quota import Quota
from popejoan.log.events import Rematched
from popejoan.rules import Refusal, open_room
from popejoan.store.opening import new_secret, new_table_id, open_table
from popejoan_table.live.committer import Committer
from popejoan_table.live.dependencies import Dependencies


class Rematcher:
    def __init__(self, committer: Committer, deps: Dependencies) -> None:
        self._committer = committer
        self._deps = deps
        self._opening = asyncio.Lock()

    async def ask(self, seat: int, quota: Quota) -> None:
        """Several seats may ask at once, and only one table is opened."""
        async with self._opening:
            if self._committer.state.rematch is None:
                rematched = Rematched(seat, await self._open(seat, quota))
                await self._committer.commit(lambda _: [rematched])

    async def _open(self, host: int, quota: Quota) -> str:
        """Each person's key is their invite to the new table, where they sit with a fresh nonce."""
        table = self._committer.state
        if not table.match.winners:
            raise Refusal("not_allowed", "A rematch must wait for the end of the match.")
        quota.openings.spend(self._deps.clock.now())
        old = table.match.opened
        opened = replace(
            open_room(new_table_id(), old.game, old.seats, new_secret(), **old.options),
            pace=old.pace,
            host=host,
            invites=tuple(seat.key for seat in table.seats),
        )
        computers = [player for player in table.match.players if player and player.computer]
        await open_table(self._deps.store, opened, computers, self._deps.clock.now())
        return opened.table
