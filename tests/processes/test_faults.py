import asyncio
import json
import resource
import sqlite3
from contextlib import closing

import ifaddr
import pytest
from yarl import URL

from popejoan_cli.server import addresses as network
from popejoan_cli.server.addresses import home_network_address
from tests.support.logs import assert_in_log
from tests.support.players import Closed, Site, all_play_until, hands_over, match_over, on_turn


@pytest.fixture
async def server(start, tmp_path):
    return await start("serve", "--port", 0, "--data", tmp_path)


@pytest.fixture
def site(http, server):
    return Site(http, server.url)


async def test_a_full_disk_is_an_error_and_play_goes_on_when_there_is_room(server, site, tmp_path):
    room = await site.room()
    players = await site.sit_all(room)
    journal = (tmp_path / "popejoan.sqlite-wal").stat().st_size
    most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (journal + 50_000, most[1]))

    outcomes = await asyncio.gather(
        *(p.play_until(match_over) for p in players), return_exceptions=True
    )
    assert {type(outcome) for outcome in outcomes} == {Closed}
    async with site.http.post(f"{site.url}/api/rooms", json={"seats": 3}) as response:
        assert response.status == 503

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, most)
    players = [await site.rejoin(room, player) for player in players]
    await all_play_until(players, match_over)
    assert_in_log(players[0].events, await site.log(room))
    with closing(sqlite3.connect(tmp_path / "popejoan.sqlite")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


async def test_one_tables_bad_data_touches_no_other_and_puts_no_card_in_the_log(
    server, site, tmp_path
):
    broken, sound = await site.room(), await site.room()
    leader = on_turn(await site.sit_all(broken))
    await leader.play()
    await server.stop()
    with closing(sqlite3.connect(tmp_path / "popejoan.sqlite")) as database, database:
        nonsense = json.dumps({"at": 0, "reason": "9D"}).encode()
        database.execute(
            "UPDATE stored_events SET topic = 'stopped', state = ? WHERE topic = 'played'",
            [nonsense],
        )
    await server.start()

    assert (await site.summary(broken))["code"] == "server_fault"
    await all_play_until(await site.sit_all(sound), hands_over(1))
    [line] = (await server.stop()).splitlines()
    assert "9D" not in line
    assert (
        json.loads(line).items()
        >= {"error": "ValidationError", "table": broken["table"][:8]}.items()
    )


@pytest.mark.parametrize(
    "request_",
    [
        "GET /api/lobby HTTP/1.1\r\nHost: xn--\r\n\r\n",
        "GET /api/tables/{table}/ws HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\n"
        "Connection: upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: é\r\n\r\n",
        "NONSENSE\r\n\r\n",
    ],
    ids=["host", "socket key", "not HTTP"],
)
async def test_a_malformed_header_is_refused_and_is_no_fault_of_the_servers(server, site, request_):
    room = await site.room()
    reader, writer = await asyncio.open_connection("127.0.0.1", URL(site.url).port)
    writer.write(request_.format(**room).encode())
    assert b" 400 " in await reader.readline()
    writer.close()
    assert await server.stop() == ""


@pytest.mark.parametrize(
    ("addresses", "chosen"),
    [
        (["127.0.0.1", "172.17.0.1", "192.168.1.20", "10.8.0.2"], "192.168.1.20"),
        (["172.17.0.1", ("fe80::1", 0, 2), "169.254.3.3", "10.0.0.7"], "10.0.0.7"),
        (["127.0.0.1"], None),
    ],
)
def test_links_use_the_default_route_or_else_the_likeliest_address(monkeypatch, addresses, chosen):
    monkeypatch.setattr(
        network, "_OFF_THE_NETWORK", "255.255.255.255"
    )  # Refused, as with no route.
    adapter = ifaddr.Adapter("", "", [ifaddr.IP(address, 24, "") for address in addresses])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert home_network_address("0.0.0.0") == chosen
    assert home_network_address("127.0.0.1") is None
    monkeypatch.setattr(network, "_OFF_THE_NETWORK", "127.0.0.1")  # The one route that all have.
    assert home_network_address("0.0.0.0") == "127.0.0.1"
