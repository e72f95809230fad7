"""What 0.2.0 stored must still open, whole: its databases and its backups."""

import asyncio
import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from popejoan.durations import SECOND
from popejoan.feed import Feed
from popejoan.store import backup
from popejoan.store.postgres import IDENTITY
from popejoan.store.sqlite import FILE_NAME
from tests.support.clubs import Club
from tests.support.feeds import read_all
from tests.support.players import all_play_until, match_over
from tests.support.reviews import ScriptedReviewer
from tests.support.rig import running_rig
from tests.support.system import program

FORMAT_2 = Path(__file__).parents[1] / "fixtures/format-2"


def expected_of(folder):
    return json.loads((folder / "expected.json").read_bytes())


@pytest.fixture
def recorded(database):
    """Puts that release's database in place, as if it had never moved. Returns its folder."""
    [place] = database.args
    if isinstance(place, str):
        dump = FORMAT_2 / "postgres/popejoan.dump"
        subprocess.run([program("pg_restore"), "--no-owner", "--dbname", place, dump], check=True)
        with psycopg.connect(place) as connection:
            connection.execute(f"UPDATE store_identity SET identity = ({IDENTITY})")
        return dump.parent
    place.mkdir()
    file = Path(shutil.copy(FORMAT_2 / "sqlite" / FILE_NAME, place))
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE store_identity SET identity = ?", [f"{file.stat().st_ino}:123"])
    return FORMAT_2 / "sqlite"


async def assert_club_is_whole_and_gets_its_review(rig, expected):
    club = Club(rig, {"club": expected["club"], "key": None, "invite": None})
    assert await club.get() == expected
    await ScriptedReviewer(rig.bus).start()
    async with asyncio.timeout(20):
        while (await club.get())["standings"][0]["gave_away"] is None:
            await rig.skip(2 * SECOND)


async def test_its_database_opens_with_rooms_in_play_and_cursors_kept(
    database, recorded, clock, host
):
    expected = expected_of(recorded)
    clock.skip(6 * SECOND)
    async with running_rig(database, clock) as rig:
        assert [await rig.log(log[0]) for log in expected["logs"]] == expected["logs"]
        assert len(await read_all(Feed(rig.store), expected["cursor"])) == 1
        assert (await host("tables", "--name", "o'neil"))[1].count("O’Neil") == 2
        await assert_club_is_whole_and_gets_its_review(rig, expected["club"])
        room = {"table": expected["in_play"]}
        await all_play_until(
            [await rig.join(room, key=key) for key in expected["keys"]], match_over
        )


@pytest.mark.parametrize("made_on", ["sqlite", "postgres"])
async def test_its_backup_opens(database, clock, host, made_on):
    expected = expected_of(FORMAT_2 / made_on)
    status, out, _ = await host("restore", "--yes", FORMAT_2 / made_on / "popejoan.backup")
    assert (status, out.startswith("Restored 3 tables and 1 club.\nUnfinished")) == (0, True)
    clock.skip(6 * SECOND)
    async with running_rig(database, clock) as rig:
        assert [await rig.log(log[0]) for log in expected["logs"][:2]] == expected["logs"][:2]
        assert (await rig.summary({"table": expected["in_play"]}))["carried_on"]
        await assert_club_is_whole_and_gets_its_review(rig, expected["club"])


@pytest.mark.parametrize("deleted", [False, True])
async def test_its_erasures_outlive_a_deletion_and_a_restore(database, recorded, host, deleted):
    table = expected_of(recorded)["erased"]
    if deleted:
        assert (await host("delete", "--yes", table))[0] == 0
    older = recorded / "before-erasing.backup"
    assert (await host("restore", "--yes", "--no-backup", "--undelete", older))[0] == 0
    stored = str(list(backup.rows_of(*database.args)))
    assert [name for name in ("Zebedee", "zebedee", '"Cy"', "Boxing Day") if name in stored] == [
        "Boxing Day"
    ]
