"""popejoan beside Colyseus: the same game, load and PostgreSQL, in alternate runs."""

import asyncio
import json
import subprocess
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil
from yarl import URL

from benchmarks.harness import Bench, Figures, bench, cpu_seconds, pin
from tests.support.processes import spawn

FOLDER = Path(__file__).parent
RUNS = 3


class Case(NamedTuple):
    rooms: int
    think_ms: int
    seconds: int
    forced: str


CASES = {
    "100 rooms flat out": Case(100, 0, 10, "manual"),
    "with quick play": Case(100, 0, 10, "automatic"),
    "4,500 rooms at a card a second": Case(4500, 1000, 30, "manual"),
}


async def install() -> None:
    command = ["npm", "ci", "--silent", "--ignore-scripts"]
    await asyncio.to_thread(subprocess.run, command, cwd=FOLDER, check=True)


async def beside_colyseus() -> AsyncIterator[Figures]:
    await install()
    for name, case in CASES.items():
        runs: dict[str, list[Figures]] = {"popejoan": [], "colyseus": []}
        for _ in range(RUNS):
            for server, its_runs in runs.items():
                its_runs.append(await one_run(server, case))
                yield {"case": name, "server": server} | its_runs[-1]
        ours, theirs = (median(run["cards a CPU-second"] for run in each) for each in runs.values())
        yield {"case": name, "ratio of the medians": round(ours / theirs, 2)}


async def one_run(server: str, case: Case) -> Figures:
    async with bench("postgres") as at:
        if server == "popejoan":
            ours, _ = await at.serve()
            pid, port = ours.process.pid, URL(ours.url).port
        else:
            peer, lines = await _node(at, "colyseus.js", at.place, case.forced)
            pid, port = peer, int(await lines.readline())
            pin(pid)
        lines = await start_load(at, server, port, case)
        before = cpu_seconds(pid, *at.pids)
        played = json.loads(await lines.readline())
        return {
            "cards a CPU-second": round(played["cards"] / (cpu_seconds(pid, *at.pids) - before)),
            "cards a second": round(played["cards"] / case.seconds),
            "p50 ms": round(played["p50"], 1),
            "p99 ms": round(played["p99"], 1),
            "MiB": psutil.Process(pid).memory_info().rss // 2**20,
        }


async def start_load(at: Bench, server: str, port: int | None, case: Case) -> asyncio.StreamReader:
    """Returns as the load starts to measure. Its next line has the figures."""
    _, lines = await _node(at, "load.js", server, port, *case)
    assert await lines.readline(), "the load generator failed"
    return lines


async def _node(at: Bench, script: str, *arguments: object) -> tuple[int, asyncio.StreamReader]:
    process = await spawn(
        FOLDER / script, *arguments, command="node", env={"NODE_ENV": "production"}
    )

    async def stop() -> None:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()

    at.closing.push_async_callback(stop)
    return process.pid, process.stdout
