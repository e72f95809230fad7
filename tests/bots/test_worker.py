import asyncio
import json

import pytest

from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.runtime import metrics
from popejoan_bots import thinking
from popejoan_bots.worker import start_worker
from tests.support.hands import dealt
from tests.support.programs import FAULTY
from tests.support.rig import TappedBus, eventually

pytestmark = pytest.mark.usefixtures("thinking_processes")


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


async def worker(turn_seconds=None, **levels):
    bus = TappedBus()
    await start_worker(bus, levels, turn_seconds)
    return bus


async def ask(bus, level, *turns):
    body = json.dumps({"reply_to": "replies", "turns": turns}).encode()
    await bus.publish(f"popejoan.turns.{level}", body)


def moves(bus):
    sent = [move for batch in bus.sent("replies") for move in batch["moves"]]
    return [(move["token"], move["card"]) for move in sent]


async def test_a_batch_of_quick_turns_is_answered_in_one_message():
    bus = await worker(standard="standard")
    lead, forced = dealt("2C 3C 4C 9D 5H", "5S", "6H"), dealt("4C 5C 2H", "KH", "3D").play("4C")
    await ask(bus, "standard", request(lead, "lead"), request(forced, "forced"))
    await bus.close()
    assert moves(bus) == [("lead", "9D"), ("forced", "5C")]
    assert len(bus.sent("replies")) == 1


@pytest.mark.parametrize("bad", [b"", b"\xff", b"[]", b'{"turns": 7}', b'{"x":' + b"[" * 100_000])
async def test_an_unreadable_message_does_not_stop_the_worker(bad):
    bus = await worker(easy="easy")
    await bus.publish("popejoan.turns.easy", bad)
    await ask(bus, "easy", request(dealt("2C 5H", "5S", "6H")))
    await bus.close()
    assert moves(bus) == [("token", "2C")]


async def test_a_turn_that_makes_no_sense_costs_the_rest_of_its_batch_nothing():
    bus, turn = await worker(easy="easy"), request(dealt("2C 5H", "5S", "6H"))
    await ask(
        bus, "easy", turn | {"token": "a", "game": "snap"}, turn | {"token": "b", "events": 1}, turn
    )
    await bus.close()
    assert moves(bus) == [("a", None), ("b", None), ("token", "2C")]


@pytest.mark.parametrize(
    ("fault", "report"),
    [
        ("raises", "KeyError at faulty_strategies.py"),
        ("exits", "SystemExit"),
        ("cheats", "cannot be played"),
        ("crashes", "exited with status 1"),
    ],
)
async def test_a_strategy_that_fails_says_so_logs_no_card_and_plays_on(caplog, fault, report):
    bus, counter = await worker(guest=f"{FAULTY}:{fault}"), metrics.MOVES.labels("guest")
    before = next(iter(counter.collect())).samples[0].value
    await ask(bus, "guest", request(dealt("3C 7H", "5S", "6H"), "failing"))
    await eventually(lambda: moves(bus))
    await ask(bus, "guest", request(dealt("2C 5H", "5S", "6H")))
    await bus.close()
    assert moves(bus) == [("failing", None), ("token", "2C")]
    assert next(iter(counter.collect())).samples[0].value == before + 1
    assert report in caplog.text
    assert "3C" not in caplog.text


async def test_a_strategy_that_hangs_holds_up_no_other_turn_and_is_ended(caplog):
    bus = await worker(guest=f"{FAULTY}:hangs", expert="expert")
    failing, plain = (
        request(dealt("3C 7H", "5S", "6H"), "failing"),
        request(dealt("2C 5H", "5S", "6H")),
    )
    await ask(bus, "guest", failing, plain)
    await ask(bus, "guest", failing)  # As the table does, when it has heard nothing.
    await asyncio.wait_for(bus.close(), thinking.THINKING_SECONDS * 4)
    assert moves(bus) == [("token", "2C"), ("failing", None)]
    assert "no answer within 5 s" in caplog.text


async def test_worths_that_are_not_finite_rank_last_and_stay_off_the_bus():
    bus = await worker(guest=f"{FAULTY}:weighs_oddly")
    await ask(bus, "guest", request(dealt("2C 4D 5H 9S", "5S", "6H")))
    await bus.close()
    [move] = bus.sent("replies")[0]["moves"]
    assert (move["card"], move["worth"]) == ("9S", {"5H": -2, "9S": -1})
