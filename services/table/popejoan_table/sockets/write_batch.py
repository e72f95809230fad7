"""Writing to many sockets in one go."""

import asyncio
from collections.abc import Callable


class WriteBatch:
    """Holds what one turn of the loop sends, and then writes it all.

    A commit's many tables are then told back to back, with no system calls in between to leave
    the processor's caches cold.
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
