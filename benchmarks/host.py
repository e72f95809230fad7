"""The host's commands, on a small store and a large one."""

import select
import subprocess
import time
from collections.abc import AsyncIterator
from pathlib import Path

import psutil

from benchmarks.calls import STORES, copy_table
from benchmarks.harness import Bench, Figures, bench
from popejoan.store import open_store
from popejoan.store.postgres import PostgresDatabase
from popejoan.store.sqlite import SQLiteDatabase
from tests.support.players import all_play_until, match_over
from tests.support.processes import POPEJOAN

COMMANDS = [
    "rebuild",
    "tables",
    "tables --json",
    "tables --name nobody",
    "tables --status playing",
    "export --all --format csv",
]


async def commands() -> AsyncIterator[Figures]:
    for store in STORES:
        for matches in (1000, 100_000):
            async with bench(store) as at:
                await _fill(at, matches)
                for command in COMMANDS:
                    case = {"store": store, "matches": matches, "command": command}
                    yield case | _timed(*command.split(), *map(str, at.flags))


async def _fill(at: Bench, matches: int) -> None:
    """With copies of one four-seat match of five hands, packed as it would be after a day."""
    server, site = await at.serve()
    room = await site.room(seats=4, forced="automatic", hands=5)
    await all_play_until(await site.sit_all(room), match_over)
    await server.stop()
    store = open_store(at.place)
    await store.pack(room["table"])
    await store.close()
    is_sqlite = isinstance(at.place, Path)
    database = SQLiteDatabase(Path(at.place)) if is_sqlite else PostgresDatabase(str(at.place))
    # It would refuse a packed row, which stands for many events.
    database.write("DROP TRIGGER follow_on" + ("" if is_sqlite else " ON stored_events"))
    copy_table(database, room["table"], matches - 1)
    database.close()


def _timed(*arguments: str) -> Figures:
    started, peak = time.perf_counter(), 0
    process = psutil.Popen([POPEJOAN, *arguments], stdout=subprocess.PIPE, bufsize=0)
    figures: Figures = {}
    while True:
        peak = max(peak, process.memory_info().rss)
        if select.select([process.stdout], [], [], 0.02)[0]:
            figures.setdefault("first output s", round(time.perf_counter() - started, 2))
            if not process.stdout.read(2**16):
                break
    assert process.wait() == 0
    return figures | {"all s": round(time.perf_counter() - started, 2), "peak MiB": peak // 2**20}
