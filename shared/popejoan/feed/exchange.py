"""The feed's outlet on RabbitMQ. Unlike the bus, it may lose nothing."""

import asyncio
from collections.abc import Awaitable, Sequence
from typing import TypeVar, cast

import aio_pika
import aiormq
import orjson
from aio_pika.abc import AbstractChannel, AbstractConnection

from popejoan.bus.rabbit_nodes import TIMEOUT_SECONDS, Nodes, close, unavailable
from popejoan.feed.items import EXCHANGE, Item
from popejoan.runtime.errors import Unavailable

T = TypeVar("T")


class Exchange:
    def __init__(self, url: str) -> None:
        self._nodes = Nodes(url)
        self._connection: AbstractConnection | None = None
        self._channel: AbstractChannel | None = None

    async def declare(self) -> AbstractChannel:
        """Connect, unless connected already."""
        if not self._channel or self._channel.is_closed:
            await self.close()
            self._channel = await self._attempt(self._nodes.connect(self._set_up))
        return self._channel

    async def publish(self, items: Sequence[Item]) -> None:
        """Send the items in order. Raises `Unavailable` unless the broker has taken them all."""
        await self._attempt(_send(await self.declare(), items))

    async def close(self) -> None:
        connection, self._connection, self._channel = self._connection, None, None
        if connection:
            await close(connection)

    async def _set_up(self, connection: AbstractConnection) -> AbstractChannel:
        self._connection = connection
        channel = await connection.channel(publisher_confirms=False)
        await channel.declare_exchange(EXCHANGE, aio_pika.ExchangeType.TOPIC, durable=True)
        await channel.transaction().select()
        return channel

    async def _attempt(self, work: Awaitable[T]) -> T:
        # The work runs in its own task, as aio-pika cancels the calls on a lost connection.
        [outcome] = await asyncio.gather(work, return_exceptions=True)
        if isinstance(outcome, BaseException):
            await self.close()
            raise Unavailable("feed's exchange", unavailable(outcome).cause)
        return outcome


async def _send(channel: AbstractChannel, items: Sequence[Item]) -> None:
    # One transaction costs well under half as much as awaiting each message's confirmation.
    underlay = cast(aiormq.Channel, await channel.get_underlay_channel())
    async with asyncio.timeout(TIMEOUT_SECONDS):
        for item in items:
            await underlay.basic_publish(
                orjson.dumps(item.view),
                exchange=EXCHANGE,
                routing_key=f"{item.type}.{item.table}",
                properties=aiormq.spec.Basic.Properties(
                    content_type="application/json",
                    delivery_mode=aio_pika.DeliveryMode.PERSISTENT.value,
                    message_id=item.cursor,
                ),
                wait=False,
            )
        await underlay.tx_commit()
