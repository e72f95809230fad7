"""The workbooks, as a spreadsheet shows them to someone whose decimals are commas."""

import asyncio
import os
import re

import pytest

from popejoan.durations import SECOND
from tests.support.clubs import Club
from tests.support.system import program

pytestmark = pytest.mark.platforms

NAMES = ["=1+1", "1.5", "Çem"]
# Semicolons, UTF-8, quotes round all text and nothing else, and each cell as it is shown.
AS_SHOWN = "csv:Text - txt - csv (StarCalc):59,34,76,1,,0,true,,true"


@pytest.fixture
def database(sqlite):
    return sqlite


async def shown_in_german(workbook):
    folder = workbook.parent
    process = await asyncio.create_subprocess_exec(
        *(program("localc"), f"-env:UserInstallation={(folder / 'profile').as_uri()}"),
        *("--headless", "--convert-to", AS_SHOWN, "--outdir", folder, workbook),
        env=os.environ | {"LC_ALL": "de_DE.UTF-8"},
    )
    assert await process.wait() == 0
    headings, *rows = (line.split(";") for line in workbook.with_suffix(".csv").open())
    return [dict(zip((each.strip('"') for each in headings), row, strict=True)) for row in rows]


async def test_numbers_stay_numbers_and_text_stays_text(rig, host, tmp_path):
    club = await Club.found(rig, NAMES, title="March 2027")
    await club.play(*await club.start_round())
    await rig.skip(SECOND)

    (tmp_path / "club.xlsx").write_bytes((await club.download("/results.xlsx"))[1])
    rows = await shown_in_german(tmp_path / "club.xlsx")
    standings = (await club.get())["standings"]
    assert [(row["Player"], row["Rating"], row["Counters"]) for row in rows] == [
        (f'"{each["name"]}"', f"{each['rating']:g}".replace(".", ","), str(each["counters"]))
        for each in standings
    ]
    assert any("," in row["Rating"] for row in rows), "the locale made no difference"

    await host("export", club.id, "--format", "xlsx", "--out", tmp_path)
    rows = await shown_in_german(tmp_path / f"{club.id}.xlsx")
    assert {row["name"] for row in rows} == {f'"{name}"' for name in NAMES}
    assert all(row["title"].startswith('"March 2027') for row in rows)
    assert all(re.fullmatch(r"2027-[-\d]+ [:\d]+", row["ended_utc"]) for row in rows)
