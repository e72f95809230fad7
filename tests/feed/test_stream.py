"""The feed's items, order and cursors."""

import asyncio
import json

import psycopg
import pytest

from popejoan.durations import DAY
from popejoan.feed import Feed, stream
from popejoan.log.events import Entry, Expired
from popejoan.refusals import Refusal
from popejoan.store import Store
from popejoan.store.postgres import PostgresDatabase
from tests.support.feeds import milestones, of_table, read_all
from tests.support.players import all_play_until, match_over
from tests.support.stores import append, delete, open_table


async def refusal(feed, cursor):
    with pytest.raises(Refusal) as raised:
        await feed.read(cursor)
    return raised.value.code


async def test_the_feed_is_each_rooms_milestones_and_nothing_private(rig, feed, monkeypatch):
    monkeypatch.setattr(stream, "PAGE", 7)
    rooms = [await rig.room(forced="automatic") for _ in range(2)]
    tables = [await rig.sit_all(room) for room in rooms]
    await tables[0][0].do("say", text="between ourselves")
    await rig.sit(await rig.computer_table(), 0)
    followed, cursor = [], None

    async def follow():
        nonlocal cursor
        while not playing.done():
            items, cursor = await feed.read(cursor)
            followed.extend(item.cursor for item in items)

    playing = asyncio.gather(*(all_play_until(players, match_over) for players in tables))
    await asyncio.gather(playing, follow())
    await rig.store.pack(rooms[1]["table"])

    items = await read_all(feed)
    assert {item["table"] for item in items} == {room["table"] for room in rooms}
    for room in rooms:
        assert of_table(items, room["table"]) == milestones(await rig.log(room))
    followed += [item["cursor"] for item in await read_all(feed, cursor)]
    assert followed == [item["cursor"] for item in items]
    assert await read_all(feed, items[4]["cursor"]) == items[5:]
    for private in ("ourselves", '"hands": [', '"secrets"', '"key"', '"invite'):
        assert private not in json.dumps(items)


async def test_a_commit_that_lands_late_is_not_skipped(postgres_url):
    store = Store(lambda: PostgresDatabase(postgres_url))
    feed = Feed(store)
    for table in "ab":
        await open_table(store, table)
    _, cursor = await feed.read(None)
    async with await psycopg.AsyncConnection.connect(postgres_url) as slow:
        await slow.execute("""INSERT INTO stored_events VALUES ('a', 2, 'expired', '{"at": 1}')""")
        await append(store, [Entry("b", 2, 2, Expired())])
        [first], cursor = await feed.read(cursor)
    [second], cursor = await feed.read(cursor)
    assert [(item.table, item.n) for item in (first, second)] == [("b", 2), ("a", 2)]
    await store.close()


async def test_readers_that_number_at_once_agree(rig, database, monkeypatch):
    monkeypatch.setattr("popejoan.store.feed.PAGE", 3)
    stores = [Store(database) for _ in range(3)]
    await asyncio.gather(*(open_table(rig.store, f"t{n}") for n in range(40)))
    first, *others = await asyncio.gather(*(read_all(Feed(store)) for store in stores))
    assert len({item["table"] for item in first}) == len(first) == 40
    assert others == [first, first]
    await asyncio.gather(*(store.close() for store in stores))


async def test_only_its_deletion_is_left_of_a_deleted_room(rig, feed):
    room = await rig.room()
    await rig.sit(room, 0)
    before = await read_all(feed)
    await delete(rig.store, room["table"])
    await delete(rig.store, (await rig.computer_table())["table"])
    [deleted] = await read_all(feed)
    assert deleted == {
        "cursor": deleted["cursor"],
        "table": room["table"],
        "n": 3,
        "type": "deleted",
    }
    assert await read_all(feed, before[-1]["cursor"]) == [deleted]


async def test_a_cursor_is_refused_by_name_once_items_after_it_are_forgotten(rig, feed):
    for _ in range(2):
        await open_table(rig.store, f"old{_}")
    first, last = await read_all(feed)
    rig.clock.step(30 * DAY)
    await open_table(rig.store, "new")
    await feed.forget_old()
    assert len(await read_all(feed)) == 3
    rig.clock.step(1)
    await feed.forget_old()
    assert [item["table"] for item in await read_all(feed, last["cursor"])] == ["new"]
    assert await refusal(feed, first["cursor"]) == "cursor_too_old"
    assert await refusal(feed, "12") == "bad_cursor"

    rig.clock.step(31 * DAY)
    await feed.forget_old()
    await open_table(rig.store, "newer")
    [newer] = await read_all(feed)
    assert "-4." in newer["cursor"]


async def test_a_restore_keeps_the_items_and_voids_the_cursors(rig, feed):
    room = await rig.room()
    [numbered] = await read_all(feed)
    await rig.sit(room, 0)
    await rig.restore_from(await rig.back_up())
    feed = Feed(rig.store)
    assert await refusal(feed, numbered["cursor"]) == "cursor_before_restore"
    assert [item["type"] for item in await read_all(feed)] == ["opened", "seated", "restored"]


async def test_a_damaged_event_stops_no_other_rooms_items(database, caplog):
    store = Store(database)
    for table in "ab":
        await open_table(store, table)
    await store.write("UPDATE stored_events SET state = $1 WHERE originator_id = 'a'", b"{")
    assert [item["table"] for item in await read_all(Feed(store))] == ["b"]
    assert "damaged" in caplog.text
    await store.close()
