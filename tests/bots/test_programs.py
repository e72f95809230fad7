"""A strategy in processes of its own, on a server."""

import asyncio
import json

import msgspec
import pytest

from popejoan.bus.messages import ComputerTurn
from popejoan.rules import GAMES
from popejoan.rules.opening import SEATS
from popejoan_bots import program, thinker
from popejoan_bots.loading import BadStrategy
from popejoan_bots.offline import sample_turn
from popejoan_bots.worker import start_worker
from popejoan_cli.settings import Strategies
from tests.bots.test_worker import ask, moves, request, worker
from tests.support.hands import dealt
from tests.support.programs import JAVASCRIPT, faulty, running_with, two_versions
from tests.support.rig import TappedBus, eventually


async def answered(bus, token, cards, level="guest"):
    count = len(moves(bus))
    await ask(bus, level, request(dealt(cards, "5S", "6H"), token))
    await eventually(lambda: len(moves(bus)) > count)
    return moves(bus)[-1][1]


async def test_the_example_leads_the_suit_of_its_honours():
    assert await answered(await worker(guest=JAVASCRIPT), "a", "2C 3C 4H QH KH") == "4H"


@pytest.mark.parametrize(
    ("fault", "report"),
    [
        ("crashes", "exited with status 1"),
        ("is-killed", "killed by signal 9"),
        ("chatters", "not JSON"),
        ("floods", "a line of over 1,048,576 bytes"),
        ("cheats", "cannot be played"),
        ("gives-up", "gave up"),
        ("forgets-the-turn", "malformed move"),
        ("answers-another", "no move with the token"),
    ],
)
async def test_a_program_that_fails_is_named_logs_no_card_and_plays_on(
    caplog, capfd, fault, report
):
    bus = await worker(guest=faulty(fault))
    assert await answered(bus, "failing", "3C 7H") is None
    assert await answered(bus, "plain", "2C 5H") == "2C"
    assert report in caplog.text
    assert "3C" not in caplog.text + "".join(capfd.readouterr())


@pytest.mark.parametrize("fault", ["hangs", "floods-blank-lines"])
async def test_a_program_that_hangs_holds_up_no_other_turn_and_is_ended_with_its_children(
    caplog, tmp_path, fault
):
    bus = await worker(3, guest=faulty(fault, tmp_path))
    await ask(bus, "guest", request(dealt("3C 7H", "5S", "6H"), "failing"))
    assert await answered(bus, "plain", "2C 5H") == "2C"
    await bus.close()
    assert moves(bus)[-1] == ("failing", None)
    assert "no answer within 3 s" in caplog.text
    await eventually(lambda: len(running_with(tmp_path)) == 1)


async def test_a_program_that_keeps_crashing_is_rested_but_not_for_one_turn(caplog, monkeypatch):
    monkeypatch.setattr(thinker, "FIRST_REST_SECONDS", 60)
    bus = await worker(guest=faulty("crashes"))
    for _ in range(3):
        assert await answered(bus, "the same", "3C 7H") is None
    assert await answered(bus, "plain", "2C 5H") == "2C"
    for token in "abc":
        await answered(bus, token, "3C 7H")
    assert "not restarted for 60 s" in caplog.text
    assert await answered(bus, "resting", "2C 5H") is None


async def test_two_versions_of_a_function_share_no_module_and_print_no_card(tmp_path, capfd):
    two_versions(tmp_path)
    bus = await worker(old=f"{tmp_path}/old/bot.py:lead", new=f"{tmp_path}/new/bot.py:lead")
    leads = [await answered(bus, "a", "2C 5H", level) for level in ("old", "new", "old")]
    assert (leads, capfd.readouterr()) == (["2C", "5H", "2C"], ("", ""))


async def test_a_function_may_answer_in_numpys_strings(tmp_path):
    code = "import numpy\ndef lead(view): return numpy.array(view.playable)[-1]"
    (tmp_path / "bot.py").write_text(code)
    assert await answered(await worker(guest=f"{tmp_path}/bot.py:lead"), "a", "2C 5H") == "5H"


def gated(folder):
    """Its copies load once `load` is in the folder, and it leads the 3C once `lead` is."""
    (folder / "gated.py").write_text(f"""
import os, time
def wait_for(name):
    open("{folder}/at-" + name, "w").close()
    while not os.path.exists("{folder}/" + name):
        time.sleep(0.01)
wait_for("load")
def lead(view):
    if "3C" in view.playable:
        wait_for("lead")
    return view.playable[0]
""")
    return f"{folder}/gated.py:lead"


async def test_a_strategy_may_take_longer_to_load_than_a_turn_may(tmp_path):
    starting = asyncio.create_task(worker(0.01, guest=gated(tmp_path)))
    await eventually((tmp_path / "at-load").exists)
    assert not (await asyncio.wait([starting], timeout=0.2))[0]
    (tmp_path / "load").touch()
    await starting  # It would raise `BadStrategy` if the process had been killed.


async def test_a_turn_takes_the_copy_that_is_free_first_while_another_loads(tmp_path):
    (tmp_path / "load").touch()
    bus = await worker(60, guest=gated(tmp_path))
    for name in ("load", "at-load"):
        (tmp_path / name).unlink()
    hands = {cards: dealt(cards, "5S", "6H") for cards in ("3C 7H", "2C 5H")}
    await ask(bus, "guest", *(request(hand, token) for token, hand in hands.items()))
    await eventually((tmp_path / "at-load").exists)
    (tmp_path / "lead").touch()
    await eventually(lambda: len(moves(bus)) == 2)
    assert moves(bus) == [("3C 7H", "3C"), ("2C 5H", "2C")]
    (tmp_path / "load").touch()


async def test_a_cancelled_turn_does_not_lose_its_copy(tmp_path, monkeypatch):
    monkeypatch.setattr(thinker, "MOST_COPIES", 1)
    (tmp_path / "load").touch()
    own = thinker.Thinker(gated(tmp_path), 20, on_a_server=False)
    await own.start([sample_turn("pope-joan")])
    turn = msgspec.json.decode(json.dumps(request(dealt("3C 7H", "5S", "6H"))), type=ComputerTurn)
    thinking = asyncio.create_task(own.in_a_process(turn))
    await eventually((tmp_path / "at-lead").exists)
    thinking.cancel()
    (tmp_path / "lead").touch()
    assert (await own.in_a_process(turn)).move.card == "3C"


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("crashes", "exited with status 1"),
        ("cheats", "cannot be played"),
        ("hangs", "its start included"),
    ],
)
async def test_a_worker_whose_strategy_fails_its_sample_takes_no_turns(monkeypatch, fault, cause):
    if fault == "hangs":
        monkeypatch.setattr(program, "START_SECONDS", 0.2)
    bus = TappedBus()
    with pytest.raises(BadStrategy, match=cause):
        await start_worker(bus, {"easy": "easy", "guest": faulty(fault, "at-once")})
    await ask(bus, "easy", request(dealt("2C 5H", "5S", "6H")))
    await bus.close()
    assert moves(bus) == []


async def test_the_author_of_a_silent_program_is_told_early(monkeypatch, caplog, tmp_path):
    monkeypatch.setattr(program, "NOTICE_SECONDS", 0)
    silent = program.Program(f"exec:sh -c 'until [ -e {tmp_path}/end ]; do sleep 0.01; done'")
    starting = asyncio.create_task(asyncio.to_thread(silent.start, sample_turn("pope-joan")))
    await eventually(lambda: "print one, and flush" in caplog.text)
    assert not starting.done()
    (tmp_path / "end").touch()
    await starting


async def test_a_worker_takes_a_strategy_that_knows_only_one_game(tmp_path):
    code = "def lead(view): return view.playable[0] if view.game.name == 'newmarket' else None"
    (tmp_path / "bot.py").write_text(code)
    assert await answered(await worker(guest=f"{tmp_path}/bot.py:lead"), "a", "2C 5H") is None


def test_every_sample_turn_has_a_choice():
    assert min(len(sample_turn(game, seats).playable) for game in GAMES for seats in SEATS) > 1


def test_a_program_gets_its_arguments_whole_and_no_way_into_the_database(monkeypatch, capfd):
    secrets = {
        "POPEJOAN_BROKER": "amqp://user:hush@host/",
        "DATABASE_URL": "postgresql://user:hush@host/name",
        "PGPASSWORD": "hush",
    }
    for name, value in (secrets | {"DEPTH": "3"}).items():
        monkeypatch.setenv(name, value)
    arguments = ["shows-its-world", "two words", "it's", "a=b:c", "$HOME;"]
    turn = msgspec.json.decode(json.dumps(request(dealt("3C 7H", "5S", "6H"))), type=ComputerTurn)
    assert program.Program(faulty(*arguments)).start(turn).move.card == "3C"
    argv, environment = json.loads(capfd.readouterr().err)
    assert (argv[1:], environment["DEPTH"]) == (arguments, "3")
    assert not secrets.keys() & environment.keys()


@pytest.mark.parametrize(
    "strategies",
    [
        ["a=a.py:lead", "b=bots.b:lead", "it=it's.py:lead", "is=it's.py:lead"],
        ["js=exec:node  bot.js --depth=3 mode=fast http://host:80 url=http://host:port"],
        ["a=a.py:lead", "js=exec:node 'my b=b.py:lead' \"it's\"", "b=b.py:lead", "c=exec:./c"],
    ],
)
def test_the_environment_variable_holds_several_strategies_and_whole_commands(strategies):
    for between in (" ", "\n"):
        assert Strategies().split_envvar_value(between.join(strategies) + "\n") == strategies
