"""Writing to many sockets in one go."""

import asyncio
from collections.abc import Callable


class WriteBatch:
    """Collects the frames of one event loop iteration, and then writes them all.

    Encoding a commit's frames with no system calls in between keeps the CPU caches warm.
    """

    def __init__(self) -> None:
        self._held: list[tuple[Callable[[bytes], None], bytes]] = []

    def add(self, write: Callable[[bytes], None], data: bytes) -> None:
        if not self._held:
            asyncio.get_running_loop().call_soon(self.flush)
        self._held.append((write, data))

    def flush(self) -> None:
        held, self._held = self._held, []
        for write, data in held:
            write(data)
