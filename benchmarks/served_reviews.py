"""How long a review takes through its route, from `popejoan serve` on its default limits."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from statistics import median

import aiohttp

from benchmarks.harness import Figures, bench, cpu_seconds, pin
from benchmarks.neighbours import card_seconds, hint_seconds
from popejoan.http.quota import REVIEWS
from popejoan.store import open_store
from tests.support.logs import store_long_table
from tests.support.players import Site, all_play_until, match_over
from tests.support.processes import Server

Table = dict[str, str]


async def served() -> AsyncIterator[Figures]:
    async with bench("sqlite") as at:
        store = open_store(at.place)
        warm, small, large, *tens = [
            {"table": await store_long_table(store, hands)} for hands in (1, 1, 1000, *[10] * 21)
        ]
        await store.close()
        server = await Server("serve", "--port", 0, *at.flags).start()
        at.closing.push_async_callback(server.kill)
        pin(server.process.pid)
        site = Site(at.http, server.url)
        yield {"case": "the first hand since start-up"} | await _timed(site, warm)

        cases = {"one hand": small, "the last ten of 1,000 hands": large}
        cases |= {f"ten hands, {seats} seats": await _match(site, seats) for seats in (4, 8)}
        for case, table in cases.items():
            first = await _timed(site, table)
            await asyncio.sleep(1)
            yield {"case": case} | first | {"again s": (await _timed(site, table))["all s"]}

        club = [await _match(site, 5) for _ in range(8)]
        cpu = cpu_seconds(server.process.pid)
        phones = await asyncio.gather(*(_timed(site, table) for table in club * 5))
        yield {
            "case": "40 people at 8 tables, from one address",
            "median s": median(phone["all s"] for phone in phones),
            "last s": max(phone["all s"] for phone in phones),
            "CPU s": round(cpu_seconds(server.process.pid) - cpu, 1),
        }
        yield {"case": "beside 100 reviews"} | await _beside(site, tens[0], tens[1:])


async def _match(site: Site, seats: int) -> Table:
    room: Table = await site.room(seats, hands=10, forced="automatic")
    await all_play_until(await site.sit_all(room), match_over)
    return room


async def _timed(site: Site, table: Table) -> Figures:
    began, times, size = time.perf_counter(), [], 0
    async with site.http.get(f"{site.table_url(table)}/review", read_bufsize=2**20) as response:
        async for text in response.content:
            line, size = json.loads(text), size + len(text)
            if line["hands"]:
                times.append(round(time.perf_counter() - began, 3))
    assert line["status"] == "done", line["status"]
    return {"first hand s": times[0], "all s": times[-1], "KB": size // 1000}


async def _beside(site: Site, own: Table, others: list[Table]) -> Figures:
    """Another address asks for as many reviews as it may."""
    learner = await site.sit(await site.computer_table(seed=43), 0)

    async def play() -> Figures:
        hint = median([await hint_seconds(learner) for _ in range(3)])
        card = median(await card_seconds(site, 1))
        return {"hint ms": round(1000 * hint), "card ms": round(1000 * card, 2)}

    idle = await play()
    connector = aiohttp.TCPConnector(local_addr=("127.0.0.2", 0), limit=0)
    async with aiohttp.ClientSession(connector=connector) as http:
        tables = others * (REVIEWS // len(others))
        load = [asyncio.create_task(_timed(Site(http, site.url), table)) for table in tables]
        await asyncio.sleep(1)
        figures = {"idle": idle, "busy": await play()} | await _timed(site, own)
        assert not all(task.done() for task in load), "the load ended early"
        for task in load:
            task.cancel()
        await asyncio.gather(*load, return_exceptions=True)
    return figures
