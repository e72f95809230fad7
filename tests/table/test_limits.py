import asyncio
import gc
import socket
import tracemalloc
import weakref
from ipaddress import ip_network

import aiohttp
import pytest

from popejoan.durations import DAY, HOUR, MINUTE, SECOND
from popejoan.http import quota
from popejoan_table import service
from popejoan_table.domain import limits
from popejoan_table.live.table import LiveTable
from popejoan_table.sockets import frames
from tests.support.players import Closed, all_play_until, hands_over, match_over
from tests.support.rig import eventually, running_rig


async def test_a_socket_has_ten_seconds_to_join(rig):
    room = await rig.room()
    silent, joined = await rig.connect(room), await rig.join(room)
    await silent.catch_up()
    rig.clock.skip(10 * SECOND)
    with pytest.raises(Closed, match="1008"):
        await silent.receive()
    await joined.catch_up()


async def test_a_client_that_answers_no_ping_is_cut_off(sqlite, clock, monkeypatch):
    monkeypatch.setattr(service, "PING_EVERY", 600)
    async with running_rig(sqlite, clock) as rig:
        room = await rig.room()
        asleep, awake = await rig.sit(room, 0), await rig.sit(room, 1)
        await awake.until(lambda: awake.status["connected"] == [1])
        await awake.socket.ping()
        await awake.catch_up()
        with pytest.raises((Closed, aiohttp.ClientConnectionError)):
            await asleep.expect("pong")


async def test_a_flood_of_messages_closes_its_socket_and_a_steady_trickle_does_not(rig):
    player = await rig.sit(await rig.room(), 0)
    for _ in range(3):
        for _ in range(200):
            await player.catch_up()
        rig.clock.skip(10 * SECOND)
    for _ in range(301):
        await player.send("next", hand=7)
    assert (await player.expect("error"))["code"] == "too_fast"
    with pytest.raises(Closed, match="1008"):
        await player.receive()


async def test_a_join_is_expensive_even_if_it_is_refused(rig):
    client = await rig.connect(await rig.room())
    for _ in range(31):
        await client.send("join", key="k" * 22)
    codes = [(await client.expect("error"))["code"] for _ in range(32)]
    assert codes == ["bad_key"] * 31 + ["too_fast"]


async def test_a_table_that_is_let_go_is_freed_without_the_cycle_collector(rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    table = weakref.ref(await rig.tables.registry.find(room["table"]))
    gc.disable()
    try:
        await rig.leave(*players)
        await rig.skip(MINUTE + 2 * SECOND)
        assert table() is None
    finally:
        gc.enable()


async def test_a_room_keeps_no_frame_that_it_has_sent(rig):
    rooms = [await rig.room() for _ in range(10)]
    tracemalloc.start()
    try:
        for room in rooms:
            await rig.sit_all(room)
        snapshot = tracemalloc.take_snapshot()
    finally:
        tracemalloc.stop()
    kept = snapshot.filter_traces([tracemalloc.Filter(True, frames.__file__)])
    assert sum(trace.size for trace in kept.traces) < 2048 * len(rooms)


async def test_legal_play_is_never_throttled_and_a_computer_table_ends_at_its_limit(
    rig, monkeypatch
):
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 12)
    monkeypatch.setattr(limits, "HANDS_AT_A_COMPUTER_TABLE", 5)
    await rig.start_worker()
    player = await rig.sit(await rig.computer_table(seats=3, seed=1), 0)
    await player.play_until(hands_over(5))
    assert await player.refused("next", hand=5) == "table_full"


async def test_watchers_can_crowd_out_neither_a_seat_nor_an_invited_guest(rig):
    room = await rig.room()
    crowd = [await rig.join(room) for _ in range(limits.WATCHERS)]
    late = await rig.connect(room)
    assert await late.refused("join", check="made-up") == "too_many_watchers"
    await late.do("join", check=room["invites"][1]["invite"])
    await all_play_until(await rig.sit_all(room), hands_over(1))
    await crowd[-1].until(lambda: hands_over(1)(crowd[-1]))


async def test_a_seats_ninth_socket_displaces_its_first(rig):
    room = await rig.room()
    first = await rig.sit(room, 0)
    others = [await rig.rejoin(room, first) for _ in range(8)]
    with pytest.raises(Closed, match="1008"):
        await first.expect("events")
    await others[0].catch_up()


async def test_chat_has_a_rate_and_a_seat_that_has_used_its_allowance_silences_no_other(
    rig, monkeypatch
):
    monkeypatch.setattr(limits, "SIDE_EVENTS", 21)
    players = await rig.sit_all(await rig.room())
    for _ in range(20):
        await players[0].do("say", text="Hello")
    assert await players[0].refused("say", text="Hello") == "bad_text"
    await rig.skip(MINUTE)
    await players[0].do("say", text="Hello")
    assert await players[0].refused("autoplay", on=True) == "table_full"
    for number in range(21):
        await players[1].do("autoplay", on=number % 2 == 0)
    assert await players[1].refused("autoplay", on=False) == "table_full"
    await players[2].do("say", text="Hello")
    await all_play_until(players, hands_over(1))


async def test_a_client_that_stops_reading_is_dropped_and_one_with_much_to_read_is_not(
    rig, monkeypatch
):
    monkeypatch.setattr(limits, "UNSENT_BYTES", 2000)
    room = await rig.room()
    stalled = await rig.sit(room, 0)
    [client] = rig.tables.connections._open
    client._transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
    stalled.socket._response.connection.transport.pause_reading()
    talker = await rig.sit(room, 1)
    while client in rig.tables.connections._open:
        rig.clock.skip(3 * SECOND)
        await talker.do("say", text="👩🏽\u200d👩🏽\u200d👧🏽" * 40)
    assert len((await rig.join(room, key=stalled.key)).events) == len(talker.events)


@pytest.mark.parametrize(
    ("proxies", "told_apart"), [([], False), (["127.0.0.1", "10.0.0.0/8"], True)]
)
async def test_a_forwarded_address_is_believed_only_from_a_configured_proxy(
    sqlite, clock, proxies, told_apart
):
    proxies = [ip_network(proxy) for proxy in proxies]
    async with running_rig(sqlite, clock, rooms_per_minute=1, proxies=proxies) as rig:

        async def opens(forwarded):
            headers = {"X-Forwarded-For": forwarded, "X-Forwarded-Proto": "https"}
            async with rig.http.post(
                f"{rig.url}/api/rooms", json={"seats": 3}, headers=headers
            ) as r:
                return (await r.json()).get("watch")

        assert (await opens("192.0.2.1")).startswith("https") == told_apart
        assert not await opens("192.0.2.99, 192.0.2.1, 10.0.0.3")
        assert bool(await opens("2001:db8::1")) == told_apart
        assert not await opens("2001:db8::2")


async def test_an_address_may_hold_only_so_many_sockets(sqlite, clock, monkeypatch):
    monkeypatch.setattr(quota, "SOCKETS", 2)
    async with running_rig(sqlite, clock, rooms_per_minute=1) as rig:
        room = await rig.room()
        sockets = [await rig.join(room), await rig.connect(room)]
        with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
            await rig.connect(room)
        await rig.leave(sockets[0])
        await rig.join(room)


async def test_finished_and_abandoned_tables_leave_nothing_behind(rig):
    def census():
        kinds = [type(each) for each in gc.get_objects()]
        deps = rig.tables.deps
        return kinds.count(LiveTable), len(deps.workers), len(asyncio.all_tasks()), len(rig.clock)

    await rig.start_worker("standard")
    gc.collect()
    before = census()
    for _ in range(5):
        finished = await rig.sit_all(await rig.room(computers=2))
        await all_play_until(finished, match_over)
        waiting = await rig.sit(await rig.room(), 0)
        stuck = await rig.sit(await rig.computer_table(level="guest", seed=42), 0)
        await rig.leave(*finished, waiting, stuck)
    await rig.http.close()
    await eventually(lambda: not rig.tables.connections)
    for wait in (HOUR, 2 * DAY, 7 * DAY, MINUTE):
        await rig.skip(wait)
    gc.collect()
    assert census() == before
    assert [row["status"] for row in rig.database.query("SELECT * FROM tables")] == ["finished"] * 5
