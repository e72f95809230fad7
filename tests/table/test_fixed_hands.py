"""A room with the option `hands`, from the lobby to the audit."""

import pytest

from popejoan.audit import verify
from tests.support.hands import room
from tests.support.logs import as_log, logged
from tests.support.players import all_play_until, match_over


async def test_the_number_of_hands_lasts_through_a_restore_and_a_rematch(rig):
    opened = await rig.room(hands=3, forced="automatic")
    players = await rig.sit_all(opened)
    await all_play_until(players, lambda player: len(player.seen("dealt")) == 2)
    await rig.restore_from(await rig.back_up())
    table = {"table": (await rig.summary(opened))["carried_on"]}
    players = [await rig.sit(table, p.seat, key=p.key, invite=p.key) for p in players]
    await all_play_until(players, match_over)
    log = await rig.log(table)
    assert [event["hand"] for event in log if event["type"] == "hand_ended"] == [2, 3]
    assert verify(as_log(log)).status == "finished"

    await players[0].send("rematch")
    await players[0].play_until(lambda player: player.seen("rematched"))
    assert (await rig.summary(players[0].seen("rematched")[0]))["hands"] == 3


@pytest.mark.parametrize("hands", [0, 25, -1, 2.5, "4", True])
async def test_hands_is_a_whole_number_from_1_to_24(rig, hands):
    async with rig.http.post(f"{rig.url}/api/rooms", json={"seats": 3, "hands": hands}) as response:
        assert response.status == 400
        assert "hands" in (await response.json())["message"]


def test_only_a_log_with_hands_is_in_format_2():
    usual, fixed = logged(room().play_match()), logged(room(hands=24).play_match())
    assert (usual[0]["format"], "hands" in usual[0]) == (1, False)
    assert (fixed[0]["format"], fixed[0]["hands"]) == (2, 24)
    assert verify(as_log(fixed)).status == "finished"


@pytest.mark.parametrize(
    "claim", [{"hands": 3}, {"hands": 5}, {"hands": 0}, {"hands": None}, {"format": 1}]
)
def test_a_log_that_misstates_its_hands_is_unsound(claim):
    opened, *rest = logged(room(hands=4).play_match())
    assert not verify(as_log([opened | claim, *rest])).sound
