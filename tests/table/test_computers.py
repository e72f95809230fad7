import json

import pytest

from popejoan.durations import SECOND
from tests.support.players import hands_over, on_turn
from tests.support.rig import eventually

# At four seats, seat 2 deals this seed, so a computer leads.
SEED = 42


async def computer_to_lead(rig, **options):
    table = await rig.computer_table(seed=SEED, **options)
    player = await rig.sit(table, 0)
    await rig.settle()
    return table, player


async def cards_played(rig, player):
    await rig.settle()
    await player.catch_up()
    return len(player.seen("played"))


async def answer(rig, **changes):
    """Answer the latest request as a worker would, or with some field wrong."""
    batch = rig.bus.sent("popejoan.turns")[-1]
    turn = batch["turns"][-1]
    move = {"token": turn["token"], "turn": turn["turn"], "card": turn["playable"][0]} | changes
    await rig.bus.publish(batch["reply_to"], json.dumps({"moves": [move, move]}).encode())
    return move


async def test_with_no_worker_the_table_waits_and_says_so_and_goes_on_when_one_appears(rig):
    table, player = await computer_to_lead(rig)
    await rig.skip(2 * SECOND)
    assert await cards_played(rig, player) == 0
    assert player.status["waiting_for_computer"]
    assert (await rig.join(table)).status["waiting_for_computer"]
    await rig.start_worker()
    await rig.skip(2 * SECOND)
    assert await cards_played(rig, player) > 0
    assert not player.status["waiting_for_computer"]


async def test_every_computer_card_comes_from_a_worker_forced_ones_too(rig):
    await rig.start_worker()
    _, player = await computer_to_lead(rig)
    await player.play_until(hands_over(2))
    asked = [turn for batch in rig.bus.sent("popejoan.turns") for turn in batch["turns"]]
    moves = [move for batch in rig.bus.sent("popejoan.moves") for move in batch["moves"]]
    assert any(len(turn["playable"]) == 1 for turn in asked)
    assert [m["card"] for m in moves] == [e["card"] for e in player.seen("played") if e["seat"]]


async def test_a_worker_learns_neither_the_table_nor_its_seed(rig):
    await rig.start_worker()
    table = await rig.computer_table(seed=987_654_321_012_345)
    await (await rig.sit(table, 0)).play_until(hands_over(2))
    assert rig.bus.messages
    for private in (table["table"], "98765432101234", "North"):
        assert private not in repr(rig.bus.messages)


async def test_many_tables_turns_travel_in_one_message(rig):
    for _ in range(5):
        await computer_to_lead(rig, pace=1)
    await rig.skip(SECOND)
    assert [len(batch["turns"]) for batch in rig.bus.sent("popejoan.turns")] == [5]


@pytest.mark.parametrize("wrong", [{"card": "8D"}, {"turn": 2}, {"token": "guess"}, {"card": 7}])
async def test_a_wrong_answer_changes_nothing_and_a_right_one_still_counts(rig, wrong):
    _, player = await computer_to_lead(rig, pace=1)
    await rig.skip(SECOND)
    await answer(rig, **wrong)
    assert await cards_played(rig, player) == 0
    await answer(rig)
    assert await cards_played(rig, player) == 1


@pytest.mark.parametrize("worth", [None, float("nan"), float("-inf"), "lots", 10**400])
async def test_a_bad_move_or_worth_spoils_no_other_move_in_its_message(rig, worth):
    players = [(await computer_to_lead(rig, pace=1))[1] for _ in range(3)]
    await rig.skip(SECOND)
    [batch] = rig.bus.sent("popejoan.turns")
    moves = [
        {"token": turn["token"], "turn": turn["turn"], "card": turn["playable"][0]}
        for turn in batch["turns"]
    ]
    moves[0] |= {"card": 7}
    moves[1] |= {"worth": {moves[1]["card"]: worth}}
    await rig.bus.publish(batch["reply_to"], json.dumps({"moves": moves}).encode())
    assert [await cards_played(rig, player) for player in players] == [0, 1, 1]


async def test_a_late_answer_cannot_play_a_later_turn(rig):
    _, player = await computer_to_lead(rig, pace=1)
    await rig.skip(SECOND)
    first = await answer(rig)
    await rig.skip(SECOND)
    assert len(rig.bus.sent("popejoan.turns")) == 2
    await answer(rig, token=first["token"])
    await answer(rig, **first)
    assert await cards_played(rig, player) == 1


async def test_computers_keep_the_tables_pace(rig):
    await rig.start_worker()
    _, player = await computer_to_lead(rig, pace=1.5)
    for played in range(2):
        await rig.skip(1499)
        assert await cards_played(rig, player) == played
        await rig.skip(1)
        assert await cards_played(rig, player) == played + 1


async def test_with_automatic_turns_off_each_step_plays_one_card(rig):
    await rig.start_worker()
    table, player = await computer_to_lead(rig, pace=1)
    await player.do("auto", on=False)
    await rig.restart()
    await rig.start_worker()
    player = await rig.rejoin(table, player)
    await rig.skip(10 * SECOND)
    assert await cards_played(rig, player) == 0

    await player.do("step", turn=1)
    await rig.skip(10 * SECOND)
    assert await cards_played(rig, player) == 1
    assert await player.refused("step", turn=1) == "stale_turn"

    await player.do("auto", on=True)
    assert await cards_played(rig, player) == 2


async def test_switching_automatic_turns_off_drops_the_answer_on_its_way(rig):
    _, player = await computer_to_lead(rig)
    await player.do("auto", on=False)
    await answer(rig)
    assert await cards_played(rig, player) == 0


async def test_a_step_never_plays_a_persons_card(rig):
    player = await rig.sit(await rig.computer_table(seed=43), 0)
    assert await player.refused("step", turn=1) == "not_allowed"


async def test_a_room_has_no_automatic_turns_to_switch(rig):
    [player] = await rig.sit_all(await rig.room(computers=2))
    assert await player.refused("auto", on=False) == "not_allowed"
    assert await player.refused("step", turn=1) == "not_allowed"


async def test_a_computer_table_deals_only_when_asked(rig):
    await rig.start_worker()
    _, player = await computer_to_lead(rig)
    await player.play_until(hands_over(1))
    await rig.skip(600 * SECOND)
    await player.catch_up()
    assert len(player.seen("dealt")) == 1
    await player.do("next", hand=1)
    assert player.seen("dressed")[1]["dealer"] == (SEED + 1) % 4


def asked_levels(rig):
    return [queue.rpartition(".")[2] for queue, _ in rig.bus.messages if ".turns." in queue]


async def test_after_three_time_outs_a_turn_goes_to_standard_and_the_next_to_its_own_level(rig):
    await rig.start_worker("standard")
    _, player = await computer_to_lead(rig, level="guest")
    for _ in range(3):
        assert await cards_played(rig, player) == 0
        await rig.skip(2 * SECOND)
    assert await cards_played(rig, player) == 1
    assert asked_levels(rig) == ["guest", "guest", "guest", "standard", "guest"]
    [led_for] = player.seen("led_for")
    assert (led_for["level"], led_for["n"] + 1) == ("standard", player.seen("played")[0]["n"])


async def test_after_three_bad_answers_a_turn_goes_to_standard_with_no_wait(rig):
    _, player = await computer_to_lead(rig, level="guest")
    for card in ("8D", None, "joker", "8D", "8D"):
        await answer(rig, card=card)
        await rig.settle()
    assert asked_levels(rig) == ["guest", "guest", "guest", "standard"]
    assert await cards_played(rig, player) == 0


async def test_a_levels_own_worker_is_still_heard_if_standard_never_comes(rig):
    _, player = await computer_to_lead(rig, level="easy")
    for _ in range(5):
        await rig.skip(2 * SECOND)
    await rig.start_worker("easy")
    await rig.skip(2 * SECOND)
    assert await cards_played(rig, player) > 0


async def test_a_hint_comes_from_an_expert_worker_and_plays_nothing(rig):
    player = await rig.sit(await rig.computer_table(seed=43), 0)
    await player.send("hint", turn=1)
    await eventually(lambda: asked_levels(rig) == ["expert"])
    await rig.skip(3 * SECOND)
    assert (await player.expect("error"))["code"] == "no_hint"

    await rig.start_worker()
    await player.send("hint", turn=1)
    hint = await player.expect("hint")
    assert set(hint["worth"]) == set(player.turn["playable"])
    assert hint["worth"][hint["card"]] == max(hint["worth"].values())
    assert [hint["reason"]["card"], hint["reason"]["than"]] == list(hint["worth"])[:2]
    assert (await cards_played(rig, player), len(rig.tables.deps.workers)) == (0, 0)


async def test_a_hint_leaves_out_a_reason_that_is_not_of_its_turn(rig):
    player = await rig.sit(await rig.computer_table(seed=43), 0)
    card, than, *_ = player.turn["playable"]
    true = {"kind": "pot", "card": card, "than": than, "pot": "pope", "counters": 6}
    true |= {"chance": 1, "otherwise": 0.5}
    changes = [{}, {"card": than}, {"than": "8D"}, {"counters": 7}]
    for number, change in enumerate([*changes, {"kind": "keeps_lead", "stop": "8D"}], 1):
        await rig.skip(5 * SECOND)
        await player.send("hint", turn=1)
        await eventually(lambda number=number: len(asked_levels(rig)) == number)
        await answer(rig, reason=true | change)
        hint = await player.expect("hint")
        assert (hint["card"], hint["reason"]) == (card, None if change else true)


async def test_there_is_no_hint_in_a_room_or_for_a_computers_turn(rig):
    _, player = await computer_to_lead(rig)
    assert await player.refused("hint", turn=1) == "not_your_turn"
    leader = on_turn(await rig.sit_all(await rig.room()))
    assert await leader.refused("hint", turn=1) == "not_allowed"
