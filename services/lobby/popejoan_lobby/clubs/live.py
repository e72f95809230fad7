"""Clubs in memory. Each decides one request after another, and commits them in batches."""

import asyncio
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias
from weakref import WeakValueDictionary

from popejoan.refusals import Refusal
from popejoan.runtime.batcher import Batcher
from popejoan.runtime.clock import Clock
from popejoan.store import Conflict, Locked, Store
from popejoan_lobby.clubs.domain import fold
from popejoan_lobby.clubs.domain.events import ClubEvent
from popejoan_lobby.clubs.domain.state import Club
from popejoan_lobby.clubs.log import ClubLog, Version

Decision: TypeAlias = Callable[[Club, int], Sequence[ClubEvent]]
"""From the club and the time to the events to add. It may be asked more than once."""

_IDLE_CLUBS_KEPT = 200
_DECISIONS_AT_A_TIME = 10
_ATTEMPTS = 20
"""Each that fails means that another process has got its own batch in."""


class _Request(NamedTuple):
    decide: Decision
    outcome: "asyncio.Future[Club | Exception]"


class LiveClub:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        club_id: str,
        on_use: Callable[["LiveClub"], object] = lambda _: None,
    ) -> None:
        self._on_use = on_use
        self.log = ClubLog(store, club_id)
        self.store, self.clock = store, clock
        self._version: Version | None = None
        self._requests = Batcher(self._serve)

    @property
    def is_loaded(self) -> bool:
        return self._version is not None

    async def current(self) -> Club:
        """With all that any process has committed so far. Concurrent calls share one query."""
        return await self.change(lambda _club, _now: ())

    async def change(self, decide: Decision) -> Club:
        """The club as the decision left it, once that is durable."""
        request = _Request(decide, asyncio.get_running_loop().create_future())
        self._requests.add(request)
        outcome = await asyncio.shield(request.outcome)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _serve(self, batch: list[_Request]) -> None:
        try:
            outcomes = await self._commit([request.decide for request in batch])
        except Exception as error:
            outcomes = [error] * len(batch)
        for request, outcome in zip(batch, outcomes, strict=True):
            request.outcome.set_result(outcome)

    async def _commit(self, decisions: list[Decision]) -> list[Club | Exception]:
        for _ in range(_ATTEMPTS):
            self._version = await self.log.latest(self._version)
            self._on_use(self)
            club, now = self._version.club, self.clock.now()
            added: list[ClubEvent] = []
            outcomes: list[Club | Exception] = []
            for done, decide in enumerate(decisions, 1):
                if done % _DECISIONS_AT_A_TIME == 0:
                    await asyncio.sleep(0)  # Tables may share this process.
                try:
                    decided = decide(club, now)
                except Refusal as refusal:
                    outcomes.append(refusal)
                    continue
                for event in decided:
                    club = fold.evolve(club, event, now)
                added += decided
                outcomes.append(club)
            try:
                if added:
                    await self.log.append(added, Version(club, now))
                    self._version = Version(club, now)
            except Conflict:
                continue
            return outcomes
        raise Locked


class ClubRegistry:
    """One `LiveClub` for each club that is in use, or was lately."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self.store = store
        self.clock = clock
        self._clubs: WeakValueDictionary[str, LiveClub] = WeakValueDictionary()
        # Only once a club has been found, so that made-up ids cannot push out real ones.
        self._keep = lru_cache(_IDLE_CLUBS_KEPT)(lambda live: live)

    def of(self, club_id: str) -> LiveClub:
        if (live := self._clubs.get(club_id)) is None:
            live = self._clubs[club_id] = LiveClub(self.store, self.clock, club_id, self._keep)
        return live
