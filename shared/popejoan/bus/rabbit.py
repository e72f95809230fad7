"""The bus on RabbitMQ."""

import asyncio
import logging
from contextlib import suppress

import aio_pika
from aio_pika.abc import (
    AbstractChannel,
    AbstractIncomingMessage,
    AbstractQueue,
    AbstractRobustConnection,
)
from aio_pika.exceptions import (
    CONNECTION_EXCEPTIONS,
    AuthenticationError,
    ProbableAuthenticationError,
)
from yarl import URL

from popejoan.bus import Handler
from popejoan.durations import MINUTE, SECOND
from popejoan.runtime.background import Background
from popejoan.runtime.errors import Unavailable

log = logging.getLogger(__name__)

PREFETCH = 32
RETRY_SECONDS = 1
# Queues are durable only because RabbitMQ 4.3 refuses those that are neither that nor exclusive,
# and an exclusive one can block a reconnection. Unused queues expire instead, and so do
# messages: by then the table has sent the turn again.
# The type is named because a broker may default to quorum queues, which flush every message.
QUEUE_ARGUMENTS: dict[str, int | str] = {
    "x-message-ttl": 5 * SECOND,
    "x-expires": MINUTE,
    "x-queue-type": "classic",
}
# A URL's own query overrides these.
_CONNECTION_DEFAULTS = {"heartbeat": "10", "reconnect_interval": str(RETRY_SECONDS)}


class RabbitBus:
    def __init__(self, url: str) -> None:
        try:
            address = URL(url)
        except ValueError:
            raise Unavailable("broker", "the URL is malformed", permanent=True) from None
        self._address = address.with_query(_CONNECTION_DEFAULTS | dict(address.query))
        self._connection: AbstractRobustConnection | None = None
        self._channel: AbstractChannel | None = None
        self._waiting_to_consume: list[tuple[str, Handler]] = []
        self._consumers: list[tuple[AbstractQueue, str]] = []
        self._deliveries = Background()
        self._trying: asyncio.Task[None] | None = None
        self._up = False

    async def connect(self) -> None:
        """Try once. After one success aio-pika reconnects, and restores the queues, by itself."""
        connection = aio_pika.RobustConnection(self._address)
        try:
            await connection.connect(timeout=5)
            async with asyncio.timeout(10):
                channel = await connection.channel(publisher_confirms=False)
                await channel.set_qos(prefetch_count=PREFETCH)
                # Iterates over the live list, so consumers that are added meanwhile are included.
                consumers = [
                    await self._consume(channel, *each) for each in self._waiting_to_consume
                ]
        except CONNECTION_EXCEPTIONS as error:
            await connection.close()
            permanent = isinstance(error, AuthenticationError | ProbableAuthenticationError)
            raise Unavailable("broker", error, permanent=permanent) from None
        connection.close_callbacks.add(self._lost)
        connection.reconnect_callbacks.add(self._regained)
        self._connection, self._channel, self._consumers = connection, channel, consumers
        self._up = True

    def connect_when_possible(self) -> None:
        async def keep_trying() -> None:
            while not self._connection:
                await asyncio.sleep(RETRY_SECONDS)
                with suppress(Unavailable):
                    await self.connect()
            self._regained()

        self._trying = asyncio.create_task(keep_trying())

    async def publish(self, queue: str, body: bytes) -> None:
        if self._channel and self._up:
            message = aio_pika.Message(body, content_type="application/json")
            # `_lost` reports an outage once, rather than once for each message.
            with suppress(*CONNECTION_EXCEPTIONS):
                await self._channel.default_exchange.publish(
                    message, queue, mandatory=False, timeout=5
                )

    async def consume(self, queue: str, handler: Handler) -> None:
        if not self._channel:
            self._waiting_to_consume.append((queue, handler))
            return
        try:
            self._consumers.append(await self._consume(self._channel, queue, handler))
        except CONNECTION_EXCEPTIONS as error:
            raise Unavailable("broker", error) from None

    async def ping(self) -> None:
        if not self._up:
            raise Unavailable("broker", "the connection is down")

    async def close(self) -> None:
        if self._trying:
            self._trying.cancel()
        if not self._connection:
            return
        self._connection.close_callbacks.discard(self._lost)
        with suppress(*CONNECTION_EXCEPTIONS):
            while self._up and self._consumers:
                queue, consumer = self._consumers.pop()
                await queue.cancel(consumer, timeout=5)
        await self._deliveries.finish()
        await self._connection.close()

    async def _consume(
        self, channel: AbstractChannel, queue: str, handler: Handler
    ) -> tuple[AbstractQueue, str]:
        async def handle(message: AbstractIncomingMessage) -> None:
            try:
                await handler(message.body)
            finally:
                # The acknowledgement only paces deliveries, so that busy consumers get fewer.
                with suppress(*CONNECTION_EXCEPTIONS):
                    await message.ack()

        async def receive(message: AbstractIncomingMessage) -> None:
            self._deliveries.start(handle(message))

        declared = await channel.declare_queue(queue, durable=True, arguments=dict(QUEUE_ARGUMENTS))
        return declared, await declared.consume(receive)

    def _lost(self, *_: object) -> None:
        if self._up:
            log.warning("Lost the broker. Computers wait until it is back.")
        self._up = False

    def _regained(self, *_: object) -> None:
        log.info("The broker is available.")
        self._up = True
