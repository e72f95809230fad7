"""Connecting to whichever node of a RabbitMQ cluster answers."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar
from urllib.parse import urlsplit

import aio_pika
from aio_pika.abc import AbstractConnection
from aio_pika.exceptions import (
    CONNECTION_EXCEPTIONS,
    AuthenticationError,
    ProbableAuthenticationError,
)
from yarl import URL

from popejoan.runtime.errors import Unavailable

T = TypeVar("T")

TIMEOUT_SECONDS = 5
_CLOSING_SECONDS = 1
_CONNECTION_DEFAULTS = {"heartbeat": "10"}  # A URL's own query overrides these.


class Nodes:
    def __init__(self, url: str) -> None:
        """The URL may list a cluster's nodes, as in `amqp://user:password@one,two:5673/`."""
        self._addresses = deque(_addresses(url))

    async def connect(self, set_up: Callable[[AbstractConnection], Awaitable[T]]) -> T:
        """Try each node once, and raise `Unavailable` if none can be set up."""
        for _ in range(len(self._addresses)):
            connection = aio_pika.Connection(self._addresses[0])
            self._addresses.rotate(-1)  # If this node is lost, try it last.
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await connection.connect()
                    return await set_up(connection)
            except CONNECTION_EXCEPTIONS as error:
                await close(connection)
                failure = unavailable(error)
        raise failure


async def close(connection: AbstractConnection) -> None:
    """This has a time limit, because a broker with an alarm does not read the request to close."""
    with suppress(*CONNECTION_EXCEPTIONS):
        await asyncio.wait_for(connection.close(), _CLOSING_SECONDS)


def unavailable(error: BaseException) -> Unavailable:
    if isinstance(error, Unavailable):
        return error
    if isinstance(error, TimeoutError | asyncio.CancelledError):
        return Unavailable("broker", "it does not answer")
    permanent = isinstance(error, AuthenticationError | ProbableAuthenticationError)
    return Unavailable("broker", error, permanent=permanent)


def _addresses(url: str) -> list[URL]:
    try:
        parts = urlsplit(url)
        login, at, hosts = parts.netloc.rpartition("@")
        urls = [URL(url.replace(parts.netloc, login + at + host, 1)) for host in hosts.split(",")]
        return [each.with_query(_CONNECTION_DEFAULTS | dict(each.query)) for each in urls]
    except ValueError:
        raise Unavailable("broker", "the URL is malformed", permanent=True) from None
