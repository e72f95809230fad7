"""Reading a table's log for a visitor, whose share of the process pays for each page."""

from collections.abc import AsyncIterator

from popejoan.http import costs
from popejoan.log.events import TABLE_ID, Entry, TableEvent
from popejoan.refusals import Refusal
from popejoan.runtime.share import Share
from popejoan.store import Store
from popejoan.store.mapper import TABLE_EVENTS
from popejoan.store.reading import Reader


class LogReader(Reader[TableEvent]):
    def __init__(self, store: Store, table: str, share: Share, after: int = 0) -> None:
        if not TABLE_ID.fullmatch(table):
            raise Refusal("unknown_table")
        super().__init__(store, TABLE_EVENTS, table, after)
        self._share = share

    async def next_page(self) -> list[Entry]:
        page = await super().next_page()
        if self._after_at is None:  # Nothing has been read, even now.
            raise Refusal("unknown_table")
        self._share.charge(len(page) * costs.LOG_ENTRY)
        return page

    async def pages(self) -> AsyncIterator[list[Entry]]:
        """The remaining pages, each read in the share's turn."""
        while not self.at_end:
            async with self._share.turn(may_refuse=False):
                page = await self.next_page()
            yield page
            # The page is freed now, because hundreds of readers may be waiting for a turn.
            page.clear()
