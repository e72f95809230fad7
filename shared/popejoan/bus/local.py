"""The bus inside one process."""

from collections import defaultdict, deque

from popejoan.bus import Handler
from popejoan.runtime.background import Background


class LocalBus:
    def __init__(self) -> None:
        self._consumers: defaultdict[str, deque[Handler]] = defaultdict(deque)
        self._deliveries = Background()

    async def publish(self, queue: str, body: bytes) -> None:
        if consumers := self._consumers.get(queue):
            consumers.rotate()
            self._deliveries.start(consumers[0](body))

    async def consume(self, queue: str, handler: Handler) -> None:
        self._consumers[queue].append(handler)

    def address(self, queue: str) -> str:
        return queue

    async def ping(self) -> None:
        """Always succeeds: there is no connection to lose."""

    async def close(self) -> None:
        self._consumers.clear()
        await self._deliveries.finish()
