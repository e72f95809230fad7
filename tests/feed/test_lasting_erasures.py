"""`popejoan restore` brings back nothing that has been erased."""

import pytest

from popejoan.audit import verify
from popejoan.durations import SECOND
from tests.support.clubs import Club
from tests.support.logs import as_log
from tests.support.players import all_play_until, hands_over


@pytest.fixture
def restore(rig_on_each_store, host):
    async def restore(file):
        await rig_on_each_store.stop()
        assert (await host("restore", "--yes", file))[0] == 0
        await rig_on_each_store.start()

    return restore


async def test_a_seat_stays_erased(rig_on_each_store, host, restore, tmp_path):
    rig, before, after = rig_on_each_store, tmp_path / "before", tmp_path / "after"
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


async def test_a_later_backup_keeps_the_seats_next_player(
    rig_on_each_store, host, restore, tmp_path
):
    rig = rig_on_each_store
    room = await rig.room()
    player = await rig.sit(room, 1, name="Zeb")
    await host("erase", "--yes", room["table"], "--seat", 1)
    await rig.restart()
    await (await rig.join(room, key=player.key)).do("rename", name="Yolanda")
    await host("backup", tmp_path / "backup")
    await restore(tmp_path / "backup")
    assert "Yolanda" in str(await rig.back_up())


async def test_a_clubs_member_stays_erased(rig_on_each_store, host, restore, tmp_path):
    rig = rig_on_each_store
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
