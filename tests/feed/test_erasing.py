"""`popejoan chat` and `popejoan erase`, beside a running server."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from popejoan.audit import first_difference, read_log, verify
from popejoan.durations import SECOND
from popejoan.log.events import Erased
from popejoan.store import erasures
from tests.support.clubs import Club
from tests.support.feeds import read_all
from tests.support.logs import as_log
from tests.support.players import Closed, all_play_until, hands_over, match_over, new_key, on_turn


async def room_with_chat(rig):
    room = await rig.room(forced="automatic")
    first, second = await rig.sit(room, 0), await rig.sit(room, 1, name="Zebedee")
    await second.do("rename", name="Zebulon")
    await second.do("say", text="ring 0123 zeb")
    players = [first, second, await rig.sit(room, 2)]
    await first.do("say", text="good evening")
    return room, players


async def test_a_name_and_chat_go_from_everywhere_and_play_goes_on(rig, feed, host):
    room, players = await room_with_chat(rig)
    table, other = room["table"], await rig.room()
    await all_play_until(players, hands_over(1))
    await host("tables")
    assert (await host("chat", room["watch"]))[1].splitlines() == [
        "2027-01-15 08:00:00  seat 1 (Zebulon): ring 0123 zeb",
        "2027-01-15 08:00:00  seat 0 (North): good evening",
    ]
    status, _, asked = await host("erase", table, "--seat", 1, stdin="n\n")
    assert status != 0
    assert "2 names and 1 line of chat of seat 1 (Zebedee, Zebulon)" in asked
    assert "Zebulon" in str(await rig.log(room))

    await rig.sit(other, 2, name="Zebedee")
    status, _, advice = await host("erase", table, "--seat", 1, "--yes")
    assert (status, advice) == (0, f"Someone of that name is also at {other['table']} --seat 2\n")
    await host("erase", other["table"], "--seat", 2, "--yes")
    assert "already" in (await host("erase", table, "--seat", 1, "--yes"))[1]

    rig.clock.skip(2 * SECOND)
    with pytest.raises(Closed):
        await players[0].expect("events")
    players = [await rig.join(room, key=player.key) for player in players]
    await all_play_until(players, match_over)
    log = await rig.log(room)
    assert verify(as_log(log)).status == "finished"
    assert [(e["seat"], e["name"]) for e in log if e["type"] == "erased"] == [(1, "Anonymous 2")]
    everything = [
        *(log, await rig.summary(room), await read_all(feed), players[0].frames),
        *(await host("tables"), await host("chat", table), await rig.back_up()),
    ]
    assert "zeb" not in str(everything).lower()
    assert "good evening" in str(players[0].frames)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_nothing_is_left_in_sqlites_files(rig, host, database):
    room, players = await room_with_chat(rig)
    await all_play_until(players, match_over)
    await host("tables")
    await host("erase", room["table"], "--seat", 1, "--yes")
    stored = b"".join(file.read_bytes() for file in database.args[0].iterdir())
    assert b"North" in stored
    assert b"zeb" not in stored.lower()


@pytest.mark.parametrize("packed", ["before", "meanwhile"])
async def test_a_packed_log_is_erased_too(rig, packed):
    room, players = await room_with_chat(rig)
    await all_play_until(players, match_over)
    packing = asyncio.create_task(rig.store.pack(room["table"]))
    if packed == "before":
        await packing
    await asyncio.gather(
        packing, erasures.erase(rig.store, room["table"], Erased(1, "Anonymous 2"), 0)
    )
    assert "zeb" not in str(await rig.store.read(room["table"])).lower()
    assert verify(as_log(await rig.log(room))).status == "finished"


async def test_a_card_that_is_played_from_the_old_copy_brings_no_name_back(rig, host):
    room, players = await room_with_chat(rig)
    await players[2].catch_up()
    await players[1].catch_up()
    await host("erase", room["table"], "--seat", 1, "--yes")
    with pytest.raises(Closed):
        await on_turn(players).play()
    assert "Zeb" not in json.dumps((await rig.join(room)).frames)


async def test_a_restored_room_is_still_carried_on_after_an_erasure(rig, host):
    room, _ = await room_with_chat(rig)
    await rig.restore_from(await rig.back_up())
    await host("erase", room["table"], "--seat", 1, "--yes")
    assert await rig.store.head(room["table"]) == 0
    assert (await rig.summary(room))["carried_on"]


async def test_a_seat_that_no_person_has_had_is_refused_with_the_seats_named(rig, host):
    room = await rig.room(computers=1)
    await rig.sit(room, 0)
    for seat in (1, 2, 3):
        status, _, err = await host("erase", room["table"], "--seat", seat, "--yes")
        assert (status, "People have had: 0 (North)." in err) == (2, True)
    assert "no table" in (await host("erase", "0" * 24, "--seat", 0, "--yes"))[2]
    assert "no table" in (await host("chat", "0" * 24))[2]


async def a_series(rig):
    """Three matches. Zeb has another name in the second, and is not at the last."""
    rooms = [await rig.room(hands=1, forced="automatic", title="Quentin’s party")]
    players = [
        await rig.sit(rooms[0], seat, name=name) for seat, name in enumerate(["A", "Zeb", "C"])
    ]
    for name in ("Zebulon", "Stranger"):
        await players[1].do("say", text="ring zeb")
        await all_play_until(players, match_over)
        await players[0].do("rematch")
        rooms.append({"table": players[0].seen("rematched")[0]["table"]})
        joins = [{"key": player.key, "invite": player.key} for player in players]
        joins[1] |= {"name": name} | ({"key": new_key()} if name == "Stranger" else {})
        players = [await rig.sit(rooms[-1], seat, **join) for seat, join in enumerate(joins)]
    return rooms


@pytest.mark.parametrize("given", [0, 1])
async def test_a_person_is_erased_from_the_matches_before_and_after(rig, host, given):
    rooms = await a_series(rig)
    await rig.store.pack(rooms[0]["table"])
    status, out, _ = await host("erase", "--yes", rooms[given]["table"], "--seat", 1)
    assert (status, out.startswith("Erased 2 names and 2 lines of chat in 3 rooms")) == (0, True)
    stored = str(await rig.back_up())
    assert ("zeb" in stored.lower(), "Stranger" in stored) == (False, True)


async def test_a_title_is_erased_from_a_whole_series_and_copies_still_agree(
    rig, feed, host, tmp_path
):
    rooms = await a_series(rig)
    saved = tmp_path / "saved.jsonl"
    saved.write_text((await host("export", rooms[0]["table"]))[1])
    await host("tables")
    assert "in 3 rooms" in (await host("erase", "--yes", rooms[2]["table"], "--title"))[1]
    assert "no title" in (await host("erase", "--yes", rooms[0]["table"], "--title"))[1]
    items = await read_all(feed)
    assert [item["type"] for item in items].count("title_erased") == 3
    everything = [items, await host("tables"), await rig.back_up(), await rig.summary(rooms[2])]
    assert "Quentin" not in str(everything)
    log = as_log(await rig.log(rooms[0]))
    assert (verify(log).status, first_difference(log, read_log(saved))) == ("finished", None)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("command", [["erase", "--seat", 1], ["delete"]])
async def test_it_is_no_success_while_a_reader_keeps_the_name_in_the_files(
    rig, host, database, monkeypatch, command
):
    room, _ = await room_with_chat(rig)
    [folder] = database.args
    monkeypatch.setattr("popejoan.store.sqlite.WAIT_SECONDS", 0.2)
    with closing(sqlite3.connect(folder / "popejoan.sqlite")) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM stored_events")
        status, out, error = await host(*command, room["table"], "--yes")
    assert (status, out, "run this command again" in error) == (1, "", True)
    assert (await host(*command, room["table"], "--yes"))[0] == 0
    assert b"zeb" not in b"".join(file.read_bytes() for file in folder.iterdir()).lower()


@pytest.mark.parametrize(
    ("name", "typed"),
    [("O’Neil", "o'neil"), ("O'Neil", "O´Neil"), ("Zoë-Anne", "zoe anne"), ("Ольга", "ОЛЬГА")],
)
async def test_a_host_finds_a_name_as_any_keyboard_types_it(rig, host, name, typed):
    club, room = await Club.found(rig, [name, "Other"]), await rig.room()
    await rig.sit(room, 0, name=name)
    await rig.sit(await rig.room(), 0, name="Other")
    [line] = (await host("tables", "--json", "--name", typed))[1].splitlines()
    assert json.loads(line)["table"] == room["table"]
    status, out, advice = await host("erase", "--yes", club.id, "--member", typed)
    assert (status, f"member {club.numbers[name]} " in out, room["table"] in advice) == (
        0,
        True,
        True,
    )


@pytest.mark.parametrize(("given", "restored"), [(0, False), (1, False), (0, True)])
async def test_carried_chat_is_erased_even_if_its_speaker_never_came_to_the_rematch(
    rig, host, given, restored
):
    room, players = await room_with_chat(rig)
    await all_play_until(players, match_over)
    await players[0].do("rematch")
    tables = [room["table"], players[0].seen("rematched")[0]["table"]]
    assert "seat 1 (Zebulon): ring 0123 zeb" in (await host("chat", tables[1]))[1]
    if restored:
        await rig.restore_from(await rig.back_up())
    assert (await host("erase", tables[given], "--seat", 1, "--yes"))[0] == 0
    stored = str(await rig.back_up())
    assert ("zeb" in stored.lower(), stored.count("good evening")) == (False, 2)
