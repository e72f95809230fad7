"""Reading the part of a table's public log that a review is about."""

from collections.abc import Iterable
from dataclasses import dataclass

from popejoan import rules
from popejoan.http import costs
from popejoan.log import events, views
from popejoan.log.events import Entry
from popejoan.log.seats import SeatEvent
from popejoan.log.views import View
from popejoan.review import finished_hands
from popejoan.review.hands import PublicEvent
from popejoan.rules.events import GameEvent
from popejoan.runtime.share import Share
from popejoan.store import Store
from popejoan_table.live.reading import LogReader

RECENT_HANDS = 10
"""Of a computer table, which has no end."""

_KEPT = events.TableOpened | GameEvent | SeatEvent | events.LedFor


@dataclass(frozen=True)
class Excerpt:
    table: str
    events: list[View]
    """From `opened` on, with gaps. Nothing of a hand in play."""
    hands: dict[int, list[PublicEvent]]
    """Those to review, by number, as `finished_hands` gives them."""
    finished: range
    """The numbers of all the table's finished hands."""

    @property
    def game(self) -> str:
        return str(self.events[0]["game"])


async def read_excerpt(store: Store, table: str, share: Share, hand: int | None = None) -> Excerpt:
    """For one hand, or else all of a room's, or a computer table's recent ones.

    It has no `hands` if those have not ended.
    """
    reader, kept = LogReader(store, table, share), _Kept()
    async with share.turn():
        page = await reader.next_page()
    opened = page[0].event
    assert isinstance(opened, rules.Opened)
    if opened.kind == "computer":
        kept.add(entry for entry in page if isinstance(entry.event, rules.Opened | rules.Seated))
        ends = await _hand_ends(store, table, share)
        finished = range(1, len(ends))
        if wanted := _only(hand, finished) if hand else finished[-RECENT_HANDS:]:
            # From the end of the hand before, which has the scores.
            first, last = ends[wanted[0] - 1], ends[wanted[-1]]
            async for page in LogReader(store, table, share, after=max(1, first - 1)).pages():
                kept.add(e for e in page if e.n <= last and type(e.event) is not rules.Seated)
                if page and page[-1].n >= last:
                    break
    else:
        kept.add(page)
        async for page in reader.pages():
            kept.add(page)
        first = opened.start.hand + 1 if opened.start else 1
        finished = range(first, first + sum(each["type"] == "dealt" for each in kept.events))
        wanted = _only(hand, finished) if hand else finished
    shown = kept.events
    hands = {each[0]["hand"]: each for each in finished_hands(shown) if each[0]["hand"] in wanted}
    return Excerpt(table, shown, hands, finished)


def _only(hand: int, finished: range) -> range:
    return range(hand, hand + 1) if hand in finished else range(0)


async def _hand_ends(store: Store, table: str, share: Share) -> list[int]:
    """The `n` at which each hand ended, by its number: a way straight to any of a thousand."""
    async with share.turn(may_refuse=False):
        ends = [0, *await store.hand_ends(table)]
        share.charge(ends[-1] * costs.SCANNED_ROW)
    return ends


class _Kept:
    """The game's events and the changes of seat, of as much of a log as is public."""

    def __init__(self) -> None:
        self._before_play: dict[tuple[str, int | None], View] = {}
        """The last of each type for each seat: people may come, go and rename many times."""
        self._play: list[View] = []
        self._public = 0
        self._in_a_hand = False

    @property
    def events(self) -> list[View]:
        before_play = sorted(self._before_play.values(), key=lambda view: view["n"])
        return before_play + self._play[: self._public]

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if not isinstance(entry.event, _KEPT):
                continue
            view = views.for_auditor(entry)
            if isinstance(entry.event, rules.Dressed | rules.HandEnded):
                self._in_a_hand = isinstance(entry.event, rules.Dressed)
            elif not self._play:
                self._before_play[view["type"], view.get("seat")] = view
                continue
            self._play.append(view)
            if not self._in_a_hand:
                self._public = len(self._play)
