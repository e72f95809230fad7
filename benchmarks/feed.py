"""What the feed costs a card, and how soon its items arrive."""

import asyncio
import time
from collections.abc import AsyncIterator

import aio_pika
import orjson
import psycopg
from aio_pika.abc import AbstractIncomingMessage

from benchmarks.harness import Bench, Figures, bench, percentiles
from benchmarks.load import WARM_UP_SECONDS, Load
from popejoan.feed.items import EXCHANGE
from tests.support.processes import spawn
from tests.support.servers import PrivateRabbitMQ


async def delay_and_cost() -> AsyncIterator[Figures]:
    with PrivateRabbitMQ() as broker:
        for store in ("sqlite", "postgres"):
            async with bench(store) as at:
                yield {"store": store} | await _delays(at, broker.url)
        for forced in ("manual", "automatic"):
            for flags in ([], ["--broker", broker.url]):
                yield {"forced": forced, "broker": bool(flags)} | await _cost(forced, flags)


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


async def _cost(forced: str, flags: list[str]) -> Figures:
    """Two servers share a core, one with a feed and one without.

    They run at once, because runs that follow one another differ by more than the cost.
    """
    async with bench("postgres") as fed, bench("postgres") as unfed:
        servers = [(at, *await at.serve(*flags)) for at in (fed, unfed)]
        _stop_filling_the_outbox(str(unfed.place))
        runs = (
            Load([site], seats=4, forced=forced).measure(100, [server.process.pid, *at.pids], 30)
            for at, server, site in servers
        )
        with_feed, without = (run["cards a CPU-second"] for run in await asyncio.gather(*runs))
    return {"% added to a card": round(100 * (without / with_feed - 1), 1)}


def _stop_filling_the_outbox(url: str) -> None:
    with psycopg.connect(url, autocommit=True) as database:
        [(trigger,)] = database.execute("SELECT pg_get_functiondef('follow_on'::regproc)")
        before, after = trigger.split("ELSIF any_milestone")
        database.execute(f"{before}ELSIF false{after}")
