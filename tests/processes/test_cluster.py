"""Several processes behind nginx."""

import asyncio
import json
import re
import shutil
import signal

import aiohttp
import pytest
from yarl import URL

from tests.chaos import chaos
from tests.support import cluster as cluster_module
from tests.support.cluster import NGINX, Cluster
from tests.support.players import Site, all_play_until, hands_over
from tests.support.reconnecting_players import ReconnectingPlayer
from tests.support.rig import eventually
from tests.support.servers import NO_BROKER, PASSWORD
from tests.support.tcp_relay import TcpRelay


async def status_of(http, url):
    async with http.get(url) as response:
        return response.status


async def until_status(http, url, status):
    while await status_of(http, url) != status:  # noqa: ASYNC110
        await asyncio.sleep(0.05)


async def metrics_of(http, server):
    async with http.get(f"{server.url}/metrics") as response:
        lines = (await response.text()).splitlines()
    return {name: float(value) for name, value in (x.rsplit(" ", 1) for x in lines if x[0] != "#")}


@pytest.mark.timeout(400)
async def test_a_little_of_every_kind_of_chaos_loses_nothing():
    report = await chaos(rooms=10, faults=18, seed=1, think=0.02, pause=0.3, settle=0)
    assert len(report["faults"]) == 18
    assert report["matches finished and verified"] >= 10
    assert report["matches finished after a restore and a rollback by snapshot"] == 10
    assert report["errors logged"] == []


def test_nginx_zones_hold_the_eight_pages_that_it_demands_where_a_page_is_64_kib():
    sizes = re.findall(r"zone \w+ (\d+)([km]);", (NGINX / "nginx.conf").read_text())
    assert min(int(number) * {"k": 1, "m": 1024}[unit] for number, unit in sizes) >= 8 * 64


async def test_each_table_is_routed_to_one_process_and_metrics_stay_private(
    tmp_path, postgres_url, broker_url, http
):
    async with Cluster(tmp_path, postgres_url, broker_url, bots=0).running() as cluster:
        site = Site(http, cluster.url)
        rooms = [await site.room(computers=1) for _ in range(24)]
        players = [await site.sit_all(room) for room in rooms]
        await asyncio.gather(*(site.summary(room) for room in rooms))
        one, other = [await metrics_of(http, table) for table in cluster.tables]
        assert one["popejoan_tables"] + other["popejoan_tables"] == 24
        assert one["popejoan_sockets"] == 2 * one["popejoan_tables"]
        assert one["popejoan_commit_tables_sum"] == one["popejoan_sockets"]
        assert min(one["popejoan_tables"], other["popejoan_tables"]) > 0
        for path in ("/metrics", "/%6detrics", "//metrics", "/api/tables/../../metrics"):
            assert await status_of(http, URL(cluster.url + path, encoded=True)) == 404

        # As from another proxy in front, on the same machine.
        outer = {"Host": "cards.example", "X-Forwarded-Proto": "https"}
        outer["X-Forwarded-For"] = "192.0.2.1"
        async with http.get(f"{cluster.url}/api/lobby", headers=outer) as response:
            assert (await response.json())["site"] == "https://cards.example"
        assert "--trusted-proxies" not in await cluster.lobbies[0].stop()

        for table in cluster.tables:
            await table.kill()
        assert (await site.summary(rooms[0]))["code"] == "unavailable"
        assert players


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
async def test_when_a_process_dies_or_freezes_its_tables_go_on_elsewhere(
    tmp_path, postgres_url, http, fault
):
    async with Cluster(tmp_path, postgres_url, NO_BROKER, bots=0).running() as cluster:
        site = Site(http, cluster.url)
        rooms = [await site.room() for _ in range(12)]
        seated = [await site.sit_all(room) for room in rooms]
        cluster.tables[0].process.send_signal(fault)
        for room, players in zip(rooms, seated, strict=True):
            await all_play_until([await site.rejoin(room, p) for p in players], hands_over(1))


async def test_seats_on_two_processes_with_no_broker_share_one_history(start, http, postgres_url):
    settings = ["--port", 0, "--database", postgres_url, "--broker", NO_BROKER]
    lobby, *tables = await asyncio.gather(
        *(start(s, *settings) for s in ("lobby", "table", "table"))
    )
    sites = [Site(http, lobby.url, table.url) for table in tables]
    room = await sites[0].room()
    players = [ReconnectingPlayer(sites[seat % 2], room, seat) for seat in range(3)]
    playing = asyncio.gather(*(player.play_match() for player in players))

    def seats_that_have_played():
        return {event["seat"] for event in players[1].events if event["type"] == "played"}

    await eventually(lambda: {1} < seats_that_have_played(), seconds=60)
    players[1].link = players[0].link  # As the proxy does, at the next reconnection.
    await playing
    assert len({json.dumps([e.get("card") for e in player.events]) for player in players}) == 1


async def test_services_start_before_their_servers_and_outlive_them(
    start, http, postgres_url, broker_url
):
    async with TcpRelay(postgres_url) as database, TcpRelay(broker_url) as broker:
        database.cut()
        broker.cut()
        settings = ["--port", 0, "--database", database.url, "--broker", broker.url]
        lobby, table, bots = all_ = await asyncio.gather(
            *(start(service, *settings) for service in ("lobby", "table", "bots"))
        )
        for server in all_:
            assert await status_of(http, f"{server.url}/livez") == 200
            assert await status_of(http, f"{server.url}/healthz") == 503

        await database.restore()
        await until_status(http, f"{table.url}/healthz", 200)
        site = Site(http, lobby.url, table.url)
        room = await site.room(computers=2)
        player = ReconnectingPlayer(site, room, 0, think=lambda: 0.01)
        playing = asyncio.ensure_future(player.play_match())
        while (await metrics_of(http, table))["popejoan_oldest_computer_turn_seconds"] < 1:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        await broker.restore()

        await eventually(lambda: len(player.events) > 40)
        database.cut()
        await until_status(http, f"{table.url}/healthz", 503)
        assert (await site.summary(room))["code"] == "unavailable"
        assert not playing.done()
        await database.restore()
        await playing

        logs = [await server.stop() for server in (lobby, table, bots)]
    assert PASSWORD not in "".join(logs)
    assert room["table"] not in "".join(logs)
    for log in logs:
        assert all(line.startswith("{") for line in log.splitlines()), log
        lines = [json.loads(line) for line in log.splitlines()]
        assert "Waiting for it" in lines[0]["message"]
        assert {line["level"] for line in lines} <= {"info", "warning"}


async def test_nginx_limits_the_connections_of_each_address_apart(
    tmp_path, postgres_url, http, monkeypatch
):
    deployed = shutil.copytree(cluster_module.NGINX, tmp_path / "deployed")
    host = deployed / "host.conf"
    host.write_text(host.read_text().replace("visitors 4000", "visitors 2"))
    monkeypatch.setattr(cluster_module, "NGINX", deployed)
    elsewhere = aiohttp.TCPConnector(local_addr=("127.0.0.2", 0))
    async with (
        Cluster(tmp_path, postgres_url, NO_BROKER, tables=1, bots=0).running() as cluster,
        aiohttp.ClientSession(connector=elsewhere) as other,
    ):
        site = Site(http, cluster.url)
        room = await site.room()
        players = [await site.sit(room, seat) for seat in (0, 1)]
        assert (await site.summary(room))["code"] == "too_many_requests"
        players.append(await Site(other, cluster.url).sit(room, 2))
        await all_play_until(players, hands_over(1))
