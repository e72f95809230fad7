"""Single calls, on a quiet server."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import psycopg
from playwright.async_api import async_playwright

from benchmarks.harness import Bench, Figures, StoreName, bench, many, timed
from popejoan.runtime.clock import SystemClock
from popejoan.store import open_store
from popejoan.store.database import Database
from popejoan.store.postgres import PostgresDatabase
from popejoan.store.sqlite import FILE_NAME, SQLiteDatabase
from tests.support.players import Site, all_play_until, match_over
from tests.support.processes import run
from tests.support.system import chromium

STORES: tuple[StoreName, ...] = ("sqlite", "postgres")
OVERDUE = 200


async def finished_room(site: Site, seats: int) -> Figures:
    room: Figures = await site.room(seats)
    await all_play_until(await site.sit_all(room), match_over)
    return room


async def each_call() -> AsyncIterator[Figures]:
    for store in STORES:
        async with bench(store) as at:
            for call, figures in (await _time_calls(at)).items():
                yield {"store": store, "call": call} | figures


async def _time_calls(at: Bench) -> dict[str, Figures]:
    _, site = await at.serve()
    played, rooms = await finished_room(site, 4), [await site.room(4) for _ in range(200)]

    async def fetch(url: str, body: bytes | None = None) -> bytes:
        async with at.http.request("POST" if body else "GET", url, data=body) as response:
            response.raise_for_status()
            return await response.read()

    log = await fetch(f"{site.table_url(played)}/log")
    return {
        "open a room": await timed(200, lambda _: site.room(4)),
        "sit down": await timed(200, lambda n: site.sit(rooms[n], 0)),
        "join after a whole match": await timed(100, lambda _: site.join(played)),
        "a summary": await timed(200, lambda _: site.summary(played)),
        "a list of 30 rooms": await timed(
            20, lambda _: asyncio.gather(*map(site.summary, rooms[:30]))
        ),
        "a match's log": await timed(100, lambda _: fetch(f"{site.table_url(played)}/log")),
        "audit for a replay": await timed(50, lambda _: fetch(f"{site.url}/api/audits", log)),
        "a QR code": await timed(
            50, lambda _: fetch(f"{site.url}/api/qr", b'{"text": "%s"}' % (b"x" * 100))
        ),
    }


async def store_size() -> AsyncIterator[Figures]:
    """The matches are copies of a short one, so that filling the store takes only minutes."""
    for store in STORES:
        for matches in (100, 100_000):
            async with bench(store) as at:
                yield {"store": store, "matches": matches} | await _with_so_many(at, matches)


async def disk() -> AsyncIterator[Figures]:
    """The space that a finished match takes, before and after it is packed."""
    for store in STORES:
        async with bench(store) as at:
            server, site = await at.serve()
            rooms = await many(200, partial(a_match, site))
            await server.stop()
            figures: Figures = {"store": store, "KB a match": _kilobytes(at.place) / len(rooms)}
            opened, started = open_store(at.place), time.perf_counter()
            for room in rooms:
                await opened.pack(room["table"])
            figures["ms to pack"] = round(1000 * (time.perf_counter() - started) / len(rooms), 1)
            await opened.close()
            yield figures | {"KB packed": _kilobytes(at.place) / len(rooms)}


async def a_match(site: Site, _: int) -> Any:
    room = await site.room(seats=4, forced="automatic")
    await all_play_until(await site.sit_all(room), match_over)
    return room


def _kilobytes(place: Path | str) -> int:
    """Without free space, which the database uses again."""
    if isinstance(place, Path):
        with closing(sqlite3.connect(place / FILE_NAME)) as file:
            file.execute("VACUUM")
        return (place / FILE_NAME).stat().st_size // 1000
    with psycopg.connect(place, autocommit=True) as server:
        server.execute("VACUUM FULL stored_events")
        [(size,)] = server.execute("SELECT pg_total_relation_size('stored_events')")
        return int(size) // 1000


async def _with_so_many(at: Bench, matches: int) -> Figures:
    server, site = await at.serve()
    played = [await finished_room(site, 8) for _ in range(10)]
    lengths = {room["table"]: len(await site.log(room)) for room in played}
    template = min(lengths, key=lengths.__getitem__)
    overdue = [await site.room() for _ in range(OVERDUE)]
    await server.stop()
    database = (
        SQLiteDatabase(at.place) if isinstance(at.place, Path) else PostgresDatabase(at.place)
    )
    copy_table(database, template, matches - len(played))
    database.write("DELETE FROM uptime")  # Nothing is swept after an outage as long as that copy.

    started = time.perf_counter()
    await server.start()
    figures: Figures = {
        "events each": lengths[template],
        "start s": round(time.perf_counter() - started, 2),
    }
    figures["join from the store"] = await timed(50, lambda n: site.join({"table": f"{n + 1:024}"}))

    database.write("UPDATE tables SET deadline = 0, kind = 'computer' WHERE status = 'open'")
    await server.stop()
    await server.start()
    started, now = time.perf_counter(), SystemClock().now()
    while database.query("SELECT id FROM tables WHERE deadline <= $1 LIMIT 1", now):  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    figures[f"sweep {len(overdue)} s"] = round(time.perf_counter() - started, 2)
    database.close()

    if matches <= 100:
        started = time.perf_counter()
        await run("export", "--all", *at.flags)
        figures["export all s"] = round(time.perf_counter() - started, 2)
    return figures


def copy_table(database: Database, template: str, copies: int) -> None:
    numbers = (
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < $1)"
    )
    new_id = f"substr('{'0' * 24}', 1 + length(CAST(n AS text))) || CAST(n AS text)"
    database.write(
        f"""{numbers} INSERT INTO tables
        SELECT {new_id}, kind, status, deadline, ended FROM numbers, tables WHERE id = $2""",
        *(copies, template),
    )
    database.write(
        f"""{numbers} INSERT INTO stored_events
        SELECT {new_id}, originator_version, topic, state
        FROM numbers CROSS JOIN stored_events WHERE originator_id = $2 ORDER BY 1, 2""",
        *(copies, template),
    )
    database.write("DELETE FROM outbox")  # A server would have passed these on long ago.
    # PostgreSQL's autovacuum may have begun by now, and holds its lock for longer than we wait.
    database.write("ANALYZE" if isinstance(database, SQLiteDatabase) else "ANALYZE (SKIP_LOCKED)")


async def start_up() -> AsyncIterator[Figures]:
    async with bench("sqlite") as at, async_playwright() as playwright:
        yield {"case": "serve, until it answers"} | await timed(5, lambda _: at.serve())
        _, site = await at.serve()
        browser = await playwright.chromium.launch(executable_path=chromium())
        for network, latency, bytes_a_second in [
            ("loopback", 0, -1),
            ("150 ms, 1.6 Mbit/s", 150, 200_000),
        ]:
            seconds = []
            for _ in range(3):
                page = await browser.new_page()
                await (await page.context.new_cdp_session(page)).send(
                    "Network.emulateNetworkConditions",
                    {
                        "offline": False,
                        "latency": latency,
                        "downloadThroughput": bytes_a_second,
                        "uploadThroughput": -1,
                    },
                )
                await page.goto(f"{site.url}/t/new?seed=43", wait_until="commit")
                playable = "() => document.querySelector('[data-playable]') && performance.now()"
                seconds.append(await (await page.wait_for_function(playable)).json_value() / 1000)
                await page.close()
            yield {
                "case": "first page, until playable",
                "network": network,
                "s": round(sorted(seconds)[1], 2),
            }
        await browser.close()
