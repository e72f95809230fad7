"""`popejoan verify --key` on one core, and rebuilding a table from the store."""

import random
import subprocess
import time
from collections.abc import AsyncIterator
from pathlib import Path

import psutil

from benchmarks.calls import STORES
from benchmarks.harness import Figures, bench, timed
from popejoan.audit.signing import HostKey, new_private_key, signed_log
from popejoan.log.events import Entry, at_a_table
from popejoan.rules import open_room
from popejoan.store import Store, open_store
from popejoan_table.domain.fold import rebuild
from tests.support.hands import Sitting
from tests.support.processes import POPEJOAN


def _verify(place: Path, key: str) -> Figures:
    started = time.perf_counter()
    command = [POPEJOAN, "verify", "--key", key, place]
    process, resident = psutil.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        resident = process.memory_info().rss or resident
        time.sleep(0.01)
    assert process.returncode == 0
    return {
        "s": round(time.perf_counter() - started, 2),
        "resident MiB at the end": resident // 2**20,
    }


async def _rebuild(store: Store) -> None:
    rebuild(await store.read("table"))


async def audit() -> AsyncIterator[Figures]:
    chance, events = random.Random(0), 0
    key = HostKey(new_private_key())
    async with bench("sqlite") as at:
        for number in range(1, 1001):
            opened = at_a_table(
                open_room(f"{number:024x}", "pope-joan", 4, chance.randbytes(32).hex())
            )
            match = Sitting(opened).seat_all().play_match(chance.choice)
            log = [Entry("", n, 1_800_000_000_000 + n, e) for n, e in enumerate(match.events, 1)]
            (at.folder / f"{number}.jsonl").write_bytes(signed_log(log, key))
            events += len(match.events)
            if match.match.hand_number == 10:
                entries = [Entry("table", n, 0, each) for n, each in enumerate(match.events, 1)]
            if number in (1, 100, 1000):
                figures = _verify(at.folder, key.public_key)
                yield {"matches": number, "events a second": round(events / figures["s"])} | figures
    for name in STORES:
        async with bench(name) as at:
            store = open_store(at.place)
            await store.commit(entries)
            figures = await timed(200, lambda _, store=store: _rebuild(store))  # type: ignore[misc]
            yield {"case": f"rebuild ten hands from {name}", "events": len(entries)} | figures
            await store.close()
