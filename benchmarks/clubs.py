"""A club of 200 phones behind one address, on the default limits: a round, and its results."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack

import aiohttp
from yarl import URL

from benchmarks.harness import Figures, bench, cpu_seconds, percentiles, pin
from tests.support.clubs import Club
from tests.support.cluster import Cluster
from tests.support.players import Site, match_over, new_key
from tests.support.processes import Server
from tests.support.servers import PrivateRabbitMQ

MEMBERS = 200
POLL_SECONDS = 2
WATCH_SECONDS = 0.1
_BROWSER_CONNECTIONS = 6


async def on_sqlite() -> AsyncIterator[Figures]:
    async with bench("sqlite") as at:
        server = Server("serve", "--port", 0, *at.flags)
        at.closing.push_async_callback(server.kill)
        pin((await server.start()).process.pid)
        yield await _evening(Site(at.http, server.url), [server.process.pid])


async def on_the_cluster() -> AsyncIterator[Figures]:
    with PrivateRabbitMQ() as broker:
        async with bench("postgres") as at:
            cluster = Cluster(at.folder, at.place, broker.url, lobbies=2, bots=1)
            del cluster.env["POPEJOAN_ROOMS_PER_MINUTE"]
            async with cluster.running():
                pin(*(pids := [service.process.pid for service in cluster.services]))
                yield await _evening(Site(at.http, cluster.url), pids)


async def _evening(site: Site, pids: list[int]) -> Figures:
    """Any refusal fails the benchmark."""
    club = await Club.found(site)
    figures: Figures = {}
    async with AsyncExitStack() as closing:
        phones = []
        for number in range(MEMBERS):
            connector = aiohttp.TCPConnector(limit=_BROWSER_CONNECTIONS + 1, keepalive_timeout=75)
            http = await closing.enter_async_context(aiohttp.ClientSession(connector=connector))
            phones.append(_Phone(club, Site(http, site.url), f"Member {number}"))

        for step, act in [("all load a page", _Phone.load_page), ("all join", _Phone.join)]:
            started = time.perf_counter()
            await asyncio.gather(*map(act, phones))
            figures[f"{step} s"] = round(time.perf_counter() - started, 2)

        async with asyncio.TaskGroup() as playing:
            for number, phone in enumerate(phones):
                playing.create_task(phone.play(first_poll=POLL_SECONDS * number / MEMBERS))
            cpu = cpu_seconds(*pids)
            await asyncio.sleep(2 * POLL_SECONDS)
            figures["cores, polling"] = round((cpu_seconds(*pids) - cpu) / 2 / POLL_SECONDS, 2)
            started = time.perf_counter()
            tables = await club.start_round()
            figures["round starts ms"] = round(1000 * (time.perf_counter() - started))
            shown = await _watch_results(club, len(tables))
        figures["all seated s"] = round(max(phone.sat_at for phone in phones) - started, 2)
        delays = [shown[phone.table] - phone.ended_at for phone in phones]
        figures["result shows"] = percentiles(delays) | {"worst ms": round(1000 * max(delays))}
        assert await club.counters() == await club.counters_in_logs(*tables)
        return {"members": MEMBERS, "tables": len(tables)} | figures


async def _watch_results(club: Club, tables: int) -> dict[str, float]:
    """When each table was first shown as finished."""
    shown: dict[str, float] = {}
    while len(shown) < tables:
        for table in (await club.get())["rounds"][-1]["tables"]:
            if table["status"] == "finished":
                shown.setdefault(table["table"], time.time())
        await asyncio.sleep(WATCH_SECONDS)
    return shown


class _Phone:
    def __init__(self, club: Club, site: Site, name: str) -> None:
        self._club = Club(site, {"club": club.id, "key": new_key(), "invite": club.invite})
        self._site, self._name = site, name
        self.table, self.sat_at, self.ended_at = "", 0.0, 0.0

    async def load_page(self) -> None:
        """A table's, which is the largest, with nothing in the cache."""
        page = URL(f"{self._site.url}/t/{'0' * 24}")
        html = (await self._fetch(page)).decode()
        files = re.findall(r'(?:href|src)="([^"]*static/[^"]+)"', html)
        await asyncio.gather(*(self._fetch(page.join(URL(file))) for file in files))

    async def join(self) -> None:
        await self._club.join(self._name)

    async def play(self, first_poll: float) -> None:
        await asyncio.sleep(first_poll)
        while not (seat := (await self._club.me(self._name))["seat"]):  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)
        player = await self._club.sit(seat, self._name)
        self.table, self.sat_at = seat["table"], time.perf_counter()
        await player.play_until(match_over)
        self.ended_at = player.seen("match_ended")[0]["at"] / 1000
        await player.socket.close()
        await self._club.get()

    async def _fetch(self, url: URL) -> bytes:
        async with self._site.http.get(url, raise_for_status=True) as response:
            return bytes(await response.read())
