"""What one address may use, with the default limits. The `neighbours` benchmark times it."""

import asyncio
import gzip
import io
import socket
from contextlib import AsyncExitStack
from ipaddress import ip_network

import aiohttp
import pytest
from yarl import URL

from popejoan.durations import DAY, MINUTE, SECOND
from popejoan.http import bodies, guard, quota
from popejoan.runtime import share
from popejoan.runtime.errors import Unavailable
from popejoan_lobby import audits
from tests.support.clubs import Club
from tests.support.logs import store_long_table
from tests.support.players import Closed, Site, all_play_until, hands_over, match_over, new_key
from tests.support.rig import eventually, running_rig


@pytest.fixture
async def rig(no_errors_logged, sqlite, clock):
    async with running_rig(sqlite, clock, rooms_per_minute=60) as rig:
        yield rig


@pytest.fixture
async def neighbour(rig):
    """The same server, from another address."""
    connector = aiohttp.TCPConnector(local_addr=("127.0.0.2", 0))
    async with aiohttp.ClientSession(connector=connector) as http:
        yield Site(http, rig.url)


@pytest.fixture
async def connect(rig):
    async with AsyncExitStack() as closing:

        async def connect(request=b""):
            reader, writer = await asyncio.open_connection("127.0.0.1", URL(rig.url).port)
            closing.callback(writer.close)
            writer.write(request)
            return reader

        yield connect


async def all_sent_to(reader):
    try:
        return await asyncio.wait_for(reader.read(), 20)
    except ConnectionResetError:
        return b""


async def refusal(site, path, **request):
    async with site.http.post(f"{site.url}{path}", **request) as response:
        return response.status, (await response.json()).get("code")


async def test_a_club_of_forty_behind_one_address_meets_no_limit(rig):
    async def fetch(path):
        async with rig.http.get(f"{rig.url}{path}") as response:
            assert response.status == 200

    async def member(room, seat):
        files = ["pages/table/main.js", "style/pages/table.css", "icon.svg", "app.webmanifest"]
        await asyncio.gather(*(fetch(f"/static/any/{name}") for name in files))
        player = await rig.sit(room, seat)
        await player.do("say", text="Good evening, all")
        await player.play_until(hands_over(1))
        async with rig.http.get(f"{rig.table_url(room)}/log") as log:
            assert await refusal(rig, "/api/audits", data=await log.read()) == (200, None)

    rooms = [await rig.room(seats=4) for _ in range(10)]
    await asyncio.gather(*(member(room, seat) for room in rooms for seat in range(4)))


async def test_an_address_past_its_shares_is_refused_and_its_neighbour_plays(rig, neighbour):
    room = await rig.room()
    player, used = await rig.sit(room, 0), rig.quotas.of("127.0.0.1")
    used.play.charge(60)
    await player.send("ping")
    with pytest.raises(Closed):
        await player.expect("pong")
    used.requests.charge(60)
    with pytest.raises(aiohttp.ClientConnectionError):
        await rig.summary(room)
    await all_play_until(await neighbour.sit_all(await neighbour.room()), hands_over(1))


async def test_jobs_run_one_at_a_time_and_one_that_waits_too_long_is_refused(
    rig, neighbour, monkeypatch
):
    monkeypatch.setattr(share, "LONGEST_WAIT_SECONDS", 0.2)
    room = await rig.room()
    joiner = await rig.connect(room)
    async with rig.quotas.of("127.0.0.1").jobs.turn():
        assert (await rig.summary(room))["code"] == "too_many_requests"
        await joiner.send("join")
        assert (await joiner.expect("error"))["code"] == "too_fast"
        assert (await neighbour.summary(room))["status"] == "waiting"
    assert (await rig.summary(room))["status"] == "waiting"


async def test_messages_that_are_read_slowly_all_arrive_in_order(rig):
    player = await rig.sit(await rig.room(), 0)
    rig.quotas.of("127.0.0.1").play.charge(0.05)
    lines = [f"{number} {'é' * 270}" for number in range(18)]
    for line in lines:
        await player.send("say", text=line)
    await player.catch_up()
    assert [event["text"] for event in player.seen("said")] == lines


async def test_an_address_may_hold_only_so_many_connections(
    sqlite, clock, monkeypatch, no_errors_logged
):
    monkeypatch.setattr(quota, "CONNECTIONS", 3)
    async with running_rig(sqlite, clock, rooms_per_minute=60) as rig:
        opened = [await asyncio.open_connection("127.0.0.1", URL(rig.url).port) for _ in range(4)]
        assert await all_sent_to(opened[3][0]) == b""
        for _, writer in opened:
            writer.close()
        await eventually(lambda: rig.quotas.of("127.0.0.1").connections_left == 3)
        await rig.room()


async def test_headers_and_bodies_have_deadlines(connect, monkeypatch):
    monkeypatch.setattr(guard, "FIRST_REQUEST_SECONDS", 0.2)
    monkeypatch.setattr(bodies, "BODY_SECONDS", 0.3)
    monkeypatch.setattr(audits, "UPLOAD_SECONDS", 0.3)
    for request in (b"", b"GET / HTTP/1.1\r\nHost: a"):
        assert await all_sent_to(await connect(request)) == b""
    for path in (b"/api/rooms", b"/api/audits"):
        reader = await connect(b"POST %s HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{" % path)
        assert b" 408 " in await reader.readline()


async def test_a_download_that_is_not_read_is_cut_off(rig, monkeypatch):
    monkeypatch.setattr(guard, "STALLED_READER_SECONDS", 0.2)
    table, used = await store_long_table(rig.store, 100), rig.quotas.of("127.0.0.1")
    made = guard.Guard.connection_made

    def with_a_small_buffer(self, transport):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
        made(self, transport)

    monkeypatch.setattr(guard.Guard, "connection_made", with_a_small_buffer)
    with socket.socket() as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        client.connect(("127.0.0.1", URL(rig.url).port))
        client.send(f"GET /api/tables/{table}/log HTTP/1.1\r\nHost: a\r\n\r\n".encode())
        await eventually(lambda: used.connections_left < quota.CONNECTIONS)
        await eventually(lambda: used.connections_left == quota.CONNECTIONS)


@pytest.mark.parametrize("path", ["/api/rooms", "/api/audits"])
async def test_a_compressed_body_is_refused_unread(rig, path):
    body = {"data": gzip.compress(b"{}\n" * 10**6), "headers": {"Content-Encoding": "gzip"}}
    assert await refusal(rig, path, **body) == (415, "compressed_body")


async def test_a_body_over_its_limit_is_refused_with_or_without_a_length(rig, connect):
    reader = await connect(
        b"POST /api/audits HTTP/1.1\r\nHost: a\r\nContent-Length: 9000000\r\n\r\n"
    )
    assert b" 413 " in await reader.readline()
    assert await refusal(rig, "/api/rooms", data=b" " * 5000, chunked=True) == (413, "too_large")


@pytest.mark.parametrize(
    "lines", [b"{}\n" * 150_000, b'{"a":[%s0]}\n' % (b"0," * 4000) * 201], ids=["objects", "values"]
)
async def test_a_small_log_that_would_be_large_in_memory_is_refused(sqlite, clock, lines):
    async with running_rig(sqlite, clock) as rig:
        body = b'{"n":1,"type":"opened"}\n' + lines
        assert await refusal(rig, "/api/audits", data=io.BytesIO(body)) == (413, "too_large")


async def test_an_address_has_two_leads_with_the_workers_and_its_neighbour_does_not_wait(
    rig, neighbour
):
    def asked():
        batches = rig.bus.sent("popejoan.turns.expert")
        return list({turn["token"]: turn for each in batches for turn in each["turns"]}.values())

    players = [
        await rig.sit(await rig.computer_table(seed=42, level="expert"), 0) for _ in range(3)
    ]
    hinted = await rig.sit(await rig.computer_table(seed=43), 0)
    await hinted.send("hint", turn=1)
    await rig.skip(SECOND)
    assert len(asked()) == 2
    await neighbour.sit(await neighbour.computer_table(seed=42, level="expert"), 0)
    await rig.skip(SECOND // 2)
    assert len(asked()) == 3

    # A lead that has timed out gives up its slot, and one that is answered does too.
    await rig.start_worker()
    await rig.skip(SECOND)
    await hinted.expect("hint")
    async with rig.fast_forward():
        await all_play_until(players, hands_over(1))


async def test_a_rematch_counts_as_opening_a_table(sqlite, clock):
    async with running_rig(sqlite, clock, rooms_per_minute=1) as rig:
        players = await rig.sit_all(await rig.room())
        await all_play_until(players, match_over)
        assert await players[0].refused("rematch") == "too_many_requests"
        await rig.skip(MINUTE)
        await players[0].do("rematch")
        await players[1].do("rematch")
        assert await refusal(rig, "/api/rooms", json={"seats": 3}) == (429, "too_many_requests")


async def test_an_address_may_open_only_so_many_tables_a_day(sqlite, clock, monkeypatch):
    monkeypatch.setattr(quota, "OPENINGS_A_DAY", 3)
    async with running_rig(sqlite, clock, rooms_per_minute=1) as rig:
        for _ in range(3):
            await rig.room()
            await rig.skip(MINUTE)
        await rig.skip(DAY - 4 * MINUTE)
        assert await refusal(rig, "/api/rooms", json={"seats": 3}) == (429, "too_many_requests")
        await rig.skip(MINUTE)
        await rig.room()


async def test_every_503_has_its_cause_in_the_log_once(rig, caplog):
    async def fail(*_):
        raise Unavailable("database", "the disk is on fire")

    rig.store.read_as = fail
    for _ in range(3):
        assert (await rig.summary({"table": "0" * 24}))["code"] == "unavailable"
    assert caplog.text.count("the disk is on fire") in (1, 2)  # 2 if a minute has just ended.


async def test_an_address_may_chat_and_change_tables_only_so_often_a_day(
    sqlite, clock, monkeypatch
):
    monkeypatch.setattr(quota, "SIDE_COMMANDS_A_DAY", 2)
    async with running_rig(sqlite, clock, rooms_per_minute=1) as rig:
        room = await rig.room()
        host, guest = await rig.sit(room, 0), await rig.sit(room, 1)
        await host.do("say", text="Hello")
        await guest.do("autoplay", on=True)
        await guest.do("autoplay", on=True)
        assert await host.refused("say", text="Again") == "too_many_requests"
        await host.do("fill", seat=2)


async def test_a_proxys_own_question_is_answered_whatever_its_address_has_used(sqlite, clock):
    async with running_rig(
        sqlite, clock, rooms_per_minute=1, proxies=[ip_network("127.0.0.1")]
    ) as rig:
        rig.quotas.of("127.0.0.1").requests.charge(60)
        for path, status in [("/livez", 200), ("/api/lobby", 429)]:
            async with rig.http.get(rig.url + path) as response:
                assert response.status == status


async def test_a_request_is_charged_by_its_route_before_its_body_is_read(rig, monkeypatch):
    reserved, requests = [], rig.quotas.of("127.0.0.1").requests
    monkeypatch.setattr(requests, "reserve", lambda cost: reserved.append(cost) or 0)
    club = f"/api/clubs/{'0' * 20}"
    for path, cost in [
        ("/api/rooms", 150e-6),
        (f"{club}/me", 300e-6),
        (f"{club}/members", 1.55e-3),
    ]:
        assert await refusal(rig, path, data=b"") == (400, "bad_request")
        assert reserved[-1] == cost


async def test_a_full_club_behind_one_address_can_join_at_once(rig):
    club = await Club.found(rig, [])
    joins = (
        club.post("/members", key=new_key(), invite=club.invite, name=f"Member {number}")
        for number in range(250)
    )
    assert {me["member"] for me in await asyncio.gather(*joins)} == set(range(1, 251))
