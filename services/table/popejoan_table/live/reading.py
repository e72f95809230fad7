"""Reading a log from the store in pages, so that no log is ever whole in memory."""

from collections.abc import AsyncIterator

from popejoan.http import costs
from popejoan.log.events import TABLE_ID, Entry
from popejoan.rules import Refusal
from popejoan.runtime.share import Share
from popejoan.store import Store
from popejoan_table.live.committer import TableDropped

PAGE = 512


class LogReader:
    def __init__(self, store: Store, table: str, share: Share, after: int = 0) -> None:
        self.at_end = False
        self._store = store
        self._table = table
        self._share = share
        self._after = after
        self._last: Entry | None = None

    async def next_page(self) -> list[Entry]:
        """Only the last page can be empty. Raises `TableDropped` if the log changes meanwhile."""
        if self._last is None:
            valid = TABLE_ID.fullmatch(self._table)
            page = await self._store.read(self._table, self._after, PAGE) if valid else []
            if not page:
                raise Refusal("unknown_table")
        else:
            # Pages overlap by an entry, so that a log deleted meanwhile does not look complete.
            page = await self._store.read(self._table, self._after - 1, PAGE + 1)
            if not page or page.pop(0) != self._last:
                raise TableDropped
        self._share.charge(len(page) * costs.LOG_ENTRY)
        self.at_end = len(page) < PAGE
        if page:
            if page[-1].n != self._after + len(page):
                raise LookupError("the log has a gap")
            self._last, self._after = page[-1], page[-1].n
        return page

    async def pages(self) -> AsyncIterator[list[Entry]]:
        """The remaining pages, each read in the share's turn."""
        while not self.at_end:
            async with self._share.turn(may_refuse=False):
                page = await self.next_page()
            yield page
            # The page is freed now, because hundreds of readers may be waiting for a turn.
            page.clear()
