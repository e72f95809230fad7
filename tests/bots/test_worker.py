import json

import pytest

from popejoan import views
from popejoan.events import Entry
from popejoan_bots.levels import LEVELS
from popejoan_bots.worker import start_worker
from tests.support.hands import dealt
from tests.support.rig import TappedBus, eventually


def request(hand, token="token"):
    entries = [Entry("table", n, 0, event) for n, event in enumerate(hand.events, 1)]
    turn = hand.match.turn
    return {
        "token": token,
        "turn": turn.id,
        "game": hand.match.game.name,
        "seats": hand.match.seats,
        "seat": turn.seat,
        "playable": turn.playable,
        "events": views.for_worker(entries, turn.seat),
    }


async def answers(*bodies, levels=LEVELS, level="standard"):
    bus = TappedBus()
    await start_worker(bus, levels)
    for body in bodies:
        if not isinstance(body, bytes):
            body = json.dumps({"reply_to": "replies", "turns": body}).encode()
        await bus.publish(f"popejoan.turns.{level}", body)
    await eventually(lambda: bus.sent("replies"))
    await bus.close()
    return [move for batch in bus.sent("replies") for move in batch["moves"]]


async def test_standard_leads_towards_the_pots_that_it_can_win():
    hand = dealt("2C 3C 4C 7C TH JH QH", "5S", "6H", turn_up="6H")
    assert await answers([request(hand)]) == [{"token": "token", "turn": 1, "card": "TH"}]


async def test_standard_leads_the_pope():
    [move] = await answers([request(dealt("2C 3C 4C 9D 5H", "5S", "6H"))])
    assert move["card"] == "9D"


async def test_a_strategy_is_given_its_own_hand_and_the_pots_and_nothing_else():
    given = []
    hand = dealt("9D 2C KS 5H", "5S", "6H", turn_up="6H").play("9D")
    await answers([request(hand)], levels={"standard": lambda own: given.append(own) or "2C"})
    [own] = given
    assert own.__struct_fields__ == ("game", "seats", "cards", "leads", "pots", "reward_suit")
    assert (own.cards, own.reward_suit, own.seats) == (("2C", "5H", "KS"), "H", 3)
    assert own.pots == hand.match.pots


@pytest.mark.parametrize("bad", [b"", b"\xff", b"[]", b'{"turns": 7}', b'{"x":' + b"[" * 100_000])
async def test_an_unreadable_message_does_not_stop_the_worker(bad):
    assert len(await answers(bad, [request(dealt("2C 5H", "5S", "6H"))])) == 1


async def test_a_turn_that_fails_costs_the_rest_of_its_batch_nothing_and_logs_no_card(caplog):
    def fussy(own):
        return {("2C", "5H"): "5H"}[own.cards]

    turns = [request(dealt("3C 7H", "5S", "6H"), "bad"), request(dealt("2C 5H", "5S", "6H"))]
    moves = await answers(turns, levels={"standard": fussy})
    assert [move["token"] for move in moves] == ["token"]
    assert "KeyError" in caplog.text
    assert "3C" not in caplog.text
