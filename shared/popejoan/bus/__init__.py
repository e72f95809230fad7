"""The bus between tables and bot workers: named queues, in one process or on RabbitMQ.

Delivery is at most once. That is enough because a table asks again until it gets an answer.
"""

from collections.abc import Callable, Coroutine
from typing import Any, Protocol, TypeAlias

Handler: TypeAlias = Callable[[bytes], Coroutine[Any, Any, None]]


class Bus(Protocol):
    async def publish(self, queue: str, body: bytes) -> None:
        """Send to one of the queue's consumers. With none, or no broker, it may be lost."""

    async def consume(self, queue: str, handler: Handler) -> None:
        """Take a share of the queue's messages until the bus is closed."""

    def address(self, queue: str) -> str:
        """The name under which a queue that is consumed here can be reached just now."""

    async def ping(self) -> None:
        """Raise `Unavailable` unless messages can pass."""

    async def close(self) -> None:
        """Stop consuming, once the messages already received have been handled."""
