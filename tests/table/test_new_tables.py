"""A table that this process has opened is in memory before anyone asks for it."""

import pytest

from popejoan.durations import MINUTE
from popejoan.log.events import Entry
from popejoan.rules import Seated
from tests.support.players import Closed
from tests.support.stores import append, delete


async def test_a_new_room_is_played_without_being_read_back(rig, monkeypatch):
    room = await rig.room(computers=1)
    monkeypatch.delattr(type(rig.store), "read_as")
    first, second = await rig.sit_all(room)
    assert [event["n"] for event in second.events] == list(range(1, len(second.events) + 1))
    assert len(first.seen("seated")) == 3
    assert second.seen("dealt")


async def test_a_new_room_that_nobody_joins_leaves_memory(rig):
    room = await rig.room()
    assert room["table"] in rig.tables.registry
    await rig.skip(MINUTE)
    assert room["table"] not in rig.tables.registry


async def test_a_new_room_gives_way_to_another_process(rig):
    watched, sat_at = await rig.room(), await rig.room()
    for room in (watched, sat_at):
        await append(rig.store, [Entry(room["table"], 2, rig.clock.now(), Seated(1, "West", ""))])
    assert [each["name"] for each in (await rig.join(watched)).seen("seated")] == ["West"]
    with pytest.raises(Closed):
        await rig.sit(sat_at, 0)
    assert [each["seat"] for each in (await rig.sit(sat_at, 0)).seen("seated")] == [1, 0]


async def test_a_new_room_that_has_been_deleted_is_gone(rig):
    room = await rig.room()
    await delete(rig.store, room["table"])
    assert (await rig.summary(room))["code"] == "unknown_table"
