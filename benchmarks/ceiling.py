"""What a card costs PostgreSQL itself, when several table services write to one server."""

import asyncio
import json
from collections.abc import AsyncIterator
from functools import partial
from typing import Any, NamedTuple

import psycopg
from yarl import URL

from benchmarks.calls import a_match
from benchmarks.harness import LOAD_CORE, Bench, Figures, bench, cpu_seconds, many, pin
from benchmarks.peers import Case, install, start_load
from popejoan.durations import SECOND
from popejoan.store import open_store
from popejoan.store.postgres import execute_on
from popejoan_table.live.balancer import BALANCE_EVERY

CASES = [(1, 3000), (4, 750), (8, 375)]
"""Processes, and the rooms of each. Smaller processes make smaller commits, which cost more."""
SECONDS = 30
PACKED_MATCHES = 500


class Used(NamedTuple):
    cpu: float
    log: int
    disk: int
    commits: int


def _run(at: Bench, statement: str) -> list[Any]:
    with psycopg.connect(str(at.place), autocommit=True) as server:
        return list(execute_on(server, statement))


def _used(at: Bench) -> Used:
    [(log, disk, commits)] = _run(
        at,
        """SELECT pg_current_wal_lsn() - '0/0', pg_database_size(current_database()),
                  pg_snapshot_xmax(pg_current_snapshot())::text""",
    )
    return Used(cpu_seconds(*at.pids), int(log), disk, int(commits))


def _since(before: Used, at: Bench) -> Used:
    return Used._make(now - then for now, then in zip(_used(at), before, strict=True))


async def for_each_card() -> AsyncIterator[Figures]:
    await install()
    for processes, rooms in CASES:
        async with bench("postgres") as at:
            yield {"processes": processes, "rooms": processes * rooms} | await _play(
                at, processes, Case(rooms, 1000, SECONDS, "manual")
            )
    async with bench("postgres") as at:
        yield {"case": "packing, a day later"} | await _pack(at)


async def _play(at: Bench, processes: int, case: Case) -> Figures:
    """PostgreSQL has a core to itself, as it would have a machine."""
    servers, sites = zip(*[await at.serve() for _ in range(processes)], strict=True)
    # A process's first socket makes the others move their rooms, and the load cannot rejoin.
    await asyncio.gather(*(a_match(site, 0) for site in sites))
    await asyncio.sleep(3 * BALANCE_EVERY / SECOND)
    pin(*(each.process.pid for each in servers), core=LOAD_CORE)
    loads = await asyncio.gather(
        *(start_load(at, "popejoan", URL(each.url).port, case) for each in servers)
    )
    # After a checkpoint each page is logged whole, so this one counts the log at its largest.
    _run(at, "CHECKPOINT")
    before = _used(at)
    cards = sum([json.loads(await each.readline())["cards"] for each in loads])
    used = _since(before, at)
    return {
        "cards a second": round(cards / SECONDS),
        "cards a commit": round(cards / used.commits, 1),
        "CPU µs a card": round(1e6 * used.cpu / cards),
        "log bytes a card": used.log // cards,
        "disk bytes a card": used.disk // cards,
    }


async def _pack(at: Bench) -> Figures:
    server, site = await at.serve()
    rooms = await many(PACKED_MATCHES, partial(a_match, site))
    await server.stop()
    [(cards,)] = _run(at, "SELECT count(*) FROM stored_events WHERE topic = 'played'")
    _run(at, "CHECKPOINT")
    store, before = open_store(at.place), _used(at)
    for room in rooms:
        await store.pack(room["table"])
    _run(at, "VACUUM stored_events")
    used = _since(before, at)
    await store.close()
    return {
        "cards a match": cards // len(rooms),
        "CPU µs a card": round(1e6 * used.cpu / cards),
        "log bytes a card": used.log // cards,
    }
