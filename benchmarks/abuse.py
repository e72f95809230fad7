"""The loads that one address sends in the `neighbours` benchmark. Each runs until it is killed.

python -m benchmarks.abuse URL LOAD BIG_TABLE
"""

import asyncio
import gzip
import io
import json
import os
import resource
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import cycle, product
from typing import Any

import aiohttp
import uvloop
from yarl import URL

from popejoan.rules import GAMES
from popejoan.rules.opening import SEATS
from tests.support.players import Closed, Player, Site, all_play_until, match_over, new_key

SOURCE = ("127.0.0.2", 0)
_REFUSED = (aiohttp.ClientError, OSError, Closed, AssertionError, TimeoutError, EOFError)


async def repeat(copies: int, act: Callable[[], Awaitable[object]], rest: float = 0.05) -> None:
    """Do something over and over, many at once, whether or not it is refused."""

    async def loop() -> None:
        while True:
            try:
                await act()
            except _REFUSED:
                await asyncio.sleep(rest)

    await asyncio.gather(*(loop() for _ in range(copies)))


class Abuser:
    def __init__(self, site: Site, big_table: str) -> None:
        self.site, self.http = site, site.http
        self.big_url = site.table_url({"table": big_table})
        self._kinds_of_table = cycle(product(GAMES, SEATS))

    async def watchers(self) -> None:
        await repeat(130, self._watch)

    async def watchers_that_never_read(self) -> None:
        async def watch() -> None:
            writer = await self._raw_socket(b'\x81\x8f\0\0\0\0{"type":"join"}')
            await self._hold(writer)

        await repeat(500, watch)

    async def logs(self) -> None:
        await repeat(100, lambda: self._get(f"{self.big_url}/log"))

    async def audits(self) -> None:
        async with self.http.get(f"{self.big_url}/log") as response:
            log = await response.read()
        await repeat(20, lambda: self._post("/api/audits", data=log))

    async def gzipped_audits(self) -> None:
        body = gzip.compress(b'{"n":1,"type":"opened"}\n' + b"{}\n" * 2_700_000)
        headers = {"Content-Encoding": "gzip"}
        await repeat(8, lambda: self._post("/api/audits", data=body, headers=headers))

    async def worst_audits(self) -> None:
        """The logs that take the most memory to parse, within the limits."""
        lines = (json.dumps({f"{n:012}{k}": 0.5 for k in range(5)}) for n in range(69_000))
        body = "\n".join(['{"n":1,"type":"opened"}', *lines]).encode()
        await repeat(8, lambda: self._post("/api/audits", data=io.BytesIO(body)))

    async def uploads_a_byte_short(self) -> None:
        size = 8 * 1024 * 1024
        head = f"POST /api/audits HTTP/1.1\r\nHost: a\r\nContent-Length: {size}\r\n\r\n"
        request = head.encode() + b" " * (size - 1)
        await repeat(60, lambda: self._send_and_hold(request))

    async def unfinished_headers(self) -> None:
        await repeat(4200, lambda: self._send_and_hold(b"GET / HTTP/1.1\r\nHost: a"), rest=1)

    async def pipelined_requests(self) -> None:
        await repeat(200, lambda: self._send_and_hold(b"GET / HTTP/1.1\r\nHost: a\r\n\r\n" * 5000))

    async def tiny_frames(self) -> None:
        async def flood() -> None:
            await self._hold(await self._raw_socket(b"\x81\x80\0\0\0\0" * 50_000))

        await repeat(400, flood, rest=1)

    async def summaries(self) -> None:
        await repeat(400, lambda: self._get(self.big_url))

    async def qr_codes(self) -> None:
        await repeat(60, lambda: self._post("/api/qr", json={"text": "x" * 300}))

    async def experts(self) -> None:
        async def play() -> None:
            player = await self._sit_against_computers(level="expert")
            await player.play_until(lambda _: False)

        await repeat(60, play)

    async def hints(self) -> None:
        async def ask() -> None:
            player = await self._sit_against_computers()
            while True:
                await player.send("hint", turn=1)
                await player.receive()
                await asyncio.sleep(0.5)

        await repeat(60, ask)

    async def matches_and_rematches(self) -> None:
        async def play() -> None:
            table, key = await self.site.room(seats=8, computers=7), new_key()
            player = await self.site.sit(table, 0, key=key)
            while True:
                await all_play_until([player], match_over)
                await player.do("rematch")
                await player.socket.close()
                player = await self.site.sit(player.seen("rematched")[0], 0, key=key, invite=key)

        await repeat(50, play)

    async def play_before_a_crowd(self) -> None:
        table = await self.site.computer_table()
        player = await self.site.sit(table, 0)
        watching = repeat(490, lambda: self._watch(self.site.table_url(table)))
        await asyncio.gather(watching, player.play_until(lambda _: False))

    async def hints_and_worst_audits(self) -> None:
        await asyncio.gather(self.hints(), self.worst_audits())

    async def all_at_once(self) -> None:
        loads = (self.experts, self.logs, self.audits, self.watchers, self.pipelined_requests)
        await asyncio.gather(*(load() for load in loads))

    async def _sit_against_computers(self, **options: str) -> Player:
        """With the first lead, and at every kind of table in turn, to fill the expert's caches."""
        game, seats = next(self._kinds_of_table)
        table = await self.site.computer_table(game=game, seats=seats, seed=seats - 1, **options)
        return await self.site.sit(table, 0)

    async def _watch(self, url: str | None = None) -> None:
        async with self.http.ws_connect(f"{url or self.big_url}/ws", max_msg_size=0) as socket:
            await socket.send_json({"type": "join"})
            async for _ in socket:
                pass

    async def _get(self, url: str) -> None:
        async with self.http.get(url, raise_for_status=True) as response:
            async for _ in response.content.iter_any():
                pass

    async def _post(self, path: str, **body: Any) -> None:
        async with self.http.post(self.site.url + path, raise_for_status=True, **body) as response:
            await response.read()

    async def _connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        return await asyncio.open_connection(
            "127.0.0.1", URL(self.site.url).port, local_addr=SOURCE
        )

    async def _raw_socket(self, frames: bytes) -> asyncio.StreamWriter:
        reader, writer = await self._connect()
        writer.write(
            f"GET {URL(self.big_url).path}/ws HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\n"
            "Connection: upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        await reader.readuntil(b"\r\n\r\n")
        writer.write(frames)
        return writer

    async def _send_and_hold(self, data: bytes) -> None:
        _, writer = await self._connect()
        writer.write(data)
        await self._hold(writer)

    async def _hold(self, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            await writer.wait_closed()
        raise EOFError


LOADS = [name for name in vars(Abuser) if not name.startswith("_")]


async def main(url: str, load: str, big_table: str) -> None:
    connector = aiohttp.TCPConnector(limit=0, local_addr=SOURCE)
    async with aiohttp.ClientSession(connector=connector) as http:
        await getattr(Abuser(Site(http, url), big_table), load)()


if __name__ == "__main__":
    os.nice(19)  # It shares a core with the client that is being timed.
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    uvloop.run(main(*sys.argv[1:]))
