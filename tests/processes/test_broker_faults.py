"""Real servers on a RabbitMQ cluster that loses a node, or runs short of disk."""

import asyncio
import json

import aio_pika
import pytest

from tests.support.health import health, outages, until_health
from tests.support.players import Site, hands_over
from tests.support.replicated import rabbitmq_cluster


@pytest.fixture(scope="module")
def cluster():
    with rabbitmq_cluster() as cluster:
        yield cluster


async def documented_worker(url, level):
    """Knows only the queue's own name and arguments, and answers to `reply_to`."""
    connection = await aio_pika.connect_robust(url, reconnect_interval=0.2)
    channel = await connection.channel(publisher_confirms=False)
    arguments = {"x-message-ttl": 5000, "x-expires": 60000, "x-queue-type": "classic"}
    queue = await channel.declare_queue(
        f"popejoan.turns.{level}", durable=True, arguments=arguments
    )

    async def answer(message):
        asked = json.loads(message.body)
        moves = [
            {"token": turn["token"], "turn": turn["turn"], "card": turn["playable"][0]}
            for turn in asked["turns"]
        ]
        body = json.dumps({"moves": moves}).encode()
        await channel.default_exchange.publish(aio_pika.Message(body), asked["reply_to"])

    await queue.consume(answer, no_ack=True)
    return connection


async def play_a_hand(site, level):
    [player] = await site.sit_all(await site.room(computers=[level] * 2))
    # Too short for a hand in which each card waits to be handed to another level.
    await asyncio.wait_for(player.play_until(hands_over(1), min), 30)
    await player.socket.close()


async def test_play_goes_on_without_the_node_that_holds_the_queues(
    start, http, postgres_url, cluster
):
    first, second = cluster.nodes
    shared = ["--port", 0, "--database", postgres_url]
    # Queues are made on the node that their first consumer is connected to.
    lobby, table, old_worker = await asyncio.gather(
        start("lobby", *shared),
        start("table", *shared, "--broker", cluster.url),
        start("bots", "--port", 0, "--broker", first.url, "--levels", "standard"),
    )
    staying = await start("bots", "--port", 0, "--broker", second.url, "--levels", "standard")
    await old_worker.stop()
    site = Site(http, lobby.url, table.url)
    async with await documented_worker(second.url, "easy"):
        await play_a_hand(site, "standard")

        first.stop()
        await play_a_hand(site, "standard")
        await play_a_hand(site, "easy")  # Its own queue is up, and the table's was lost.
        assert "popejoan.turns.standard is down" in await staying.stop()
        new = await start("bots", "--port", 0, "--broker", cluster.url, "--levels", "standard")
        await play_a_hand(site, "standard")
        for server in (table, new):
            assert await health(http, server) == (200, {"status": "ready"})
        await new.stop()

    await asyncio.to_thread(first.start, keep_data=True)
    async with await documented_worker(second.url, "standard"):
        await play_a_hand(site, "standard")


async def test_a_disk_alarm_shows_in_health_and_is_logged_once(start, http, postgres_url, cluster):
    node = cluster.nodes[1]
    settings = ["--port", 0, "--database", postgres_url, "--broker", node.url]
    lobby, table, worker, stopped = await asyncio.gather(
        *(start(service, *settings) for service in ("lobby", "table", "bots", "bots"))
    )
    await asyncio.to_thread(node.set_disk_alarm, on=True)
    for each in (worker, stopped):
        await until_health(http, each, 503)
    assert "broker" in (await until_health(http, table, 200, warning=True))["warning"]
    await stopped.stop()
    assert stopped.process.returncode == 0

    await asyncio.to_thread(node.set_disk_alarm, on=False)
    await play_a_hand(Site(http, lobby.url, table.url), "standard")
    for server in (table, worker):
        await until_health(http, server, 200)
        began, ended = outages(await server.stop())
        assert ("disk space" in began, ended) == (True, "The broker is available.")
