"""Requests for the next hand. Those that arrive together share one commit and one frame."""

import asyncio
from collections.abc import Sequence

from popejoan.log.events import TableEvent
from popejoan_table.domain import commands
from popejoan_table.domain.state import Table
from popejoan_table.live.committer import Committer


class NextHand:
    def __init__(self, committer: Committer) -> None:
        self._committer = committer
        self._asked: list[tuple[int, int]] = []

    async def ask(self, seat: int, hand: int) -> bool:
        """False for a request that is late, early or repeated."""
        if not commands.is_awaited(self._committer.state, seat, hand):
            return False
        self._asked.append((seat, hand))
        await asyncio.sleep(0)  # Let the other sockets that are readable now add theirs.
        await self._committer.commit(self._decide)
        return True

    def _decide(self, table: Table) -> Sequence[TableEvent]:
        asked, self._asked = self._asked, []
        return commands.next_hand(table, asked) if asked else []
