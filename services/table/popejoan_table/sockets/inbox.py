"""Hearing a frame without waking a task for it, which would add a twentieth to a card's cost.

aiohttp has no public way to, so this is the one file that relies on its insides.
"""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from aiohttp import WSMessage, web
from aiohttp._websocket.reader import WebSocketDataQueue
from aiohttp.helpers import DEFAULT_CHUNK_SIZE

Shortcut: TypeAlias = Callable[[WSMessage], bool]
"""Deals with a frame on the spot, or returns False to leave it for `receive`."""


class Inbox(WebSocketDataQueue):
    """Where aiohttp's parser puts frames. The shortcut gets those that would jump no queue."""

    shortcut: Shortcut | None = None

    def feed_data(self, data: Any, size: int) -> None:
        if self._buffer or not (self.shortcut and self.shortcut(data)):
            super().feed_data(data, size)


class Socket(web.WebSocketResponse[Literal[True]]):
    """Has an `Inbox` in held of the queue that `prepare` makes."""

    inbox: Inbox

    @property
    def _reader(self) -> Inbox:
        return self.inbox

    @_reader.setter
    def _reader(self, queue: WebSocketDataQueue | None) -> None:
        assert queue
        assert self._loop
        self.inbox = Inbox(queue._protocol, DEFAULT_CHUNK_SIZE, loop=self._loop)
