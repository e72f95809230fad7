"""The bus on RabbitMQ."""

import logging
from contextlib import suppress
from typing import Self

import aio_pika
from aio_pika.abc import (
    AbstractChannel,
    AbstractIncomingMessage,
    AbstractQueue,
    AbstractRobustConnection,
)
from aio_pika.exceptions import CONNECTION_EXCEPTIONS
from yarl import URL

from popejoan.background import Background
from popejoan.bus import Handler
from popejoan.clock import MINUTE, SECOND
from popejoan.errors import Unavailable

log = logging.getLogger(__name__)

PREFETCH = 32
# Queues are durable only because RabbitMQ 4 refuses those that are neither that nor exclusive,
# and an exclusive one can block a reconnection. They clear up after themselves instead:
# a message that has waited this long has been sent again.
QUEUE_ARGUMENTS = {"x-message-ttl": 5 * SECOND, "x-expires": MINUTE}
# A URL's own query overrides these.
_CONNECTION_DEFAULTS = {"heartbeat": "10", "reconnect_interval": "1"}


class RabbitBus:
    def __init__(self, connection: AbstractRobustConnection, channel: AbstractChannel) -> None:
        self._connection = connection
        self._channel = channel
        self._consumers: list[tuple[AbstractQueue, str]] = []
        self._deliveries = Background()
        self._up = True
        connection.close_callbacks.add(self._lost)
        connection.reconnect_callbacks.add(self._regained)

    @classmethod
    async def connect(cls, url: str) -> Self:
        """Fails at once if the broker cannot be reached. After that it reconnects by itself."""
        address = URL(url)
        address = address.with_query(_CONNECTION_DEFAULTS | dict(address.query))
        try:
            connection = await aio_pika.connect_robust(address, timeout=5)
            channel = await connection.channel(publisher_confirms=False)
            await channel.set_qos(prefetch_count=PREFETCH)
        except CONNECTION_EXCEPTIONS as error:
            raise Unavailable("broker", error) from error
        return cls(connection, channel)

    async def publish(self, queue: str, body: bytes) -> None:
        message = aio_pika.Message(body, content_type="application/json")
        # `_lost` reports an outage once, rather than once for each message.
        with suppress(*CONNECTION_EXCEPTIONS):
            if self._up:
                await self._channel.default_exchange.publish(
                    message, queue, mandatory=False, timeout=5
                )

    async def consume(self, queue: str, handler: Handler) -> None:
        async def handle(message: AbstractIncomingMessage) -> None:
            try:
                await handler(message.body)
            finally:
                # The acknowledgement only paces deliveries, so that busy consumers get fewer.
                with suppress(*CONNECTION_EXCEPTIONS):
                    await message.ack()

        async def receive(message: AbstractIncomingMessage) -> None:
            self._deliveries.start(handle(message))

        try:
            declared = await self._channel.declare_queue(
                queue, durable=True, arguments=dict(QUEUE_ARGUMENTS)
            )
            self._consumers.append((declared, await declared.consume(receive)))
        except CONNECTION_EXCEPTIONS as error:
            raise Unavailable("broker", error) from error

    async def ping(self) -> None:
        if not self._up:
            raise Unavailable("broker", "the connection is down")

    async def close(self) -> None:
        self._connection.close_callbacks.discard(self._lost)
        with suppress(*CONNECTION_EXCEPTIONS):
            while self._up and self._consumers:
                queue, consumer = self._consumers.pop()
                await queue.cancel(consumer, timeout=5)
        await self._deliveries.finish()
        await self._connection.close()

    def _lost(self, *_: object) -> None:
        if self._up:
            log.warning("Lost the broker. Computers wait until it is back.")
        self._up = False

    def _regained(self, *_: object) -> None:
        log.info("The broker is back.")
        self._up = True
