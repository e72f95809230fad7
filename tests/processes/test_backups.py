"""Every way of restoring a store, and `popejoan backup` and `restore`, with real processes."""

import asyncio
import gzip
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from tests.support.players import Closed, Site, all_play_until, hands_over, match_over
from tests.support.processes import run
from tests.support.system import program


async def in_its_second_hand(site):
    room = await site.room(forced="automatic")
    players = await site.sit_all(room)
    await all_play_until(players, lambda player: len(player.seen("dealt")) == 2)
    return room, players


async def assert_carries_on(site, room, players):
    async with asyncio.timeout(20):
        while not (new := (await site.summary(room)).get("carried_on")):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    again = [await site.sit({"table": new}, p.seat, key=p.key, invite=p.key) for p in players]
    assert again[0].events[0]["start"]["scores"] == players[0].seen("hand_ended")[0]["scores"]
    await all_play_until(again, match_over)
    assert (await run("verify", f"{site.url}/t/{new}"))[0] == 0


@pytest.mark.parametrize("stopped", [True, False])
async def test_pg_restore_is_noticed(start, http, postgres_url, tmp_path, stopped):
    server = await start("serve", "--port", 0, "--database", postgres_url)
    site, dump = Site(http, server.url), tmp_path / "popejoan.dump"
    room, players = await in_its_second_hand(site)
    assert (await run("-Fc", "--file", dump, postgres_url, command=program("pg_dump")))[0] == 0
    await all_play_until(players, hands_over(2))
    if stopped:
        await server.stop()
    flags = ["--clean", "--if-exists", "--no-owner", "--single-transaction", "--dbname"]
    assert await run(*flags, postgres_url, dump, command=program("pg_restore")) == (0, "", "")
    if stopped:
        await server.start()
    await assert_carries_on(site, room, players)
    assert (await server.stop()).count("is a copy") == 1


@pytest.mark.parametrize(
    "how", ["a new folder", "over the folder", "over the file", "a live copy", "an old release's"]
)
async def test_a_copy_of_sqlite_is_noticed(start, http, tmp_path, how):
    data, copy, name = tmp_path / "data", tmp_path / "copy", "popejoan.sqlite"
    server = await start("serve", "--port", 0, "--data", data)
    site = Site(http, server.url)
    room, players = await in_its_second_hand(site)
    if how == "a live copy":
        copy.mkdir()
        with closing(sqlite3.connect(data / name)) as live:
            live.execute("VACUUM INTO ?", [str(copy / name)])
    else:
        await server.stop()
        shutil.copytree(data, copy)
        if how == "an old release's":
            with closing(sqlite3.connect(copy / name)) as old:
                old.executescript("DROP TABLE store_identity; PRAGMA user_version = 0")
        await server.start()
    await all_play_until([await site.rejoin(room, player) for player in players], hands_over(2))
    await server.stop()
    if how == "a new folder":
        shutil.rmtree(data)
    if how == "over the file":
        shutil.copy2(copy / name, data)
    else:
        shutil.copytree(copy, data, dirs_exist_ok=True)
    await server.start()
    await assert_carries_on(site, room, players)


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
async def test_backup_and_restore_work_during_play_and_between_stores(
    start, http, tmp_path, postgres_url, store
):
    places = {"sqlite": ["--data", tmp_path / "data"], "postgres": ["--database", postgres_url]}
    place, file = places.pop(store), tmp_path / "backup.gz"
    site = Site(http, (await start("serve", "--port", 0, *place)).url)
    room, players = await in_its_second_hand(site)
    await players[0].do("say", text="Zoë’s 🂡")
    assert await run("backup", file, *place) == (0, "", "Backed up 1 table.\n")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    await all_play_until(players, hands_over(2))
    later = await site.room()

    assert (await run("restore", file, *place, stdin=b"n\n"))[0] == 130
    assert (await run("restore", file, *place, stdin=b"y\n"))[0] == 0
    with pytest.raises(Closed):
        await players[0].expect("pong")
    assert (await site.summary(later))["code"] == "unknown_table"
    await assert_carries_on(site, room, players)

    [other] = places.values()
    assert (await run("restore", "-", "--yes", *other, stdin=file.read_bytes()))[0] == 0
    site = Site(http, (await start("serve", "--port", 0, *other)).url)
    assert (await site.join(room, key=players[0].key)).seen("said")[0]["text"] == "Zoë’s 🂡"
    await assert_carries_on(site, room, players)


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
async def test_a_mistake_loses_nothing(start, http, tmp_path, postgres_url, store):
    place = ["--data", tmp_path] if store == "sqlite" else ["--database", postgres_url]
    site, file = Site(http, (await start("serve", "--port", 0, *place)).url), tmp_path / "backup"
    room, players = await in_its_second_hand(site)
    await run("backup", file, *place)
    for backup, cause in [
        (file.read_bytes()[:-6], "cut short"),
        (b"PGDMP", "not made by"),
        (gzip.compress(b'{"popejoan_backup":2}\n'), "later popejoan"),
    ]:
        status, _, error = await run("restore", "-", "--yes", *place, stdin=backup)
        assert (status, cause in error, error.count("\n")) == (1, True, 1)
    file.write_bytes(gzip.compress(b"Something else"))
    assert "not replaced" in (await run("backup", file, *place))[2]
    assert (await site.summary(room))["status"] == "playing"

    assert (await run("restore", "--mark-only", "--yes", *place))[0] == 0
    await assert_carries_on(site, room, players)


@pytest.mark.parametrize("restored", [True, False])
async def test_after_a_crash_a_copy_taken_during_play_is_noticed(start, http, tmp_path, restored):
    data, copy = tmp_path / "data", tmp_path / "copy.sqlite"
    server = await start("serve", "--port", 0, "--data", data)
    site = Site(http, server.url)
    room, players = await in_its_second_hand(site)
    with closing(sqlite3.connect(data / "popejoan.sqlite")) as live:
        live.execute("VACUUM INTO ?", [str(copy)])
    await all_play_until(players, hands_over(2))
    await server.kill()
    if restored:
        for journal in data.glob("popejoan.sqlite-*"):
            journal.unlink()
        shutil.copyfile(copy, data / "popejoan.sqlite")
    await server.start()
    assert bool((await site.summary(room))["carried_on"]) == restored
