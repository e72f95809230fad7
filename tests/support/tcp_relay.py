"""A TCP relay on loopback that a test can cut and restore."""

import asyncio
from contextlib import suppress

from yarl import URL

from tests.support.ports import free_port


class TcpRelay:
    def __init__(self, url):
        self._target = URL(url)
        self._transports = set()
        self._port = free_port()
        self.silent = False
        """While set, bytes are discarded and the connections stay open."""

    async def __aenter__(self):
        await self.restore()
        self.url = str(self._target.with_host("127.0.0.1").with_port(self._port))
        return self

    async def __aexit__(self, *_):
        self.cut()

    async def restore(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", self._port)

    def cut(self):
        self._server.close()
        while self._transports:
            self._transports.pop().abort()

    async def _relay(self, reader, writer):
        self._transports.add(writer.transport)
        with suppress(OSError):
            far = await asyncio.open_connection(self._target.host, self._target.port)
            self._transports.add(far[1].transport)
            await asyncio.gather(self._copy(reader, far[1]), self._copy(far[0], writer))
        writer.close()

    async def _copy(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                if not self.silent:
                    writer.write(data)
        writer.close()
