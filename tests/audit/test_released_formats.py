"""What earlier versions stored must still open, whole."""

import json
import re
import shutil
import subprocess
from functools import partial
from pathlib import Path

import psycopg
import pytest

from popejoan.audit import read_log, verify
from popejoan.log.events import Entry, Expired
from popejoan.store import Conflict, Store
from popejoan.store.postgres import PostgresDatabase
from popejoan.store.sqlite import SQLiteDatabase
from tests.support.players import hands_over
from tests.support.rig import running_rig
from tests.support.stores import append, delete

ROOT = Path(__file__).parents[2]
FORMAT_1 = ROOT / "tests/fixtures/format-1"


def recorded(name):
    return [json.loads(line) for line in (FORMAT_1 / f"{name}.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("pope-joan", "finished"),
        ("pope-joan-hoyle", "finished"),
        ("newmarket", "finished"),
        ("computer-table", "unfinished"),
    ],
)
def test_a_recorded_log_verifies(name, status):
    verdict = verify(read_log(FORMAT_1 / f"{name}.jsonl"))
    assert (verdict.status, list(verdict.match.scores)) == (
        status,
        [event for event in recorded(name) if "scores" in event][-1]["scores"],
    )


@pytest.fixture(params=["sqlite", "postgres"])
def old_database(request, tmp_path):
    if request.param == "sqlite":
        shutil.copy(FORMAT_1 / "popejoan.sqlite", tmp_path)
        return partial(SQLiteDatabase, tmp_path), ["pope-joan"]
    url = request.getfixturevalue("postgres_url")
    with psycopg.connect(url) as connection:
        connection.execute((FORMAT_1 / "postgres.sql").read_text())
    return partial(PostgresDatabase, url), ["pope-joan-hoyle", "newmarket"]


async def test_a_recorded_database_gives_the_same_logs_and_plays_on(old_database, clock):
    database, matches = old_database
    async with running_rig(database, clock) as rig:
        for log in map(recorded, matches):
            assert await rig.log(log[0]) == log
        await rig.start_worker()
        [row] = rig.database.query("SELECT id FROM tables WHERE kind = 'computer'")
        player = await rig.join({"table": row["id"]}, key="k" * 22)
        await player.play_until(hands_over(2))


async def test_a_recorded_database_comes_to_hold_the_rules_of_a_new_one(old_database):
    database, matches = old_database
    store, table = Store(database), recorded(matches[0])[0]["table"]
    with pytest.raises(Conflict):
        await append(store, [Entry(table, 9999, 0, Expired())])
    await delete(store, table)
    assert await store.read(table) == []
    await store.close()


def test_the_docs_check_a_deal_with_sha256sum_alone():
    scripts = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/logs.md").read_text(), re.DOTALL)
    [script] = [each for each in scripts if "sha256sum" in each]
    commitment, *rounds = subprocess.check_output(["sh", "-c", script], text=True).splitlines()
    opened, *_, dealt = recorded("pope-joan")[:7]
    assert commitment.split()[0] == opened["commitment"]
    cards = " ".join(rounds).split()
    hands = dealt["hands"]
    assert [cards[column::5] for column in range(5)] == [*hands[1:], hands[0], dealt["spare"]]
