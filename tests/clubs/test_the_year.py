"""Evenings and seasons that stay, their spreadsheets, and checking it all against the logs."""

import asyncio
import csv
import io
import json

import pytest

from popejoan.durations import DAY, MINUTE, SECOND
from popejoan_lobby.clubs import spreadsheets
from popejoan_lobby.clubs.domain import limits, rounds, tally
from tests.support.clubs import Club, refusal
from tests.support.players import all_play_until, hands_over, match_over
from tests.support.workbooks import sheet_of

NAMES = ["=1+1", "Bea", "Çem"]


@pytest.fixture
def database(sqlite):
    return sqlite


async def evening(rig, club, rounds_in_it=1):
    """A week after the last. Returns its tables."""
    await rig.skip(7 * DAY)
    await club.come(*NAMES)
    tables = []
    for _ in range(rounds_in_it):
        tables += await club.start_round()
        await club.play(tables[-1])
    await rig.skip(SECOND)
    return tables


@pytest.fixture
async def year(rig, monkeypatch):
    """Two evenings of season 1, whose rounds are closed, and one of season 2."""
    monkeypatch.setattr(limits, "ROUNDS_SHOWN", 2)
    club = await Club.found(rig, NAMES, title='Zoë’s "A/B" club')
    evenings = [await evening(rig, club, 2), await evening(rig, club)]
    await club.post("/seasons", title="March 2027")
    return club, [*evenings, await evening(rig, club, 2)]


def counters(answer):
    return {each["name"]: each["counters"] for each in answer["standings"]}


def first(answer):
    return [each["name"] for each in answer["standings"] if each["place"] == 1]


async def test_every_evening_and_season_keeps_its_own_standings(rig, year):
    club, (one, two, three) = year
    await rig.restore_from(await rig.back_up())  # So that all is read again from the log.
    for number, tables in enumerate((one, two, three), 1):
        kept = await club.get(f"/evenings/{number}")
        assert counters(kept) == await club.counters_in_logs(*tables)
        assert [each["round_of_evening"] for each in kept["rounds"]] == [1, 2][: len(tables)]
        assert (kept["over"], kept["winners"]) == (number < 3, first(kept) * (number < 3))
    assert (kept["date"], kept["season"], kept["rounds"][0]["round"]) == ("2027-02-05", 2, 4)
    assert (await club.get("/evenings/3?zone=Pacific/Honolulu"))["date"] == "2027-02-04"

    old, new = await club.get("/seasons/1"), await club.get("/seasons/2")
    assert counters(old) == await club.counters_in_logs(*one, *two)
    assert counters(new) == await club.counters("season_standings") == counters(kept)
    assert [each["evening"] for each in old["evenings"]] == [1, 2]
    roll = [(each["title"], each["champions"]) for each in (await club.get("/seasons"))["seasons"]]
    assert roll == [("Season 1", first(old)), ("March 2027", [])]

    own = (await club.get(f"/members/{club.numbers['Bea']}"))["evenings"]
    in_logs = [(await club.counters_in_logs(*tables))["Bea"] for tables in (one, two, three)]
    assert [each["standing"]["counters"] for each in own] == in_logs
    for path, code in [
        ("/evenings/0", "unknown_evening"),
        ("/evenings/4/results.csv", "unknown_evening"),
        ("/seasons/0", "unknown_season"),
        ("/seasons/3/results.xlsx", "unknown_season"),
        ("/members/9", "unknown_member"),
        ("/evenings/1?zone=../etc", "bad_request"),
    ]:
        assert await refusal(club.get(path)) == code


async def test_a_season_starts_once_and_a_late_hand_counts_in_the_one_it_was_drawn_in(rig, host):
    club = await Club.found(rig, NAMES)
    [table] = await club.start_round()
    assert await refusal(club.post("/seasons", key=club.keys["Bea"], title="Mine")) == "not_allowed"
    assert await refusal(club.post("/seasons", title=" ")) == "bad_title"
    started = await asyncio.gather(*(club.post("/seasons", title="Spring") for _ in range(3)))
    assert [each["season"] for each in started] == [2, 2, 2]
    await club.play(table)
    assert (await club.get())["next_round_of_evening"] == 1
    second = await club.post("/rounds")
    assert (second["round"], second["evening"], second["round_of_evening"]) == (2, 2, 1)
    assert counters(await club.get("/seasons/1")) == await club.counters_in_logs(table)
    assert counters(await club.get("/seasons/2")) == {}
    headings = (await club.download("/results.csv"))[1].splitlines()[0]
    assert headings.endswith(b'"Round 1 of 2027-01-15","Round 1 of 2027-01-15 (evening 2)"')

    await club.post(f"/members/{club.numbers['Bea']}/name", name="Beatrice")
    await host("erase", "--yes", club.id, "--title")
    await host("erase", "--yes", club.id, "--member", "Bea")
    await club.post(f"/members/{club.numbers['Bea']}/name", key=club.keys["Bea"], name="New")
    left = str([await club.get(), await rig.back_up()])
    assert not [each for each in ("Spring", "'Bea'", '"Bea"', "Beatrice") if each in left]


async def test_an_evening_has_a_bounded_number_of_rounds(rig, monkeypatch):
    monkeypatch.setattr(limits, "ROUNDS_IN_AN_EVENING", 2)
    club = await Club.found(rig, NAMES)
    started = [await club.post("/rounds", round=number) for number in (1, 2, 3)]
    assert [each["evening"] for each in started] == [1, 1, 2]


async def test_spreadsheets_are_named_headed_and_by_round(rig, year, monkeypatch):
    club, (one, two, _) = year
    name, file = await club.download("/evenings/1/results.csv")
    assert name == "Zoë’s A B club 2027-01-22.csv"
    rows = list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))
    for number, table in enumerate(one, 1):
        by_name = {row["Player"].lstrip("'"): int(row[f"Round {number}"]) for row in rows}
        assert by_name == await club.counters_in_logs(table)

    name, file = await club.download("/seasons/1/results.xlsx")
    assert name == "Zoë’s A B club Season 1 2027-01-29.xlsx"
    headings, *rows = sheet_of(file)
    assert headings[:3] + headings[-1:] == ["Place", "Player", "Rating", "Round 1 of 2027-01-29"]
    ranked = (await club.get("/seasons/1"))["standings"]
    assert [row[:3] for row in rows] == [[e["place"], e["name"], e["rating"]] for e in ranked]
    assert {row[1]: sum(row[-3:]) for row in rows} == await club.counters_in_logs(*one, *two)
    assert len(sheet_of(file, 2)) == 1 + 3 * 3

    monkeypatch.setattr(spreadsheets, "MAX_CELLS", 14)
    assert await refusal(club.get("/results.csv")) == "bad_request"


async def test_the_past_is_added_up_a_round_at_a_time_so_that_tables_play_on(rig, monkeypatch):
    monkeypatch.setattr(limits, "ROUNDS_SHOWN", 2)
    club = await Club.found(rig, NAMES)
    await evening(rig, club, 4)
    await club.post("/seasons", title="Next")
    await evening(rig, club, 2)
    loop, of_seat, at_once = asyncio.get_running_loop(), tally.of_seat, [0]

    def counting(result, seat):
        if not at_once[-1]:
            loop.call_soon(at_once.append, 0)
        at_once[-1] += 1
        return of_seat(result, seat)

    monkeypatch.setattr(tally, "of_seat", counting)
    for path in ("/evenings/1", "/seasons/1", "/members/1", "/record", "/evenings/1/results.csv"):
        async with rig.http.get(club.url + path) as response:
            assert (response.status, bool(await response.read())) == (200, True)
    assert len(NAMES) <= max(at_once) < 4 * len(NAMES)


async def test_the_host_lists_and_exports_a_clubs_rooms(rig, year, host, tmp_path):
    club, evenings = year
    rooms, private = (
        [each["table"] for tables in evenings for each in tables],
        await rig.room(hands=1),
    )
    await all_play_until([await rig.sit(private, n, bot=n == 0) for n in range(3)], match_over)
    listed = (await host("tables", "--json", "--club", f"{rig.url}/c/{club.id}"))[1]
    assert sorted(json.loads(line)["table"] for line in listed.splitlines()) == sorted(rooms)
    assert "no such club" in (await host("tables", "--club", club.id[::-1]))[2]

    rows = csv.DictReader(io.StringIO((await host("export", "--all", "--format", "csv"))[1][1:]))
    assert {(row["table"], row["club"], row["round"], row["bot"]) for row in rows} == {
        *((room, club.id, str(number), "0") for number, room in enumerate(rooms, 1)),
        *((private["table"], "", "", bot) for bot in "01"),
    }
    await host("export", club.id, "--format", "xlsx", "--out", tmp_path)
    rows = sheet_of((tmp_path / f"{club.id}.xlsx").read_bytes())[1:]
    assert (len(rows), {row[6] for row in rows}) == (5 * 3 * 3, set(NAMES))


async def test_a_club_verifies_by_its_link_and_offline_and_names_a_lost_room(
    rig, year, host, tmp_path
):
    club, evenings = year
    key = (await host("key"))[1].strip()
    await host("export", club.id, "--out", tmp_path)
    for source in (None, tmp_path):
        status, said = await club.verify("--key", key, source=source)
        assert (status, "(2 seasons, 3 evenings, 5 rounds, 5 logs)" in said) == (0, True), said
    assert (await club.verify("--key", "A" * 43))[0] == 1

    await host("erase", "--yes", club.id, "--member", "Bea")
    await host("delete", "--yes", lost := evenings[1][0]["table"])
    status, said = await club.verify("--json")
    assert (status, json.loads(said)["differences"], json.loads(said)["notes"]) == (2, [], [])
    [unchecked] = json.loads(said)["unchecked"]
    assert unchecked.startswith(f"Evening 2, round 1, table 1: room {lost} is no longer kept")


async def test_a_result_that_was_changed_in_the_store_is_named(rig):
    club = await Club.found(rig, NAMES)
    [table] = await evening(rig, club)
    sql = "SELECT originator_version AS n, state FROM stored_events WHERE topic = 'result_changed'"
    last = max(await rig.store.query(sql), key=lambda row: row["n"])
    changed = json.loads(last["state"])
    changed["result"]["scores"][1] += 500
    sql = "UPDATE stored_events SET state = $1 WHERE originator_id = $2 AND originator_version = $3"
    await rig.store.write(sql, json.dumps(changed).encode(), club.id, last["n"])
    await rig.restart()

    status, said = await club.verify()
    name, true = table["members"][1], changed["result"]["scores"][1] - 600
    assert status == 1
    assert f"(room {table['table']}): the club gives {name} {true + 500:+} in 3 hands" in said
    for period in ("Evening 1", "Season 1", "All time"):
        assert f"{period}, {name}: the club has" in said


def leave_out_a_round(lines):
    del lines[1]["rounds"][0]


def count_a_room_twice(lines):
    lines[1]["rounds"][1]["tables"] = lines[1]["rounds"][0]["tables"]


def raise_a_rating(lines):
    lines[0]["seasons"][0][-1]["rating"] += 0.1


def rename_a_champion(lines):
    lines[0]["seasons"][0][0]["name"] = "Nobody"


def stop_counting_early(lines):
    result = lines[1]["rounds"][0]["tables"][0]["result"]
    result |= {"rooms": [result["rooms"][0] | {"read": 1, "hands": 0}], "status": "waiting"}
    lines[0]["at"] = lines[-1]["at"]


def backdate_the_record(lines):
    stop_counting_early(lines)
    lines[0]["at"] = 0


def invent_a_rule(lines):
    lines[3]["rounds"][-1]["rule"] = 3


def put_an_evening_in_no_season(lines):
    lines[3]["season"] = 3


def give_a_member_two_seats(lines):
    members = lines[1]["rounds"][0]["tables"][0]["members"]
    members[0] = members[1]


def add_a_second_line(lines):
    lines[0]["seasons"][0].insert(0, lines[0]["seasons"][0][-1] | {"place": 1})


def change_a_card(lines):
    next(line for line in lines if line["type"] == "played")["card"] = "8D"


def drop_a_signature(lines):
    del lines[-1]["signature"]


def seat_a_stranger(lines):
    lines[1]["rounds"][0]["tables"][0]["members"][0] = 99


def cut_the_record_short(lines):
    del lines[2:]


async def test_a_record_that_has_been_tampered_with_is_never_sound(year, host, tmp_path):
    club, _ = year
    exported, file = (await host("export", club.id))[1].splitlines(), tmp_path / "club.jsonl"
    for tamper, expected_status, words in [
        (leave_out_a_round, 1, "none left out"),
        (count_a_room_twice, 1, "is counted 2 times"),
        (raise_a_rating, 1, "the club has rating"),
        (rename_a_champion, 1, "the club has name Nobody"),
        (stop_counting_early, 1, "no result, and the log gives"),
        (backdate_the_record, 1, "no result, and the log gives"),
        (invent_a_rule, 1, "an unknown rule"),
        (put_an_evening_in_no_season, 1, "in no season"),
        (give_a_member_two_seats, 1, "two seats"),
        (add_a_second_line, 1, "two lines"),
        (change_a_card, 1, "is UNSOUND at"),
        (drop_a_signature, 1, "is not signed"),
        (seat_a_stranger, 2, "do not fit together"),
        (cut_the_record_short, 2, "damaged or cut short"),
    ]:
        lines = list(map(json.loads, exported))
        tamper(lines)
        file.write_text("\n\n".join(json.dumps(line, sort_keys=True) for line in lines))
        status, said = await club.verify(source=file)
        assert (status, words in said) == (expected_status, True), said


async def test_each_round_is_checked_by_its_own_rule_and_through_a_restore(rig, monkeypatch):
    await rig.start_worker("standard")
    club = await Club.found(rig, NAMES, deals=3)
    for number, rule in enumerate((1, 2), 1):
        monkeypatch.setattr(rounds, "COMPUTERS_WIN_NOTHING", rule)
        await club.come(*NAMES)
        [table] = await club.start_round(round=number)
        players = await club.sit_all(table)
        await club.act(table["members"][2], "removal")
        await all_play_until([await rig.rejoin(table, each) for each in players[:2]], match_over)
        await club.act(table["members"][2], "reinstatement")
        await rig.skip(SECOND)
        seat = (await club.get(f"/rounds/{number}"))["tables"][0]["seats"][2]
        assert (seat["counters"] == seat["score"] - 100) == (rule == 1)

    [table] = await club.start_round()
    await all_play_until(await club.sit_all(table), hands_over(1))
    await rig.restore_from(await rig.back_up())
    carried_on = table | {"table": (await rig.summary(table))["carried_on"]}
    await all_play_until(await club.sit_all(carried_on), hands_over(1))
    for wait in (0, 2 * MINUTE):  # At first the club has not heard of the last hand.
        await rig.skip(wait)
        status, said = await club.verify()
        assert (status, "applies to 1 round." in said) == (0, True), said


@pytest.mark.parametrize("sits_again", [False, True])
async def test_after_a_restore_in_the_first_hand_a_member_must_sit_again(rig, sits_again):
    club = await Club.found(rig, NAMES)
    [table] = await club.start_round()
    *stayed, late = table["members"]
    players = [await club.sit(table, name) for name in stayed]
    await players[0].do("fill", seat=2)
    await club.sit(table, late)
    await rig.restore_from(await rig.back_up())
    carried_on = {"table": (await rig.summary(table))["carried_on"]}
    came = table["members"] if sits_again else stayed
    players = [await club.sit(carried_on, name) for name in came]
    if not sits_again:
        await rig.start_worker("standard")
        await rig.skip(4 * MINUTE)  # The table gives the empty seat to a computer.
    await all_play_until(players, match_over)
    await rig.skip(SECOND)
    status, said = await club.verify()
    assert (status, "are the club's own word" in said) == (0, True), said
    assert (await club.counters()).keys() == set(came)
