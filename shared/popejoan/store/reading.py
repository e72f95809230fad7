"""Reading a table's or a club's log in pages, so that no log is ever whole in memory."""

from typing import Generic

from popejoan.log.events import E, Entry
from popejoan.runtime.errors import Unavailable
from popejoan.store.mapper import EntryMapper
from popejoan.store.store import Store

PAGE = 512


class LogChanged(Unavailable):
    def __init__(self) -> None:
        super().__init__("log", "it has been deleted or restored while it was being read")


class Reader(Generic[E]):
    def __init__(
        self,
        store: Store,
        mapper: EntryMapper[E],
        log: str,
        after: int = 0,
        after_at: int | None = None,
    ) -> None:
        """`after_at` is the time of entry `after`, if the caller has read that entry already."""
        self.at_end = False
        self._store, self._mapper, self._log = store, mapper, log
        self._after, self._after_at = after, after_at

    async def next_page(self) -> list[Entry[E]]:
        """Only the last page can be empty. Raises `LogChanged`."""
        # Pages overlap by an entry, so that a log which has been cut short does not look complete.
        overlap = self._after_at is not None
        page = await self._store.read_as(
            self._mapper, self._log, self._after - overlap, PAGE + overlap
        )
        if overlap and (not page or page.pop(0).at != self._after_at):
            raise LogChanged
        self.at_end = len(page) < PAGE
        if page:
            if page[-1].n != self._after + len(page):
                raise LookupError("the log has a gap")
            self._after, self._after_at = page[-1].n, page[-1].at
        return page
