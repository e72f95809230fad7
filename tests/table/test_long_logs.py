"""A long log is read and sent in pages, and looks to a client just as a short one does."""

import asyncio

import aiohttp
import pytest

from popejoan.audit import verify
from popejoan.durations import MINUTE
from popejoan.log import views
from popejoan.store import reading
from popejoan_table.domain.fold import rebuild
from popejoan_table.live import recent
from tests.support.logs import as_log, assert_in_log, assert_nothing_hidden, store_long_table
from tests.support.players import Closed, hands_over, new_key, on_turn
from tests.support.stores import delete

KEY = new_key()


async def long_table(rig, hands=40):
    return {"table": await store_long_table(rig.store, hands, KEY)}


def pause_reads_after(rig, count):
    """Returns an event that is set when a read is being held, and one that lets it go on."""
    reached, release, read = asyncio.Event(), asyncio.Event(), rig.store.read_as
    reads = []

    async def held(*arguments):
        reads.append(arguments)
        if len(reads) == count + 1:
            reached.set()
            await release.wait()
        return await read(*arguments)

    rig.store.read_as = held
    return reached, release


@pytest.mark.parametrize("page", [7, 512, "the whole log"])
async def test_a_long_history_is_one_frame_and_a_long_log_is_whole(
    rig_on_each_store, monkeypatch, page
):
    rig = rig_on_each_store
    table = await long_table(rig)
    entries = await rig.store.read(table["table"])
    monkeypatch.setattr(reading, "PAGE", page if isinstance(page, int) else len(entries))
    player, watcher = await rig.join(table, key=KEY), await rig.join(table)
    log = await rig.log(table)
    assert [frame["type"] for frame in player.frames] == ["welcome", "events", "status"]
    assert len(player.events) == len(watcher.events) == len(log) == len(entries)
    assert verify(as_log(log)).hands == 40
    for client in (player, watcher):
        assert_in_log(client.events, log)
        assert_nothing_hidden(client.frames, log, client.seat)
    assert all("cards" in event for event in player.seen("dealt"))
    live = await rig.tables.registry.find(table["table"])
    assert live.state == rebuild(entries)
    assert live.recent.after(len(entries) - recent.MOST - 1) is None


async def test_a_client_far_behind_is_checked_and_sent_only_what_it_lacks(rig):
    table = await long_table(rig)
    whole = (await rig.join(table)).events
    late = await rig.connect(table, events=whole[:10])
    assert await late.refused("join", after=10, after_at=whole[9]["at"] + 1) == "bad_after"
    assert await late.refused("join", after=len(whole) + 1) == "bad_after"
    await late.do("join", after=10, after_at=whole[9]["at"])
    assert late.events == whole


async def test_cards_played_while_a_history_is_being_sent_follow_it_with_no_gap(rig):
    await rig.start_worker()
    table = await long_table(rig)
    player, watcher = await rig.join(table, key=KEY), await rig.connect(table)
    reached, release = pause_reads_after(rig, 1)
    await watcher.send("join")
    await reached.wait()
    await player.play_until(hands_over(42))
    release.set()
    await watcher.until(lambda: hands_over(42)(watcher))
    assert_in_log(watcher.events, await rig.log(table))


async def test_a_table_deleted_in_mid_history_closes_the_socket(rig):
    table = await long_table(rig)
    watcher = await rig.connect(table)
    reached, release = pause_reads_after(rig, 1)
    await watcher.send("join")
    await reached.wait()
    await delete(rig.store, table["table"])
    release.set()
    with pytest.raises(Closed, match="1012"):
        await watcher.expect("events")


async def test_a_log_deleted_in_mid_download_does_not_look_complete(rig):
    table = await long_table(rig)
    reached, release = pause_reads_after(rig, 1)
    download = asyncio.create_task(rig.log(table))
    await reached.wait()
    await delete(rig.store, table["table"])
    release.set()
    with pytest.raises(aiohttp.ClientPayloadError):
        await download


async def test_a_worker_is_given_the_whole_hand_however_much_chat_is_in_it(rig, monkeypatch):
    monkeypatch.setattr(recent, "MOST", 8)
    monkeypatch.setattr(recent, "KEPT", 4)
    room = await rig.room()
    players = await rig.sit_all(room)
    for _ in range(3):
        await on_turn(players).play()
        for player in players * 3:
            await player.do("say", text="Hello")
        for player in players:
            await player.catch_up()
    await rig.skip(MINUTE)
    slow = on_turn(players)
    await players[slow.seat - 1].do("stand_in", seat=slow.seat)
    await rig.settle()
    [turn] = rig.bus.sent("popejoan.turns")[0]["turns"]
    expected = views.for_worker(await rig.store.read(room["table"]), slow.seat)
    assert [event["n"] for event in turn["events"]] == [event["n"] for event in expected]
    assert turn["events"][0]["type"] == "dressed"


async def test_a_long_log_is_audited_as_a_short_one_is(rig):
    table = await long_table(rig, hands=60)
    async with rig.http.get(f"{rig.table_url(table)}/log") as response:
        log = await response.read()
    assert len(log) > 128 * 1024
    async with rig.http.post(f"{rig.url}/api/audits", data=log) as response:
        audit = await response.json()
    assert (audit["verdict"]["hands"], len(audit["events"])) == (60, log.count(b"\n"))
