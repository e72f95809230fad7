"""What the benchmarks share: servers pinned to a core, CPU accounts, and percentiles."""

import asyncio
import os
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeAlias

import aiohttp
import psutil
import psycopg

from tests.support.players import Site
from tests.support.processes import Server
from tests.support.servers import PrivatePostgres

Figures: TypeAlias = dict[str, Any]
StoreName: TypeAlias = Literal["sqlite", "postgres", "slow postgres"]

# The servers share one core, and the load has another.
SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[0], sorted(os.sched_getaffinity(0))[-1]


def family(pids: Iterable[int]) -> list[psutil.Process]:
    parents = [psutil.Process(pid) for pid in pids]
    return [each for parent in parents for each in (parent, *parent.children(recursive=True))]


def pin(*pids: int, core: int = SERVER_CORE) -> None:
    for process in family(pids):
        with suppress(psutil.NoSuchProcess, ProcessLookupError):
            for thread in process.threads():
                os.sched_setaffinity(thread.id, {core})


def cpu_seconds(*pids: int) -> float:
    total = 0.0
    for process in family(pids):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def percentiles(seconds: Sequence[float]) -> Figures:
    ordered = sorted(seconds)
    return {f"p{p} ms": round(1000 * ordered[len(ordered) * p // 100], 2) for p in (50, 99)}


async def timed(times: int, act: Callable[[int], Awaitable[object]]) -> Figures:
    seconds = []
    for number in range(times):
        started = time.perf_counter()
        await act(number)
        seconds.append(time.perf_counter() - started)
    return percentiles(seconds)


async def many(count: int, act: Callable[[int], Awaitable[Any]], at_once: int = 20) -> list[Any]:
    limit = asyncio.Semaphore(at_once)

    async def one(number: int) -> Any:
        async with limit:
            return await act(number)

    return await asyncio.gather(*map(one, range(count)))


@dataclass
class Bench:
    """An empty store, and whatever has been started on it."""

    place: Path | str
    folder: Path
    http: aiohttp.ClientSession
    closing: AsyncExitStack
    pids: list[int]

    @property
    def flags(self) -> list[object]:
        return ["--data" if isinstance(self.place, Path) else "--database", self.place]

    async def start(self, *arguments: object) -> Server:
        server = Server(*arguments, "--port", 0, "--rooms-per-minute", 0, *self.flags)
        self.closing.push_async_callback(server.kill)
        await server.start()
        pin(server.process.pid)
        return server

    async def serve(self, *flags: object) -> tuple[Server, Site]:
        server = await self.start("serve", *flags)
        return server, Site(self.http, server.url)


@asynccontextmanager
async def bench(store: StoreName) -> AsyncIterator[Bench]:
    async with AsyncExitStack() as closing:
        folder = Path(closing.enter_context(tempfile.TemporaryDirectory()))
        place: Path | str = folder / "data"
        pids = []
        if store != "sqlite":
            postgres = closing.enter_context(PrivatePostgres())
            place, pids = postgres.url, [postgres.pid]
            pin(postgres.pid)
        if store == "slow postgres":
            with psycopg.connect(str(place), autocommit=True) as connection:
                connection.execute("ALTER ROLE popejoan SET commit_delay = 2000")
                connection.execute("ALTER ROLE popejoan SET commit_siblings = 0")
        connector = aiohttp.TCPConnector(limit=0)
        http = await closing.enter_async_context(aiohttp.ClientSession(connector=connector))
        yield Bench(place, folder, http, closing, pids)
