"""The feed's outlet on RabbitMQ. Unlike the bus, it may lose nothing, so each item is confirmed."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

import aio_pika
import orjson
from aio_pika.abc import AbstractChannel, AbstractConnection, AbstractExchange
from aio_pika.exceptions import AMQPChannelError

from popejoan.bus.rabbit_nodes import TIMEOUT_SECONDS, Nodes, close, unavailable
from popejoan.feed.items import EXCHANGE, Item
from popejoan.runtime.errors import Outage, Unavailable


class Exchange:
    def __init__(self, url: str) -> None:
        self._nodes = Nodes(url)
        self._connection: AbstractConnection | None = None
        self._channel: AbstractChannel | None = None
        self._exchange: AbstractExchange | None = None
        self._refused = Outage("feed's exchange")
        """The bus logs the broker's other failures."""
        self._refused.end()

    async def declare(self) -> AbstractExchange:
        """Connect, unless connected already."""
        if not (self._exchange and self._channel) or self._channel.is_closed:
            await self.close()
            # In a task of its own: aio-pika cancels the calls on a connection that it loses.
            [outcome] = await asyncio.gather(
                self._nodes.connect(self._set_up), return_exceptions=True
            )
            if isinstance(outcome, BaseException):
                raise unavailable(outcome)
            self._exchange = outcome
        return self._exchange

    async def publish(self, items: Sequence[Item]) -> None:
        """In order. Raises `Unavailable` unless the broker has taken them all."""
        exchange = await self.declare()
        sending = [
            exchange.publish(_message(item), f"{item.type}.{item.table}", mandatory=False)
            for item in items
        ]
        outcomes: Sequence[object] = [TimeoutError()]
        with suppress(TimeoutError):
            async with asyncio.timeout(TIMEOUT_SECONDS):
                outcomes = await asyncio.gather(*sending, return_exceptions=True)
        for outcome in outcomes:
            if isinstance(outcome, BaseException):
                self._log_if_refused(outcome)
                await self.close()
                raise unavailable(outcome)
        self._refused.end()

    async def close(self) -> None:
        connection, self._connection, self._exchange = self._connection, None, None
        if connection:
            await close(connection)

    async def _set_up(self, connection: AbstractConnection) -> AbstractExchange:
        self._connection = connection
        channel = self._channel = await connection.channel(publisher_confirms=True)
        try:
            return await channel.declare_exchange(
                EXCHANGE, aio_pika.ExchangeType.TOPIC, durable=True
            )
        except AMQPChannelError as error:
            self._log_if_refused(error)
            raise

    def _log_if_refused(self, error: BaseException) -> None:
        if isinstance(error, AMQPChannelError | aio_pika.exceptions.DeliveryError):
            self._refused.begin(Unavailable("feed's exchange", error))


def _message(item: Item) -> aio_pika.Message:
    return aio_pika.Message(
        orjson.dumps(item.view),
        content_type="application/json",
        delivery_mode=aio_pika.DeliveryMode.PERSISTENT,
        message_id=item.cursor,
    )
