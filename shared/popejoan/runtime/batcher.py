"""Batching that adds no delay when there is no load."""

from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from popejoan.runtime.background import Background

T = TypeVar("T")


class Batcher(Generic[T]):
    """Sends one batch at a time. Items that arrive meanwhile form the next.

    So batches grow with the load, and an item waits only behind a batch.
    """

    def __init__(self, send: Callable[[list[T]], Awaitable[None]]) -> None:
        self._send = send
        self._waiting: list[T] = []
        self._sending = False
        self._background = Background()

    def add(self, item: T) -> None:
        self._waiting.append(item)
        if not self._sending:
            self._sending = True
            self._background.start(self._drain())

    async def finish(self) -> None:
        await self._background.finish()

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._send(batch)
        finally:
            self._sending = False
