"""The feed's outlet on RabbitMQ. Unlike the bus, it may lose nothing."""

import asyncio
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar, cast

import aio_pika
import aiormq
import orjson
from aio_pika.abc import AbstractChannel, AbstractConnection
from aio_pika.exceptions import AMQPChannelError

from popejoan.bus.rabbit_nodes import TIMEOUT_SECONDS, Nodes, close, unavailable
from popejoan.feed.items import EXCHANGE, Item
from popejoan.runtime.errors import Outage, Unavailable

T = TypeVar("T")


class Exchange:
    def __init__(self, url: str) -> None:
        self._nodes = Nodes(url)
        self._connection: AbstractConnection | None = None
        self._channel: AbstractChannel | None = None
        self._refused = Outage("feed's exchange")
        """This logs only the broker's refusals, since the bus logs its other failures."""
        self._refused.end()

    async def declare(self) -> AbstractChannel:
        """Connect, unless connected already."""
        if not self._channel or self._channel.is_closed:
            await self.close()
            self._channel = await self._attempt(self._nodes.connect(self._set_up))
        return self._channel

    async def publish(self, items: Sequence[Item]) -> None:
        """Send the items in order. Raises `Unavailable` unless the broker has taken them all."""
        await self._attempt(self._send(await self.declare(), items))
        self._refused.end()

    async def close(self) -> None:
        connection, self._connection, self._channel = self._connection, None, None
        if connection:
            await close(connection)

    async def _set_up(self, connection: AbstractConnection) -> AbstractChannel:
        self._connection = connection
        channel = await connection.channel(publisher_confirms=False)
        with self._logging_a_refusal():
            await channel.declare_exchange(EXCHANGE, aio_pika.ExchangeType.TOPIC, durable=True)
        await channel.transaction().select()
        return channel

    async def _send(self, channel: AbstractChannel, items: Sequence[Item]) -> None:
        # One transaction costs well under half as much as awaiting each message's confirmation.
        underlay = cast(aiormq.Channel, await channel.get_underlay_channel())
        async with asyncio.timeout(TIMEOUT_SECONDS):
            with self._logging_a_refusal():
                for item in items:
                    await underlay.basic_publish(
                        orjson.dumps(item.view),
                        exchange=EXCHANGE,
                        routing_key=f"{item.type}.{item.table}",
                        properties=_properties(item),
                        wait=False,
                    )
                await underlay.tx_commit()

    async def _attempt(self, work: Awaitable[T]) -> T:
        # The work runs in its own task, as aio-pika cancels the calls on a lost connection.
        [outcome] = await asyncio.gather(work, return_exceptions=True)
        if isinstance(outcome, BaseException):
            await self.close()
            raise unavailable(outcome)
        return outcome

    @contextmanager
    def _logging_a_refusal(self) -> Iterator[None]:
        try:
            yield
        except AMQPChannelError as error:
            self._refused.begin(Unavailable("feed's exchange", error))
            raise


def _properties(item: Item) -> aiormq.spec.Basic.Properties:
    return aiormq.spec.Basic.Properties(
        content_type="application/json",
        delivery_mode=aio_pika.DeliveryMode.PERSISTENT.value,
        message_id=item.cursor,
    )
