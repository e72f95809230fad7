"""A restore says what it will do, keeps what it replaces, and needs no healthy store."""

import asyncio
import gzip
import os
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from popejoan.durations import HOUR
from popejoan.store.sqlite import FILE_NAME, SQLiteDatabase
from tests.support.clubs import Club
from tests.support.players import Site, all_play_until, in_its_second_hand, match_over
from tests.support.processes import run

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def kept_in(folder):
    return sorted(folder.glob("popejoan-before-restore-*.backup"))


def zero_a_page(file, of):
    """The root page of an SQL table, or with None the file's first."""
    with closing(sqlite3.connect(file)) as stored:
        stored.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        roots = dict(stored.execute("SELECT name, rootpage FROM sqlite_master"))
    # In another process, since closing the file here would drop the locks of this one's server.
    seek = f"seek={roots[of] - 1 if of else 0}"
    os.spawnlp(
        os.P_WAIT,
        "dd",
        "dd",
        "if=/dev/zero",
        f"of={file}",
        "bs=4096",
        "count=1",
        seek,
        "conv=notrunc",
        "status=none",
    )


async def test_it_says_what_it_has_and_what_will_go_before_it_asks(rig, host, file):
    room, _ = await rig.room(), await rig.room()
    await Club.found(rig)
    assert (await host("backup", file))[2] == "Backed up 2 tables and 1 club.\n"
    rig.clock.step(HOUR)
    await rig.sit(room, 0)
    rig.clock.step(HOUR)
    await rig.room()
    before = await rig.back_up()

    status, _, said = await host("restore", file, stdin="n\n")
    has, *lines, keeps, asks = said.splitlines()[:6]
    made = r"The backup, made at 20\d\d-\d\d-\d\d [\d:]{8} UTC, has 2 tables and 1 club"
    assert re.fullmatch(f"{made}, last active at 2027-01-15 08:00:00 UTC.", has)
    assert lines == [
        "The store has 3 tables and 1 club, last active at 2027-01-15 10:00:00 UTC.",
        "Will go, since the backup lacks them: 1 table, last active at 2027-01-15 10:00:00 UTC.",
        "Will lose their later events: 1 table, last active at 2027-01-15 09:00:00 UTC.",
    ]
    assert (str(file.parent) in keeps, asks.startswith("Replace everything in")) == (True, True)
    assert (status != 0, await rig.back_up(), kept_in(file.parent)) == (True, before, [])


async def test_a_restore_of_the_wrong_backup_can_be_undone(rig, host, file, restore):
    await host("backup", file)
    room = await rig.room(hands=1, forced="automatic")
    await all_play_until(await rig.sit_all(room), match_over)
    log = await rig.log(room)
    out, _ = await restore(file)
    [kept] = kept_in(file.parent)
    assert out.startswith(f"Restored 0 tables.\nTo undo this, restore {kept}.\n")
    assert (await rig.summary(room))["code"] == "unknown_table"
    for _ in range(3):  # Each keeps a backup of its own, however soon it follows the last.
        await restore(kept)
    assert (await rig.log(room), len(kept_in(file.parent))) == (log, 3)


async def test_one_from_standard_input_keeps_its_backup_in_the_current_folder(
    rig, host, database, file
):
    await rig.room()
    await host("backup", file)
    [place] = database.args
    flag = "--database" if isinstance(place, str) else "--data"
    assert (await run("restore", "-", "--yes", flag, place, stdin=file.read_bytes()))[0] == 0
    assert (len(kept_in(Path.cwd())), kept_in(file.parent)) == (1, [])


async def test_where_no_backup_can_be_kept_it_goes_on_only_if_it_is_told_to(
    rig, host, database, file
):
    await host("backup", file)
    room = await rig.room()
    [place] = database.args
    command = ("restore", "-", "--yes", "--database" if isinstance(place, str) else "--data", place)
    nowhere = {"stdin": file.read_bytes(), "cwd": "/proc"}  # Not even root can write there.
    status, _, error = await run(*command, **nowhere)
    assert (status, "Nothing has changed" in error, "--no-backup" in error) == (1, True, True)
    assert (await rig.summary(room))["status"] == "waiting"
    assert (await run(*command, "--no-backup", **nowhere))[0] == 0
    assert (await rig.summary(room))["code"] == "unknown_table"


@on_sqlite
@pytest.mark.parametrize("page", [None, "stored_events", "sqlite_autoindex_erasures_1", "erasures"])
async def test_a_damaged_file_is_moved_aside_once_no_server_has_it(
    rig, host, database, file, restore, page
):
    data, room, deleted = database.args[0], await rig.room(), await rig.room()
    await rig.sit(room, 1, name="Zebedee")
    await host("backup", file)
    await host("erase", "--yes", room["table"], "--seat", 1)
    await host("delete", "--yes", deleted["table"])
    zero_a_page(data / FILE_NAME, page)
    status, _, error = await run("restore", "--yes", file, "--data", data)
    assert (status, "Stop the server" in error) == (1, True)

    await rig.stop()
    damaged = (data / FILE_NAME).read_bytes()
    _, errors = await restore(file)
    [aside] = data.glob(f"{FILE_NAME}.damaged-*[0-9]")
    assert (aside.read_bytes(), f"moved to {aside}" in errors) == (damaged, True)
    assert (await rig.summary(room))["carried_on"]
    assert ("Zebedee" in str(await rig.back_up())) == (page is None)
    assert (deleted["table"] in errors) == (
        page in ("stored_events", "sqlite_autoindex_erasures_1")
    )
    assert ("any `erase`" in errors) == (page != "sqlite_autoindex_erasures_1")


async def test_a_copy_that_is_put_back_beside_the_old_log_gets_advice_that_works(
    start, http, tmp_path
):
    data, copy = tmp_path / "data", tmp_path / "copy"
    server = await start("serve", "--port", 0, "--data", data)
    site = Site(http, server.url)
    room, _ = await in_its_second_hand(site)
    with closing(sqlite3.connect(data / FILE_NAME)) as live:
        live.execute("VACUUM INTO ?", [str(copy)])
        for _ in range(3):
            await in_its_second_hand(site)
            live.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    await in_its_second_hand(site)
    await server.kill()
    shutil.copyfile(copy, data / FILE_NAME)
    for command in ("serve --port 0", "serve --port 0", "backup file", "serve --port 0"):
        status, _, error = await run(*command.split(), "--data", data)
        assert (status, error.count("\n"), "delete the files that end in -wal" in error) == (
            1,
            1,
            True,
        )
    for journal in data.glob(f"{FILE_NAME}-*"):
        journal.unlink()
    shutil.copyfile(copy, data / FILE_NAME)
    await server.start()
    assert (await site.summary(room))["hand"] == 2


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
@pytest.mark.parametrize("damage", ["a dropped table", "a lost file"])
async def test_postgres_that_cannot_be_backed_up_is_replaced_with_the_flag(
    rig, host, database, file, restore, damage
):
    room = await rig.room()
    await host("backup", file)
    await rig.stop()
    with psycopg.connect(*database.args) as owner:
        if damage == "a dropped table":
            owner.execute("DROP TABLE feed")
        else:
            owner.execute(
                "UPDATE pg_class SET relfilenode = 999999 WHERE relname = 'stored_events'"
            )
    status, _, error = await host("restore", "--yes", file)
    assert (status, "--no-backup" in error) == (1, True)
    await restore(file, "--no-backup")
    assert (await rig.summary(room))["carried_on"]


async def test_of_two_restores_at_once_one_keeps_what_was_there(rig, host, database, file):
    await rig.room()
    await host("backup", file)
    later = await rig.room()
    [place] = database.args
    command = (
        "restore",
        "--yes",
        file,
        "--database" if isinstance(place, str) else "--data",
        place,
    )
    outcomes = await asyncio.gather(run(*command), run(*command))
    assert all(status == 0 or "Another restore" in error for status, _, error in outcomes), outcomes
    kept = [
        later["table"].encode() in gzip.decompress(each.read_bytes())
        for each in kept_in(file.parent)
    ]
    assert (kept.count(True), len(kept)) == (1, [status for status, *_ in outcomes].count(0))


@on_sqlite
async def test_with_the_flag_a_damaged_file_is_not_kept(rig, host, database, file, restore):
    room, [data] = await rig.room(), database.args
    await host("backup", file)
    await rig.stop()
    zero_a_page(data / FILE_NAME, "tables")
    await restore(file, "--no-backup")
    assert (list(data.glob("*damaged*")), (await rig.summary(room))["status"]) == ([], "expired")


async def test_a_backup_of_a_store_that_has_been_lost_replaces_no_good_one(rig, host, file):
    await rig.room()
    await host("backup", file)
    good, lost = file.read_bytes(), Path("lost")
    lost.mkdir()  # noqa: ASYNC240
    (lost / FILE_NAME).touch()
    assert "is empty" in (await run("backup", file, "--data", lost))[2]
    SQLiteDatabase(lost).close()
    assert "has no rooms" in (await run("backup", file, "--data", lost))[2]
    assert file.read_bytes() == good
