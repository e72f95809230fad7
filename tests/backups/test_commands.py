"""Backups, restores and copies of a store, with real processes."""

import asyncio
import gzip
import os
import shutil
import sqlite3
import stat
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path

import psycopg
import pytest

from popejoan.store import backup
from tests.support.players import (
    Closed,
    Site,
    all_play_until,
    hands_over,
    in_its_second_hand,
    match_over,
)
from tests.support.ports import CLOSED_PORT
from tests.support.processes import POPEJOAN, run, spawn
from tests.support.rig import eventually
from tests.support.servers import UNPRIVILEGED
from tests.support.system import program

OLD = Path(__file__).parents[1] / "fixtures/format-2/sqlite/popejoan.backup"
WAITING = "FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"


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


async def test_a_copy_of_sqlite_in_another_folder_is_noticed_by_a_server_alone(
    start, http, tmp_path
):
    data, copy = tmp_path / "data", tmp_path / "copy"
    server = await start("serve", "--port", 0, "--data", data)
    room, players = await in_its_second_hand(Site(http, server.url))
    await server.stop()
    shutil.copytree(data, copy)
    for command in (["tables"], ["feed"], ["rebuild"], ["backup", tmp_path / "backup"]):
        assert (await run(*command, "--data", copy))[0] == 0
    with closing(sqlite3.connect(copy / "popejoan.sqlite")) as stored:
        assert not stored.execute("SELECT 1 FROM stored_events WHERE topic = 'restored'").fetchall()
    await assert_carries_on(
        Site(http, (await start("serve", "--port", 0, "--data", copy)).url), room, players
    )


async def test_nothing_that_leaves_the_data_as_it_was_ends_a_hand(start, http, tmp_path):
    data = tmp_path / "data"
    server = await start("serve", "--port", 0, "--data", data)
    site = Site(http, server.url)
    room, players = await in_its_second_hand(site, hands=3)
    other, _ = await in_its_second_hand(site)
    assert (await run("delete", other["table"], "--yes", "--data", data))[0] == 0
    for attempt, end in enumerate([server.kill, server.stop]):
        for file in [data, *data.iterdir()]:
            file.chmod(file.stat().st_mode)
            os.chown(file, file.stat().st_uid, file.stat().st_gid)
            os.utime(file)
            if file.is_file():
                os.link(file, tmp_path / f"{attempt}-{file.name}")
                with suppress(OSError):  # Some file systems have no extended attributes.
                    os.setxattr(file, "user.note", b"seen")
        assert (await run("tables", "--data", data))[0] == 0
        await end()
        await server.start()
    await all_play_until([await site.rejoin(room, player) for player in players], match_over)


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
    for content, cause in [
        (file.read_bytes()[:-6], "cut short"),
        (b"PGDMP", "not made by"),
        (gzip.compress(b'{"popejoan_backup":3}\n'), "later popejoan"),
    ]:
        status, _, error = await run("restore", "-", "--yes", *place, stdin=content)
        assert (status, cause in error, error.count("\n")) == (1, True, 1)
    file.write_bytes(gzip.compress(b"Something else"))
    assert "not replaced" in (await run("backup", file, *place))[2]
    assert (await site.summary(room))["status"] == "playing"

    assert (await run("restore", "--mark-only", "--yes", *place))[0] == 0
    await assert_carries_on(site, room, players)


async def test_a_restore_says_that_it_makes_a_store_and_gives_it_to_the_folders_owner(tmp_path):
    data = tmp_path / "data"
    data.mkdir()
    shutil.chown(data, UNPRIVILEGED.get("user", os.geteuid()))
    status, _, said = await run("restore", "--yes", "--data", data, "-", stdin=OLD.read_bytes())
    assert (status, f"There is no store in {data}," in said) == (0, True)
    assert (data / "popejoan.sqlite").owner() == data.owner()


async def test_a_restore_from_a_folder_that_is_closed_says_how_to_go_on(tmp_path):
    """So it is when `runuser` runs it from root's home. Root here gives up its way past modes."""
    closed, drop = tmp_path / "closed", ["--bounding-set=-dac_override,-dac_read_search"]
    closed.mkdir()

    async def restore(*flags):
        closed.chmod(0o700)
        command = [*(["setpriv", *drop] if UNPRIVILEGED else []), POPEJOAN, "restore", "--yes", "-"]
        script = ["-c", 'chmod 0 . && exec "$@"', "sh", *command, "--data", tmp_path, *flags]
        return await run(*script, command="sh", cwd=closed, stdin=OLD.read_bytes())

    assert (await restore())[0] == 0  # There is no store yet to keep a backup of.
    status, _, said = await restore()
    assert (status, f"cannot write in {closed}" in said, "--no-backup" in said) == (1, True, True)
    assert (await restore("--no-backup"))[0] == 0


async def test_a_backup_of_a_database_that_is_down_is_never_restored(tmp_path):
    down = f"postgresql://popejoan@127.0.0.1:{CLOSED_PORT}/popejoan"
    status, out, _ = await run("backup", "-", "--database", down)
    assert (status, out) == (1, "")
    status, _, error = await run("restore", "-", "--yes", "--data", tmp_path / "data")
    assert (status, "it is empty" in error, (tmp_path / "data").exists()) == (1, True, False)


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
@pytest.mark.parametrize("fault", ["killed", "cut off"])
async def test_a_backup_that_stops_half_way_leaves_the_last_one_and_nothing_else(
    rig, database, host, file, fault
):
    [url] = database.args
    await rig.room()
    await host("backup", file)
    whole = file.read_bytes()
    # The backup reads the logs, and then waits at this view for as long as the lock is held.
    with psycopg.connect(url, autocommit=True) as owner:
        await rig.stop()
        owner.execute("""ALTER TABLE jobs RENAME TO real_jobs; SELECT pg_advisory_lock(1);
            CREATE VIEW jobs (kind, subject, club) AS SELECT 'a', 'b', pg_advisory_lock(1)::text""")
        process = await spawn("backup", file, "--database", url)
        await eventually(lambda: owner.execute(f"SELECT {WAITING}").rowcount)
        if fault == "killed":
            process.kill()
        else:
            owner.execute(f"SELECT pg_terminate_backend(pid) {WAITING}")
        _, error = await process.communicate()
    assert (process.returncode, error.count(b"\n")) == ((-9, 0) if fault == "killed" else (1, 1))
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], whole)


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
async def test_a_backup_that_starts_during_a_restore_has_all_that_it_restored(
    rig, database, host, file
):
    [url] = database.args
    await rig.room()
    rows, started = await rig.back_up(), []
    await rig.stop()

    def slowly():
        yield from rows
        with psycopg.connect(url, autocommit=True) as watcher:
            started.append(
                subprocess.Popen(
                    [POPEJOAN, "backup", file, "--database", url], stderr=subprocess.PIPE
                )
            )
            while not watcher.execute(f"SELECT {WAITING}").rowcount:
                time.sleep(0.01)

    await asyncio.to_thread(backup.replace_rows, url, slowly())
    assert (await asyncio.to_thread(started[0].communicate))[1] == b"Backed up 1 table.\n"


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    "command", ["export --all", "feed", "tables", "tables --json", "backup -", "key"]
)
async def test_a_full_disk_is_one_line(rig, database, command):
    await all_play_until(await rig.sit_all(await rig.room(hands=1, forced="automatic")), match_over)
    script = f"'{POPEJOAN}' {command} --data '{database.args[0]}' > /dev/full"
    failure = "popejoan: Cannot write: No space left on device.\n"
    assert await run("-c", script, command="sh") == (1, "", failure)
