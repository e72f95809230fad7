"""The part of a table's log that stays in memory."""

from collections.abc import Sequence

from popejoan.log.events import Entry
from popejoan.log.views import hand_in_play

MOST = 512
"""This many entries hold a usual match. When there are more, only the last `KEPT` remain."""
KEPT = 128


class RecentEntries:
    def __init__(self, first: Sequence[Entry]) -> None:
        self._entries: list[Entry] = []
        self._earlier_in_hand: list[Entry] = []
        self.extend(first)

    def extend(self, entries: Sequence[Entry]) -> None:
        self._entries += entries
        if len(self._entries) > MOST:
            self.trim()

    def trim(self) -> None:
        self._earlier_in_hand = hand_in_play(self._earlier_in_hand + self._entries[:-KEPT])
        del self._entries[:-KEPT]

    def after(self, n: int) -> list[Entry] | None:
        """The entries after number `n`, or None if some are no longer in memory."""
        start = n + 1 - self._entries[0].n
        return self._entries[start:] if start >= 0 else None

    def with_hand_in_play(self) -> Sequence[Entry]:
        """Entries that include the whole hand in play, however much chat there has been in it."""
        return self._earlier_in_hand + self._entries if self._earlier_in_hand else self._entries
