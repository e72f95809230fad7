"""One room's or one club's trouble stays its own."""

import psycopg
import pytest

from popejoan.durations import SECOND
from popejoan.store import Store
from popejoan_lobby.clubs.domain import limits
from tests.support.clubs import Club, refusal
from tests.support.rig import running_rig

THREE = ["Adelaide", "Bea", "Cy"]


async def test_a_damaged_room_stops_no_round_erasure_or_deletion(database, clock, host):
    async with running_rig(database, clock) as rig:
        club = await Club.found(rig, THREE)
        [damaged] = await club.start_round()
        await club.sit(damaged, "Adelaide")
        await rig.store.write("UPDATE stored_events SET state = $1 WHERE topic = 'seated'", b"{")
        [sound] = await club.start_round(round=2)
        await club.play(sound)

        status, _, errors = await host("erase", "--yes", club.id, "--member", "Adelaide")
        assert status == 1
        assert f"The log of table {damaged['table']} is damaged" in errors
        assert f"--member {club.numbers['Adelaide']}" in errors  # The name finds nobody now.
        assert "Adelaide" not in str(await rig.log(sound))
        assert (await host("delete", "--yes", damaged["table"]))[0] == 0


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
async def test_a_locked_club_holds_up_no_other_clubs_results(database, clock):
    async with running_rig(database, clock) as rig:
        locked, other = await Club.found(rig, THREE), await Club.found(rig, THREE)
        for club in (locked, other):
            [table] = await club.start_round()
            await club.sit(table, "Bea")

        async def has_bea_come(club):
            return (await club.me("Bea"))["seat"]["seated"]

        with psycopg.connect(*database.args) as administrator:
            administrator.execute("SELECT FROM tables WHERE id = %s FOR UPDATE", [locked.id])
            await rig.skip(SECOND)
            assert (await has_bea_come(locked), await has_bea_come(other)) == (False, True)
        await rig.skip(SECOND)
        assert await has_bea_come(locked)


async def test_asking_for_a_round_reads_only_the_first_and_last_rounds_rooms(rig, monkeypatch):
    club = await Club.found(rig, THREE)
    rooms = [(await club.start_round(round=number))[0]["table"] for number in range(1, 9)]
    read, plain_read = [], Store.read

    def noting(store, table, *bounds):
        read.append(table)
        return plain_read(store, table, *bounds)

    monkeypatch.setattr(Store, "read", noting)
    await club.start_round()
    assert sorted(read) == sorted([rooms[0], rooms[-1]])


async def test_a_name_that_is_another_members_number_erases_neither(rig_on_each_store, host):
    club = await Club.found(rig_on_each_store, ["2"])
    await club.join("Beatrice")
    status, _, errors = await host("erase", "--yes", club.id, "--member", "2")
    assert (status, "'#1' (2) or '#2' (Beatrice)" in errors) == (1, True)
    await host("erase", "--yes", club.id, "--member", "#1")
    assert [each["name"] for each in (await club.get())["members"]] == ["Anonymous 1", "Beatrice"]


async def test_results_that_a_lobby_cannot_take_in_wait_for_one_that_can(rig_on_each_store):
    rig = rig_on_each_store
    club, other = await Club.found(rig, THREE), await Club.found(rig, THREE)
    [table], [other_table] = await club.start_round(), await other.start_round()
    retype = "UPDATE stored_events SET topic = $3 WHERE originator_id = $1 AND topic = $2"
    await rig.store.write(retype, club.id, "round_drawn", "of_a_later_release")
    await rig.restart()
    assert await refusal(club.get()) == "newer_table"
    await club.play(table)
    await other.play(other_table)
    await rig.skip(SECOND)
    assert await other.counters() == await other.counters_in_logs(other_table)

    await rig.restore_from(await rig.back_up())
    await rig.store.write(retype, club.id, "of_a_later_release", "round_drawn")
    await rig.skip(SECOND)
    assert await club.counters() == await club.counters_in_logs(table)
    assert not await rig.store.query("SELECT subject FROM jobs WHERE kind = 'result'")


async def test_a_round_is_stored_under_a_type_that_keeps_lobbies_of_0_2_0_out(rig):
    club = await Club.found(rig, THREE)
    await club.start_round()
    rows = await rig.store.query(
        "SELECT topic FROM stored_events WHERE originator_id = $1", club.id
    )
    assert {row["topic"] for row in rows} == {"club_founded", "member_joined", "round_drawn"}


async def test_any_name_in_a_clubs_log_can_be_erased(rig_on_each_store, host, monkeypatch):
    monkeypatch.setattr(limits, "REMOVED_REMEMBERED", 1)
    rig = rig_on_each_store
    club = await Club.found(rig)
    for name in ("Forgotten", "Remembered"):
        await club.join(name)
        await club.act(name, "removal")
    await club.join("Maiden")
    await club.post("/members/3/name", name="Married")
    before = await rig.back_up()

    for name in ("Forgotten", "Maiden"):
        assert (await host("erase", "--yes", club.id, "--member", name))[0] == 0
    stored = str(await rig.back_up())
    names = ["Forgotten", "Remembered", "Maiden", "Married"]
    assert [name for name in names if name in str(before)] == names
    assert [name for name in names if name in stored] == ["Remembered"]
    assert [each["name"] for each in (await club.get())["members"]] == ["Anonymous 3"]
