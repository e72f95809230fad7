"""Writing to many sockets in one go."""

import asyncio


class Outbox:
    """Holds what one turn of the loop sends, and then writes it all.

    A commit's many tables are then told back to back, with no system calls in between to leave
    the processor's caches cold, and frames for one socket share a write.
    """

    def __init__(self) -> None:
        self._held: dict[asyncio.Transport, bytes] = {}

    def add(self, transport: asyncio.Transport, data: bytes) -> None:
        held = self._held
        if not held:
            asyncio.get_running_loop().call_soon(self.flush)
        held[transport] = held[transport] + data if transport in held else data

    def flush(self) -> None:
        held, self._held = self._held, {}
        for transport, data in held.items():
            if not transport.is_closing():
                transport.write(data)
