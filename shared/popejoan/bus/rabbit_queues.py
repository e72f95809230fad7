"""Queues on one connection to RabbitMQ.

A classic queue lives on one node of a cluster, and can be neither used, declared nor deleted
while that node is down. So each queue has spare names. A consumer uses the first name that it can
declare, and a publisher the first that has a consumer.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple, TypeAlias

import aio_pika
from aio_pika.abc import AbstractChannel, AbstractConnection, AbstractIncomingMessage, AbstractQueue
from aio_pika.exceptions import AMQPChannelError, ChannelNotFoundEntity

from popejoan.durations import MINUTE, SECOND

Receiver: TypeAlias = Callable[[AbstractIncomingMessage], Awaitable[None]]

PREFETCH = 32
SPARES = 2
# Queues are durable only because RabbitMQ 4.3 refuses those that are neither that nor exclusive,
# and an exclusive one can block a reconnection. Unused queues expire instead, and so do
# messages: by then the table has sent the turn again.
# The type is named because a broker may default to quorum queues, which flush every message.
QUEUE_ARGUMENTS: dict[str, int | str] = {
    "x-message-ttl": 5 * SECOND,
    "x-expires": MINUTE,
    "x-queue-type": "classic",
}


def names_of(queue: str) -> list[str]:
    return [queue, *(f"{queue}.spare-{number}" for number in range(1, SPARES + 1))]


class _Subscription(NamedTuple):
    channel: AbstractChannel
    queue: AbstractQueue
    tag: str
    cancelled: asyncio.Event
    """The broker cancels a consumer whose queue is deleted, or is on a node that fails."""

    @property
    def is_active(self) -> bool:
        return not (self.channel.is_closed or self.cancelled.is_set())


class Queues:
    def __init__(self, connection: AbstractConnection, publishing: AbstractChannel) -> None:
        self.connection = connection
        self._publishing = publishing
        self._subscriptions: dict[tuple[str, Receiver], _Subscription] = {}

    @classmethod
    async def on(cls, connection: AbstractConnection) -> "Queues":
        return cls(connection, await connection.channel(publisher_confirms=False))

    async def publish(self, name: str, body: bytes) -> None:
        message = aio_pika.Message(body, content_type="application/json")
        await self._publishing.default_exchange.publish(message, name, mandatory=False, timeout=5)

    async def subscribe(self, queue: str, receiver: Receiver) -> str:
        """Consume under the queue's first usable name, and return it. May be called repeatedly."""
        *earlier, last = names_of(queue)
        for name in earlier:
            with suppress(ChannelNotFoundEntity):  # Its node is down.
                return await self._subscribe(name, receiver)
        return await self._subscribe(last, receiver)

    async def unsubscribe_all(self) -> None:
        for subscription in self._subscriptions.values():
            if subscription.is_active:
                await subscription.queue.cancel(subscription.tag)

    async def find(self, queue: str) -> str:
        """The name under which to publish to a queue."""
        for name in names_of(queue):
            # A refusal closes its channel. `ValueError` is for a name that cannot be declared.
            with suppress(AMQPChannelError, ValueError):
                async with self.connection.channel(publisher_confirms=False) as channel:
                    found = await channel.declare_queue(name, passive=True)
                if found.declaration_result.consumer_count:
                    return name
        return queue

    async def _subscribe(self, name: str, receiver: Receiver) -> str:
        if old := self._subscriptions.get((name, receiver)):
            if old.is_active:
                return name
            del self._subscriptions[name, receiver]
            await old.channel.close()
        channel = await self.connection.channel(publisher_confirms=False)
        cancelled, underlay = asyncio.Event(), await channel.get_underlay_channel()
        underlay.on_consumer_cancel_callbacks.add(lambda _: cancelled.set())
        await channel.set_qos(prefetch_count=PREFETCH)
        queue = await channel.declare_queue(name, durable=True, arguments=dict(QUEUE_ARGUMENTS))
        tag = await queue.consume(receiver)
        self._subscriptions[name, receiver] = _Subscription(channel, queue, tag, cancelled)
        return name
