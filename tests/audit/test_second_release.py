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

from popejoan.audit import verify
from popejoan.durations import SECOND
from popejoan.feed import Feed
from popejoan.store import backup
from popejoan.store.postgres import IDENTITY
from popejoan.store.sqlite import FILE_NAME
from tests.support.clubs import Club
from tests.support.feeds import read_all
from tests.support.logs import as_log
from tests.support.players import all_play_until, match_over
from tests.support.reviews import ScriptedReviewer
from tests.support.rig import running_rig
from tests.support.system import program

FORMAT_2 = Path(__file__).parents[1] / "fixtures/format-2"


def expected_of(folder):
    return json.loads((folder / "expected.json").read_bytes())


def put_in_place(folder, place):
    place.mkdir()
    file = Path(shutil.copy(folder / FILE_NAME, place))
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE store_identity SET identity = ?", [f"{file.stat().st_ino}:123"])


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
    put_in_place(FORMAT_2 / "sqlite", place)
    return FORMAT_2 / "sqlite"


def as_far_as(answer, expected):
    """An answer, without the fields that have been added since."""
    if isinstance(expected, dict):
        return {name: as_far_as(answer[name], each) for name, each in expected.items()}
    if isinstance(expected, list):
        return [as_far_as(*pair) for pair in zip(answer, expected, strict=True)]
    return answer


async def assert_club_is_whole_and_gets_its_review(rig, expected):
    club = Club(rig, {"club": expected["club"], "key": None, "invite": None})
    assert as_far_as(await club.get(), expected) == expected
    assert (await club.verify())[0] == 0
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


@pytest.fixture
async def with_votes_and_loans(sqlite, clock):
    """Rooms and a club in which that release's votes, requests and disowning were used."""
    [place], expected = sqlite.args, expected_of(FORMAT_2 / "seats")
    put_in_place(FORMAT_2 / "seats", place)
    clock.skip(expected["now"] - clock.now())
    async with running_rig(sqlite, clock) as rig:
        await rig.start_worker("standard")
        yield rig, expected


async def test_its_votes_and_disowned_results_stand(with_votes_and_loans):
    rig, expected = with_votes_and_loans
    log = await rig.log(expected["voted"][0])
    assert (log, verify(as_log(log)).status) == (expected["voted"], "finished")
    club = Club(rig, {"club": expected["club"]["club"], "key": None, "invite": None})
    assert as_far_as(await club.get(), expected["club"]) == expected["club"]
    status, said = await club.verify()
    assert status == 0, said


async def test_its_provisional_link_is_a_loan_and_every_key_still_works(with_votes_and_loans):
    rig, expected = with_votes_and_loans
    room = expected["provisional"]
    assert (await rig.join(room, key=room["borrower"])).seat == 1
    await all_play_until([await rig.join(room, key=key) for key in room["keys"]], match_over)
    assert await (await rig.connect(room)).refused("join", key=room["borrower"]) == "unseated"

    table = expected["in_club"]
    newest_first = reversed(table["keys"])
    assert len({(await rig.join(table, key=key, invite=key)).seat for key in newest_first}) == 1


async def test_its_pending_votes_and_requests_lapse(with_votes_and_loans):
    rig, expected = with_votes_and_loans
    room = expected["pending"]
    players = [await rig.join(room, key=key) for key in room["keys"]]
    assert await players[2].refused("oust", seat=0) == "not_allowed"
    assert await players[2].refused("check", invite=room["invite"]) == "bad_invite"
    await all_play_until(players, match_over)
