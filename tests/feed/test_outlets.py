"""The feed as real processes give it out: to `popejoan feed`, RabbitMQ and Prometheus."""

import asyncio
import json
import re
import subprocess
import sys
from pathlib import Path

import aio_pika
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.support.feeds import milestones, of_table
from tests.support.players import Site, all_play_until, match_over
from tests.support.ports import free_port
from tests.support.processes import run, spawn
from tests.support.rig import eventually
from tests.support.tcp_relay import TcpRelay

ROOT = Path(__file__).parents[2]


async def play_a_match(site):
    room = await site.room(forced="automatic", hands=2, title="Friday")
    await all_play_until(await site.sit_all(room), match_over)
    return room


async def test_items_reach_the_exchange_and_a_follower_through_outages_and_a_kill(
    start, http, postgres_url, broker_url
):
    published = []

    async def receive(message):
        published.append(json.loads(message.body))
        assert message.routing_key == "{type}.{table}".format(**published[-1])

    async with (
        TcpRelay(broker_url) as to_broker,
        TcpRelay(postgres_url) as to_database,
        await aio_pika.connect(broker_url) as consumer,
    ):
        flags = ["--port", 0, "--database", postgres_url, "--broker", to_broker.url]
        servers = await asyncio.gather(start("serve", *flags), start("table", *flags))
        sites = [Site(http, servers[0].url, server.url) for server in servers]
        following = await spawn("feed", "--follow", "--database", to_database.url)
        try:
            channel = await consumer.channel()
            queue = await channel.declare_queue(exclusive=True)
            await queue.bind(
                await channel.declare_exchange("popejoan.feed", "topic", durable=True), "#"
            )
            await queue.consume(receive, no_ack=True)
            rooms = await asyncio.gather(*map(play_a_match, sites))
            followed = [json.loads(await following.stdout.readline())]

            to_broker.cut()
            to_database.cut()
            rooms += await asyncio.gather(*map(play_a_match, sites))
            assert b"Waiting for it" in await following.stderr.readline()
            await servers[1].kill()
            await to_broker.restore()
            await to_database.restore()

            _, out, _ = await run("feed", "--database", postgres_url)
            items = list(map(json.loads, out.splitlines()))
            while len(followed) < len(items):
                followed.append(json.loads(await following.stdout.readline()))
        finally:
            following.kill()
            await following.wait()
        await eventually(lambda: items[-1] in published)

    assert followed == items
    assert list({item["cursor"]: item for item in published}.values()) == items
    for room in rooms:
        assert of_table(items, room["table"]) == milestones(await sites[0].log(room))
    status, out, _ = await run("feed", "--after", items[-2]["cursor"], "--database", postgres_url)
    assert (status, json.loads(out)) == (0, items[-1])


async def test_the_example_posts_results_and_the_metrics_count_them(
    start, http, tmp_path, broker_url
):
    posts = []

    async def webhook(request):
        posts.append((request.headers["Idempotency-Key"], await request.json()))
        return web.Response(status=503 if len(posts) == 1 else 204)

    app = web.Application()
    app.router.add_post("/hook", webhook)
    metrics_port = free_port()
    flags = ("--data", tmp_path, "--broker", broker_url, "--metrics-port", metrics_port)
    site = Site(http, (await start("serve", "--port", 0, *flags)).url)
    async with TestServer(app) as receiver:
        arguments = (ROOT / "examples/webhook.py", broker_url, site.url, receiver.make_url("/hook"))
        example = await spawn(*arguments, command=sys.executable)
        try:
            assert await example.stdout.readline() == b"Waiting for results.\n"
            room = await play_a_match(site)
            await eventually(lambda: len(posts) == 2)
        finally:
            example.kill()
            await example.wait()
    key, result = posts[1]
    summary = await site.summary(room)
    assert (key, result["title"]) == (room["table"], "Friday")
    assert result["scores"] == dict(zip(["North", "East", "South"], summary["scores"], strict=True))

    await site.computer_table()
    await site.summary({"table": "none"})
    await (await site.join(room)).refused("say", text="hello")
    metrics = await (await http.get(f"http://127.0.0.1:{metrics_port}/metrics")).text()
    for line in (
        "popejoan_rooms_opened_total 1.0",
        "popejoan_matches_finished_total 1.0",
        'popejoan_refusals_total{code="unknown_table"} 1.0',
        'popejoan_refusals_total{code="not_allowed"} 1.0',
        'popejoan_feed_lag_seconds{follower="exchange"}',
    ):
        assert line in metrics
    alerts = (ROOT / "deploy/prometheus/alerts.yml").read_text()
    for name in re.findall(r"popejoan_\w+", alerts):
        assert re.search(rf"^(# TYPE )?{name}\b", metrics, re.MULTILINE), name


def test_the_alert_rules_fire_when_they_should_and_not_otherwise():
    command = ["promtool", "test", "rules", "alerts.test.yml"]
    done = subprocess.run(command, cwd=ROOT / "deploy/prometheus", capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
