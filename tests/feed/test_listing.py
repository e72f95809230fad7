"""`popejoan tables`, and building its list again."""

import json
import shutil
from pathlib import Path

import psycopg

from popejoan.durations import MINUTE
from popejoan.feed.listing import Listing
from tests.support.players import all_play_until, hands_over, match_over, on_turn
from tests.support.stores import delete

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format-1"


async def listed(host, *flags):
    status, out, _ = await host("tables", "--json", *flags)
    assert status == 0
    return [json.loads(line) for line in out.splitlines()]


async def test_rooms_are_listed_as_they_stand_and_a_rebuild_gives_the_same(rig, host, monkeypatch):
    monkeypatch.setattr("popejoan.store.listing.ROOMS_IN_A_PAGE", 2)
    finished = await rig.room(title="Boxing Day", forced="automatic")
    await all_play_until(await rig.sit_all(finished), match_over)
    await rig.store.pack(finished["table"])
    await rig.skip(MINUTE)
    playing = await rig.room(game="newmarket", forced="automatic")
    players = await rig.sit_all(playing)
    assert len(await listed(host)) == 2
    await all_play_until(players, lambda player: len(player.seen("dealt")) == 2)
    await rig.skip(MINUTE)
    await on_turn(players).play()
    waiting = await rig.room(computers=1)
    await (await rig.sit(waiting, 1, name="Straße")).do("rename", name="Ωmega 5%")
    await rig.computer_table()

    rooms = await listed(host)
    for room, opened in zip(rooms, (waiting, playing, finished), strict=True):
        summary = await rig.summary(opened)
        for field in ("table", "title", "game", "status", "players", "hand", "winners"):
            assert room[field] == summary[field]
    assert rooms[1]["last_activity"] == rig.clock.now()

    for flags, expected in [
        (["--status", "Finished"], [2]),
        (["--name", " nORTH "], [1, 2]),
        (["--name", "north", "--status", "playing"], [1]),
        (["--name", "ωMEGA"], [0]),
        (["--name", "STRASSE"], [0]),
        (["--name", "%"], [0]),
        (["--name", "_"], []),
        (["--name", "computer"], []),
    ]:
        assert await listed(host, *flags) == [rooms[each] for each in expected]
    header, *lines = (await host("tables"))[1].splitlines()
    assert header.startswith("TABLE")
    assert lines[0].endswith("1 Ωmega 5%, 2 Computer 3 (earlier: 1 Straße)")
    assert lines[2].endswith("“Boxing Day”  0 North, 1 East, 2 South")

    await rig.store.write("UPDATE listing SET names = ''")
    assert await host("rebuild") == (0, "Listed 3 rooms.\n", "")
    assert await listed(host) == rooms
    assert len(await listed(host, "--name", "north")) == 2

    await host("delete", finished["table"], "--yes")
    assert await rig.store.query("SELECT 1 FROM listing WHERE room LIKE '%Boxing%'") == []
    await rig.restore_from(await rig.back_up())
    assert [room["table"] for room in await listed(host)] == [waiting["table"], playing["table"]]


async def test_a_rebuild_does_not_undo_what_happens_while_it_reads(rig, feed, monkeypatch):
    going, staying = await rig.room(), await rig.room(forced="automatic")
    players = await rig.sit_all(staying)
    rebuilding, following = Listing(feed), Listing(feed)
    await following.catch_up()
    await rebuilding.rows.clear()
    transact = rig.store.transact

    async def late(*arguments):
        monkeypatch.setattr(rig.store, "transact", transact)
        await delete(rig.store, going["table"])
        await all_play_until(players, hands_over(1))
        await following.catch_up()
        await transact(*arguments)

    monkeypatch.setattr(rig.store, "transact", late)
    assert [done async for done in rebuilding.build()] == [2]
    [[room]] = [page async for page in following.rooms()]
    assert (room.table, list(room.scores)) == (staying["table"], players[0].events[-1]["scores"])


async def test_the_last_releases_store_is_listed_with_no_server_started(database, host):
    [place] = database.args
    if isinstance(place, str):
        with psycopg.connect(place) as connection:
            connection.execute((FORMAT_1 / "postgres.sql").read_text())
    else:
        place.mkdir()
        shutil.copy(FORMAT_1 / "popejoan.sqlite", place)
    games = ["newmarket", "pope-joan-hoyle"] if isinstance(place, str) else ["pope-joan"]
    assert sorted(room["game"] for room in await listed(host, "--status", "finished")) == games
    assert await host("feed") == (0, "", "")
