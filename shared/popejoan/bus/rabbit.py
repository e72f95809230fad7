"""The bus on RabbitMQ.

It reconnects by itself. aio-pika's robust connection knows only one address, and cannot get past
a queue whose node is down.
"""

import asyncio
import logging
from contextlib import suppress

from aio_pika.abc import AbstractConnection, AbstractIncomingMessage
from aio_pika.exceptions import CONNECTION_EXCEPTIONS, ChannelPreconditionFailed
from aiormq.exceptions import ChannelAccessRefused

from popejoan.bus import Handler
from popejoan.bus.rabbit_nodes import TIMEOUT_SECONDS, Nodes, close, unavailable
from popejoan.bus.rabbit_queues import Queues, Receiver
from popejoan.runtime.background import Background
from popejoan.runtime.errors import Outage, Unavailable

log = logging.getLogger(__name__)

CHECK_SECONDS = 1
_BLOCKED = Unavailable("broker", "it is short of disk space or memory, and has blocked publishers")


class RabbitBus:
    def __init__(self, url: str) -> None:
        self._nodes = Nodes(url)
        self._queues: Queues | None = None
        self._receivers: list[tuple[str, Receiver]] = []
        self._published: set[str] = set()
        """The queues published to since the last check."""
        self._names: dict[str, str] = {}
        """The queues that are in use under a spare name."""
        self._subscribing = asyncio.Lock()
        self._deliveries = Background()
        self._outage = Outage("broker")
        self._watching: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        """Try each node once. Whether or not that fails, stay connected from now until closed."""
        try:
            self._queues = await self._nodes.connect(Queues.on)
            self._outage.end()
        except Unavailable as error:
            self._outage.begin(error)
            raise
        finally:
            self._watching = asyncio.create_task(self._watch())

    async def publish(self, queue: str, body: bytes) -> None:
        self._published.add(queue)
        if self._queues and self._outage.error is not _BLOCKED:
            with suppress(*CONNECTION_EXCEPTIONS):  # The next check reports the outage.
                await self._queues.publish(self.address(queue), body)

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

        self._receivers.append((queue, receive))
        if self._queues and not self._outage.error:
            try:
                await self._subscribe(self._queues)
            # The queue exists with other arguments, or this user may not have it.
            except (ChannelPreconditionFailed, ChannelAccessRefused) as error:
                raise Unavailable("broker", error, permanent=True) from None
            except CONNECTION_EXCEPTIONS as error:
                self._outage.begin(unavailable(error))

    def address(self, queue: str) -> str:
        return self._names.get(queue, queue)

    async def ping(self) -> None:
        if error := self._outage.error:
            raise Unavailable("broker", error.cause)

    async def close(self) -> None:
        if self._watching:
            self._watching.cancel()
            await asyncio.wait([self._watching])
        if self._queues and not self._outage.error:
            with suppress(*CONNECTION_EXCEPTIONS):
                await asyncio.wait_for(self._queues.unsubscribe_all(), TIMEOUT_SECONDS)
        await self._deliveries.finish()
        await self._disconnect()

    async def _watch(self) -> None:
        await asyncio.sleep(CHECK_SECONDS)
        while True:
            # The check runs in its own task, as aio-pika cancels the calls on a lost connection.
            [error] = await asyncio.gather(self._check(), return_exceptions=True)
            self._published.clear()
            if error:
                self._outage.begin(unavailable(error))
                await self._disconnect()
                await asyncio.sleep(CHECK_SECONDS)

    async def _check(self) -> None:
        """Connect if need be, repair the subscriptions, and find the queues in use."""
        queues = self._queues = self._queues or await self._nodes.connect(Queues.on)
        if not await _is_blocked(queues.connection):
            await self._subscribe(queues)
            # A broker reports an alarm only to those who publish, so publish to no queue.
            await queues.publish("", b"")
        await _pause(queues.connection)
        if await _is_blocked(queues.connection):
            self._outage.begin(_BLOCKED)
            return
        consumed = {queue for queue, _ in self._receivers}
        async with asyncio.timeout(TIMEOUT_SECONDS):
            for queue in (self._published | self._names.keys()) - consumed:
                self._use(queue, await queues.find(queue))
        self._outage.end()

    async def _subscribe(self, queues: Queues) -> None:
        async with self._subscribing, asyncio.timeout(TIMEOUT_SECONDS):
            for queue, receiver in self._receivers:
                self._use(queue, await queues.subscribe(queue, receiver))

    def _use(self, queue: str, name: str) -> None:
        if name == queue:
            self._names.pop(queue, None)
        elif name != self.address(queue):
            log.warning("The queue %s is down or has no consumer. Using %s.", queue, name)
            self._names[queue] = name

    async def _disconnect(self) -> None:
        queues, self._queues = self._queues, None
        if queues:
            await close(queues.connection)


async def _pause(connection: AbstractConnection) -> None:
    """Wait until the next check, or raise the cause if the connection is lost first."""
    if not connection.transport:
        raise ConnectionError("the connection was closed")
    with suppress(TimeoutError):
        await asyncio.wait_for(connection.transport.connection.closing, CHECK_SECONDS)


async def _is_blocked(connection: AbstractConnection) -> bool:
    if not connection.transport or connection.transport.connection.is_closed:
        return False
    try:
        async with asyncio.timeout(0):
            await connection.transport.connection.ready()
    except TimeoutError:
        return True
    return False
