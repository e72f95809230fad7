"""`popejoan restore` brings back nothing that has been erased or deleted."""

from popejoan.audit import verify
from popejoan.durations import DAY, SECOND
from popejoan.feed import Feed
from tests.support.clubs import Club, refusal
from tests.support.feeds import read_all
from tests.support.logs import as_log
from tests.support.players import all_play_until, hands_over, match_over
from tests.support.processes import run


async def test_a_seat_stays_erased(rig, host, restore, tmp_path):
    before, after = tmp_path / "before", tmp_path / "after"
    room = await rig.room(forced="automatic")
    players = [await rig.sit(room, seat, name=name) for seat, name in enumerate(["Zeb", "B", "C"])]
    await players[0].do("say", text="ring zeb")
    await players[1].do("say", text="good evening")
    await all_play_until(players, hands_over(1))
    await host("backup", before)
    await host("erase", "--yes", room["table"], "--seat", 0)
    await host("backup", after)
    await rig.store.pack(room["table"])

    for file in (before, before, after):
        await restore(file)
        stored = str(await rig.back_up()).lower()
        assert ("zeb" in stored, "good evening" in stored) == (False, True)
        assert stored.count("'erased', b") == 1
        assert verify(as_log(await rig.log(room))).sound


async def test_a_later_backup_keeps_the_seats_next_player(rig, host, restore, tmp_path):
    room = await rig.room()
    player = await rig.sit(room, 1, name="Zeb")
    await host("erase", "--yes", room["table"], "--seat", 1)
    await rig.restart()
    await (await rig.join(room, key=player.key)).do("rename", name="Yolanda")
    await host("backup", tmp_path / "backup")
    await restore(tmp_path / "backup")
    assert "Yolanda" in str(await rig.back_up())


async def test_a_clubs_member_stays_erased(rig, host, restore, tmp_path):
    club = await Club.found(rig, ["Zeb", "Bea", "Cyril"], hands=3)
    await club.play(*await club.start_round())
    await rig.skip(SECOND)
    await host("backup", tmp_path / "backup")
    await club.join("Late")
    for name in ("Zeb", "Late"):
        await host("erase", "--yes", club.id, "--member", name)
    await restore(tmp_path / "backup")
    assert set(await club.counters()) == {f"Anonymous {club.numbers['Zeb']}", "Bea", "Cyril"}
    assert "Zeb" not in str(await rig.back_up())


async def room_with_zeb(rig):
    room = await rig.room(title="Quentin’s party")
    await (await rig.sit(room, 1, name="Zeb")).do("say", text="ring zeb")
    return room


async def stored(rig):
    return str([row for row in await rig.back_up() if row[0] != "host_keys"]).lower()


async def test_what_was_deleted_stays_so_unless_it_is_asked_for_and_then_is_still_erased(
    rig, host, restore, file
):
    room, club, kept = await room_with_zeb(rig), await Club.found(rig, ["Bea"]), await rig.room()
    await host("backup", file)
    await host("erase", "--yes", room["table"], "--seat", 1)
    for each in (room["table"], club.id):
        await host("delete", "--yes", each)

    for _ in range(2):
        out, listed = await restore(file)
        assert out.startswith("Restored 1 table.\n")
        assert "Stay deleted, unless you add --undelete: 1 table and 1 club." in listed
        assert (f"room {room['table']}, deleted at" in listed, f"club {club.id}" in listed) == (
            True,
            True,
        )
        assert (await rig.summary(room))["code"] == "unknown_table"
        assert await refusal(club.get()) == "unknown_club"
        items = await read_all(Feed(rig.store))
        assert [item["type"] for item in items if item["table"] != kept["table"]] == ["deleted"]

    for flags in (["--undelete"], []):
        assert (await restore(file, *flags))[0].startswith("Restored 2 tables and 1 club.\n")
        assert (await rig.summary(room))["players"][1]["name"] == "Anonymous 2"
        assert ("zeb" in await stored(rig), len((await club.get())["members"])) == (False, 1)


async def test_erasures_outlive_a_restore_of_too_old_a_backup(rig, host, restore, tmp_path):
    await host("backup", tmp_path / "too old")
    room, club = (
        await room_with_zeb(rig),
        await Club.found(rig, ["Zebulon"], title="Quentin’s club"),
    )
    await host("backup", tmp_path / "right")
    for erased in ([room["table"], "--seat", 1], [club.id, "--member", 1]):
        await host("erase", "--yes", *erased)
        await host("erase", "--yes", erased[0], "--title")
    await restore(tmp_path / "too old")
    await restore(tmp_path / "right")
    assert ("zeb" in await stored(rig), "quentin" in await stored(rig)) == (False, False)
    assert (await club.get())["title"] == "Untitled club"
    assert verify(as_log(await rig.log(room))).sound


async def test_a_backup_takes_its_erasures_to_a_new_store(rig, host, tmp_path):
    room = await room_with_zeb(rig)
    await host("backup", tmp_path / "before")
    await host("erase", "--yes", room["table"], "--seat", 1)
    await host("delete", "--yes", room["table"])
    await host("backup", tmp_path / "after")
    for arguments in (["after"], ["before", "--undelete"]):
        assert (await run("restore", "--yes", *arguments, "--data", "new"))[0] == 0
    assert (await run("chat", room["table"], "--data", "new"))[1].endswith(
        "(Anonymous 2): [erased]\n"
    )


async def test_someone_who_is_later_given_an_erased_members_number_keeps_their_name(
    rig, host, restore, tmp_path
):
    club = await Club.found(rig)
    await host("backup", tmp_path / "empty")
    await club.join("Zeb")
    await host("erase", "--yes", club.id, "--member", "Zeb")
    await restore(tmp_path / "empty")
    rig.clock.step(10 * 365 * DAY)
    assert (await club.join("Yolanda"))["member"] == club.numbers["Zeb"]
    await host("backup", tmp_path / "later")
    await restore(tmp_path / "later")
    assert [member["name"] for member in (await club.get())["members"]] == ["Yolanda"]


async def test_an_erasure_follows_its_person_and_not_their_number(rig, host, restore, tmp_path):
    club, room = await Club.found(rig), await rig.room(hands=1, title="Quentin’s party")
    players = [await rig.sit(room, seat, name=name) for seat, name in enumerate(["A", "Zeb", "C"])]
    await all_play_until(players, match_over)
    await host("backup", tmp_path / "too old")
    await club.join("Carol")
    await players[0].do("rematch")
    rematch = players[0].seen("rematched")[0]
    zeb = await rig.sit(rematch, 1, key=players[1].key, invite=players[1].key, name="Zebulon")
    await zeb.do("say", text="ring zeb")
    await host("backup", tmp_path / "right")

    await restore(tmp_path / "too old")
    assert (await club.join("Zebra"))["member"] == club.numbers["Carol"]
    for erased in (["--seat", 1], ["--title"]):
        await host("erase", "--yes", room["table"], *erased)
    await host("erase", "--yes", club.id, "--member", "Zebra")
    await restore(tmp_path / "right")
    everything = await stored(rig)
    assert [word for word in ("zeb", "quentin", "carol") if word in everything] == ["carol"]
    assert verify(as_log(await rig.log(rematch))).sound


async def test_chat_stays_erased_in_a_rematch_that_only_the_backup_has(
    rig, host, restore, tmp_path
):
    room = await rig.room(hands=1, forced="automatic")
    players = await rig.sit_all(room)
    await players[1].do("say", text="ring zeb")
    await all_play_until(players, match_over)
    await players[0].do("rematch")
    await host("backup", tmp_path / "file")
    await host("delete", "--yes", players[0].seen("rematched")[0]["table"])
    await host("erase", "--yes", room["table"], "--seat", 1)
    await restore("--undelete", tmp_path / "file")
    assert "ring zeb" not in str(await rig.back_up())
