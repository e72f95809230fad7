"""What the feed costs a card, and how soon its items arrive.

Runs differ by more than the cost, so it cannot be had by subtraction. Instead the relay is given a
process and database sessions of its own, whose CPU time is counted beside the table service's.
"""

import asyncio
import sys
import time
from collections.abc import AsyncIterator
from contextlib import nullcontext
from unittest.mock import patch

import aio_pika
import orjson
import psycopg
import uvloop
from aio_pika.abc import AbstractIncomingMessage

from benchmarks.harness import Bench, Figures, bench, cpu_seconds, percentiles, pin
from benchmarks.load import WARM_UP_SECONDS, Load
from popejoan.feed import Feed
from popejoan.feed.exchange import Exchange
from popejoan.feed.items import EXCHANGE
from popejoan.feed.relay import relaying
from popejoan.store import open_store
from popejoan.store.schema import MILESTONES
from popejoan_cli.main import main
from tests.support.players import Site
from tests.support.processes import Server, spawn
from tests.support.servers import PrivateRabbitMQ


async def delay_and_cost() -> AsyncIterator[Figures]:
    with PrivateRabbitMQ() as broker:
        for store in ("sqlite", "postgres"):
            async with bench(store) as at:
                yield {"store": store} | await _delays(at, broker.url)
        for forced in ("manual", "automatic"):
            for url in (None, broker.url):
                async with bench("postgres") as at:
                    yield {"forced": forced, "broker": bool(url)} | await _cost(at, forced, url)


async def _delays(at: Bench, broker: str) -> Figures:
    """From an event's own time until a follower has it, with 100 rooms flat out."""
    server, site = await at.serve("--broker", broker)
    delays: dict[str, list[float]] = {"feed --follow": [], "exchange": []}

    def arrived(where: str, item: bytes) -> None:
        if (made := orjson.loads(item)["at"] / 1000) > started + WARM_UP_SECONDS:
            delays[where].append(time.time() - made)

    async def receive(message: AbstractIncomingMessage) -> None:
        arrived("exchange", message.body)

    async def read() -> None:
        async for line in following.stdout:
            arrived("feed --follow", line)

    following = await spawn("feed", "--follow", *at.flags)
    reading = asyncio.create_task(read())
    async with await aio_pika.connect(broker) as connection:
        channel = await connection.channel()
        queue = await channel.declare_queue(exclusive=True)
        await queue.bind(await channel.declare_exchange(EXCHANGE, "topic", durable=True), "#")
        await queue.consume(receive, no_ack=True)
        started = time.time()
        await Load([site], seats=4).measure(100, [server.process.pid])
    following.kill()
    await reading
    return {
        where: percentiles(seconds) | {"worst ms": round(1000 * max(seconds))}
        for where, seconds in delays.items()
    }


async def _cost(at: Bench, forced: str, broker: str | None) -> Figures:
    flags = ("--port", 0, "--rooms-per-minute", 0, *at.flags)
    server = Server("-m", __spec__.name, "serve", *flags, command=sys.executable)
    at.closing.push_async_callback(server.kill)
    await server.start()
    url = f"{at.place}?application_name=relay"
    relay = await spawn("-m", __spec__.name, url, *filter(None, [broker]), command=sys.executable)
    at.closing.callback(relay.kill)
    await relay.stdout.readline()
    pin(server.process.pid, relay.pid)

    with psycopg.connect(str(at.place), autocommit=True) as database:

        def spent() -> tuple[float, float]:
            sql = "SELECT pid FROM pg_stat_activity WHERE application_name = 'relay'"
            sessions = [pid for (pid,) in database.execute(sql)]
            return cpu_seconds(relay.pid, *sessions), cpu_seconds(server.process.pid, *at.pids)

        def items() -> int:
            [(count,)] = database.execute(
                "SELECT (SELECT count(*) FROM outbox) + (SELECT count(*) FROM feed)"
            )
            return int(count)

        before, seconds = spent(), 20
        with patch("benchmarks.load.MEASURED_SECONDS", seconds):
            load = Load([Site(at.http, server.url)], seats=4, forced=forced)
            await load.measure(100, [server.process.pid])
        relaying_, all_else = (now - then for now, then in zip(spent(), before, strict=True))
        count = items()
        outbox = count * _seconds_to_put_in_the_outbox(database)
    return {
        "items": count,
        "µs an item": round(1e6 * (relaying_ + outbox) / count),
        "% of a card": round(100 * (relaying_ + outbox) / all_else, 1),
    }


def _seconds_to_put_in_the_outbox(database: psycopg.Connection[tuple[object, ...]]) -> float:
    """The trigger's part: commits of 50 events, with 3 milestones among them and with none."""
    seconds = dict.fromkeys([MILESTONES[0], "played"], 0.0)
    database.execute("INSERT INTO tables SELECT n, 'room' FROM generate_series(1, 50) AS n")
    database.execute("SET synchronous_commit = off")
    sql = """INSERT INTO stored_events
        SELECT id, %s, CASE WHEN id <= 3 THEN %s ELSE 'played' END, '{}'
        FROM generate_series(1, 50) AS id"""
    for n, topic in enumerate([*seconds] * 500, 1):
        started = time.perf_counter()
        database.execute(sql, [n, topic])
        seconds[topic] += time.perf_counter() - started
    return (seconds[MILESTONES[0]] - seconds["played"]) / (500 * 3)


async def _relay_alone(database: str, broker: str | None = None) -> None:
    async with relaying(Feed(open_store(database)), Exchange(broker) if broker else None):
        print("Relaying.", flush=True)
        await asyncio.Event().wait()


if __name__ == "__main__":
    if sys.argv[1] == "serve":
        with patch("popejoan_cli.server.wiring.relaying", lambda *_: nullcontext()):
            main()
    uvloop.run(_relay_alone(*sys.argv[1:]))
