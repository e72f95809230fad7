"""What is taken for a restore, and what the host's commands say before any server has started."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from popejoan.feed import Feed
from popejoan.store.sqlite import FILE_NAME
from tests.support.players import all_play_until, hands_over

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format-1"


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("put_back", [False, True])
async def test_deleting_the_room_whose_hand_ended_last_neither_fakes_nor_hides_a_restore(
    rig, database, host, tmp_path, put_back
):
    file, copy = database.args[0] / FILE_NAME, tmp_path / "copy"
    other, room = await rig.room(), await rig.room(forced="automatic")
    players = await rig.sit_all(room)
    with closing(sqlite3.connect(file)) as live, closing(sqlite3.connect(copy)) as copied:
        live.backup(copied)
        await all_play_until(players, hands_over(1))
        if put_back:
            copied.backup(live)
    await rig.store.delete(room["table"])
    database().datastore.close()  # Opened as after a crash: the rig has not closed it.
    assert ((await rig.store.read(other["table"]))[-1].event.type == "restored") == put_back

    if not put_back:  # Again, once the deletion has moved from the outbox to the feed.
        room = await rig.room(forced="automatic")
        await all_play_until(await rig.sit_all(room), hands_over(1))
        await host("delete", room["table"], "--yes")
        database().datastore.close()
        assert len(await rig.store.read(other["table"])) == 1


@pytest.mark.parametrize("first", ["tables", "feed"])
async def test_a_command_notices_another_tools_restore(rig, database, host, first):
    [place] = database.args
    room = await rig.room()
    await host("tables")
    _, cursor = await Feed(rig.store).read(None)
    await rig.stop()
    if isinstance(place, str):  # As `pg_restore --clean` does, with a dump by the last release.
        with psycopg.connect(place) as connection:
            connection.execute("DROP TABLE stored_events, tables")
            connection.execute((FORMAT_1 / "postgres.sql").read_text())
    else:
        shutil.move(place, place.with_name("old"))
        shutil.copytree(place.with_name("old"), place)

    if first == "tables":
        listed = [json.loads(line) for line in (await host("tables", "--json"))[1].splitlines()]
        assert (room["table"] in [each["table"] for each in listed]) == isinstance(place, Path)
    status, _, error = await host("feed", "--after", cursor)
    assert (status, "before a restore" in error) == (1, True)


async def test_a_backup_counts_clubs_apart_from_tables(rig, host, tmp_path):
    await rig.room()
    await rig.store.write("INSERT INTO tables (id, kind) VALUES ('c', 'club')")
    assert (await host("backup", tmp_path / "backup"))[2] == "Backed up 1 table and 1 club.\n"
    _, out, _ = await host("restore", tmp_path / "backup", "--yes")
    assert out.startswith("Restored 1 table and 1 club.\n")
