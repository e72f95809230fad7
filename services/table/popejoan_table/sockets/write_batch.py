"""Writing to many sockets in one go."""

import asyncio
from typing import Protocol


class Flushable(Protocol):
    def flush(self) -> None: ...


class WriteBatch:
    """Collects the sockets with frames to send, and flushes them in the next loop iteration.

    Encoding a commit's frames with no system calls in between keeps the CPU caches warm.
    """

    def __init__(self) -> None:
        self._sockets: list[Flushable] = []

    def add(self, socket: Flushable) -> None:
        if not self._sockets:
            asyncio.get_running_loop().call_soon(self._flush)
        self._sockets.append(socket)

    def _flush(self) -> None:
        sockets, self._sockets = self._sockets, []
        for socket in sockets:
            socket.flush()
