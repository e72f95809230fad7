"""`popejoan export --format csv`, and times for `--from` and `--to`."""

import asyncio
import csv
import io
from collections import Counter
from types import SimpleNamespace

import pytest

from popejoan.durations import HOUR, SECOND
from popejoan.spreadsheet import csv_lines
from popejoan_cli.commands import export
from popejoan_cli.times import day_or_time, written
from tests.support.players import all_play_until, match_over, new_key, without_signature


@pytest.fixture
def database(sqlite):
    return sqlite


async def rows_of(host, *flags):
    status, out, _ = await host("export", *flags, "--format", "csv")
    assert (status, out[0]) == (0, "\ufeff")
    return list(csv.DictReader(io.StringIO(out[1:], newline="")))


@pytest.mark.parametrize("game", ["pope-joan", "pope-joan-hoyle", "newmarket"])
async def test_the_rows_say_who_dealt_won_and_gained(rig, host, game):
    room = await rig.room(game=game, forced="automatic", title='@home; "late"')
    names = ["=1+2", "007", "Zoë, Jr"]
    players = [await rig.sit(room, seat, name=name) for seat, name in enumerate(names)]
    await all_play_until(players, match_over)
    await rig.store.pack(room["table"])
    rows, watched = await rows_of(host, "--all"), players[0]

    assert [row["name"] for row in rows[:3]] == ["'=1+2", "'007", "Zoë, Jr"]
    assert rows[0]["title"] == '\'@home; "late"'
    assert [int(row["score"]) for row in rows] == [
        score for ended in watched.seen("hand_ended") for score in ended["scores"]
    ]
    for column, kind, field in [("dealer", "dressed", "dealer"), ("went_out", "hand_ended", "out")]:
        flagged = [int(row["seat"]) for row in rows if row[column] == "1"]
        assert flagged == [event[field] for event in watched.seen(kind)]
    claimed = Counter()
    for claim in watched.seen("claimed"):
        claimed[claim["seat"], claim["pot"]] += claim["counters"]
    for (seat, pot), counters in claimed.items():
        assert sum(int(row[pot]) for row in rows[seat::3]) == counters
    for seat in range(3):
        assert 100 + sum(int(row["gain"]) for row in rows[seat::3]) == int(rows[seat - 3]["score"])
        assert rows[seat]["won_match"] == str(int(seat in watched.events[-1]["winners"]))


async def test_a_range_may_be_of_times_and_has_one_header(rig, host):
    tables = []
    for _ in range(3):  # At 08:00, 09:00 and 10:00
        tables.append((room := await rig.room(forced="automatic", hands=1))["table"])
        await all_play_until(await rig.sit_all(room), match_over)
        await rig.skip(HOUR)
    for flags, expected in [
        (["--from", "2027-1-15"], tables),
        (["--from", "2027-01-15T09:00", "--to", "2027-01-15"], tables[1:]),
        (["--to", "2027-01-15 09:00:00 UTC"], tables[:2]),
        (["--from", "2027-01-15T10:00+01:00", "--to", "2027-01-15t09:59z"], tables[1:2]),
        (["--to", "0001-01-01"], []),
        (["--from", "2027-01-15+01:00", "--to", "9999-12-31 +0100"], tables),
        (["--to", "2027-01-14-09:00"], tables[:1]),
        (["--from", "2027-01-15 America/Anchorage"], tables[1:]),
        (["--from", "2027-01-15T10:30 Europe/Paris"], tables[2:]),
    ]:
        assert [row["table"] for row in await rows_of(host, *flags)][::3] == expected
    for typed in ("15/01/2027", "20270115", "9:00", "2027-01-15 Mars/Olympus", "2027-01-15+25:00"):
        assert "2027-01-31T19:30" in (await host("export", "--from", typed))[2]


@pytest.mark.parametrize(("day", "hours"), [("2027-03-28", 23), ("2027-10-31", 25)])
def test_a_day_on_which_the_clocks_change_has_its_true_length(day, hours):
    start, end = day_or_time(None, None, f"{day} Europe/Berlin")
    assert end - start == hours * HOUR


def test_text_stays_text_and_numbers_stay_numbers():
    risky = ["=A1", " +1", "-x", "@x", "＝1", "1/2", "1e5", "50%", "TRUE", "#N/A", "'tis"]
    plain = ["Ann-Marie", "R2D2", "Truest", "3 of us"]
    [row] = csv.reader(io.StringIO(csv_lines([[*risky, *plain, -3]]).decode()))
    assert row == [*(f"'{each}" for each in risky), *plain, "-3"]


async def test_a_range_that_has_just_ended_waits_for_its_last_match(rig, host, monkeypatch):
    room = await rig.room()
    players = await rig.sit_all(room)
    loop = asyncio.get_running_loop()

    async def finish_meanwhile(seconds):
        assert seconds == pytest.approx(7, abs=0.01)
        await asyncio.wrap_future(
            asyncio.run_coroutine_threadsafe(all_play_until(players, match_over), loop)
        )

    end = rig.clock.now()
    monkeypatch.setattr(
        export, "SystemClock", lambda: SimpleNamespace(now=lambda: end + 3 * SECOND)
    )
    monkeypatch.setattr(export, "asyncio", SimpleNamespace(sleep=finish_meanwhile))
    status, out, _ = await host("export", "--to", written(end))
    assert (status, without_signature(out)) == (0, await rig.log(room))


async def test_no_row_gives_a_person_a_hand_that_a_computer_played(rig, host):
    await rig.start_worker()
    room = await rig.room(hands=3, forced="automatic")
    north, east, _ = await rig.sit_all(room)
    await north.do("oust", seat=2)
    await all_play_until([north, east], lambda each: len(each.seen("dealt")) == 2)
    await north.do("group_link", invite=(invite := new_key()))
    late = await rig.sit(room, 3, invite=invite)
    await all_play_until([north, east, late], match_over)
    rows = [row for row in await rows_of(host, "--all") if row["seat"] == "2"]
    assert [(row["name"], row["computer"]) for row in rows] == [
        ("South", "standard"),
        ("Computer 3", "standard"),
        ("West", ""),
    ]
