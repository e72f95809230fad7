"""What an operator sees of a cluster: the dashboard's queries, and the line about a slow card."""

import asyncio
import json
import math
import re
import signal
from contextlib import asynccontextmanager, suppress

import aiohttp
import psycopg
import pytest

from tests.support.cluster import NGINX, Cluster
from tests.support.players import Site, hands_over
from tests.support.ports import free_port
from tests.support.processes import spawn
from tests.support.rig import eventually
from tests.support.system import program

DASHBOARD = json.loads((NGINX.parent / "prometheus/dashboard.json").read_text())
SLOW_INSERTS = """
    CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN PERFORM pg_sleep(2); RETURN NULL; END';
    CREATE TRIGGER slow AFTER INSERT ON stored_events EXECUTE FUNCTION slow()"""


@asynccontextmanager
async def prometheus(folder, services):
    targets = [{"targets": [each.url.removeprefix("http://") for each in services]}]
    job = {"job_name": "popejoan", "scrape_interval": "500ms", "static_configs": targets}
    (folder / "prometheus.yml").write_text(json.dumps({"scrape_configs": [job]}))
    address = f"127.0.0.1:{free_port()}"
    process = await spawn(
        f"--config.file={folder / 'prometheus.yml'}",
        f"--storage.tsdb.path={folder / 'series'}",
        f"--web.listen-address={address}",
        "--log.level=error",
        command=program("prometheus"),
    )
    try:
        yield f"http://{address}/api/v1/query"
    finally:
        process.kill()
        await process.communicate()


async def has_data(http, url, query):
    with suppress(aiohttp.ClientError):  # It may still be starting.
        async with http.get(url, params={"query": query.replace("$__rate_interval", "5m")}) as got:
            assert got.status in (200, 503), await got.text()
            series = (await got.json())["data"]["result"]
            return any(math.isfinite(float(each["value"][1])) for each in series)
    return False


async def test_every_query_of_the_dashboard_has_data_from_a_cluster_in_play(
    tmp_path, postgres_url, broker_url, http
):
    queries = {target["expr"] for panel in DASHBOARD["panels"] for target in panel["targets"]}
    async with (
        Cluster(tmp_path, postgres_url, broker_url, bots=1).running() as cluster,
        prometheus(tmp_path, cluster.services) as url,
        asyncio.timeout(120),
    ):
        site = Site(http, cluster.url)
        while queries:
            player = await site.sit(await site.room(computers=2, pace=0), 0)
            await player.play_until(hands_over(1))
            assert await player.refused("play", turn=0, card="9D") == "stale_turn"
            await asyncio.sleep(0.5)
            queries = {query for query in queries if not await has_data(http, url, query)}
        assert not await has_data(http, url, "popejoan_no_such_metric")


@pytest.mark.parametrize("slow", ["the loop", "a commit", "a worker"])
async def test_one_line_says_where_a_slow_card_waited(slow, postgres_url, broker_url, http, start):
    env = {"POPEJOAN_DATABASE": postgres_url, "POPEJOAN_BROKER": broker_url}
    lobby, table = await asyncio.gather(
        *(start(s, "--port", 0, env=env) for s in ("lobby", "table"))
    )
    site = Site(http, lobby.url, table.url)
    if slow == "a worker":
        player = await site.sit(await site.room(computers=2, pace=0), 0)
        playing = asyncio.create_task(player.play_until(hands_over(1)))
        await asyncio.sleep(3.5)
        await start("bots", env=env)
        await playing
    else:
        player = await site.sit(await site.room(), 0)
        if slow == "a commit":
            with psycopg.connect(postgres_url) as host:
                host.execute(SLOW_INSERTS)
        for _ in range(2):
            if slow == "the loop":
                table.process.send_signal(signal.SIGSTOP)
                await player.send("say", text="Hello")
                await asyncio.sleep(2)
                table.process.send_signal(signal.SIGCONT)
            await player.do("say", text="Hello")
    await eventually(lambda: table.slow_cards)
    await table.stop()
    [line] = table.slow_cards
    waits = {cause: float(seconds) for cause, seconds in re.findall(r"(\w+ \w+) ([\d.]+) s", line)}
    assert max(waits, key=waits.get) == slow
