"""A strategy that is a program, on a server."""

import json

import msgspec
import pytest

from popejoan.bus.messages import ComputerTurn
from popejoan_bots import program, thinker
from popejoan_cli.settings import Strategies
from tests.bots.test_worker import ask, moves, request, worker
from tests.support.hands import dealt
from tests.support.programs import JAVASCRIPT, faulty, running_with
from tests.support.rig import eventually


async def answered(bus, token, cards):
    count = len(moves(bus))
    await ask(bus, "guest", request(dealt(cards, "5S", "6H"), token))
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
    caplog, monkeypatch, tmp_path, fault
):
    bus = await worker(guest=faulty(fault, tmp_path))
    # Two at once, so that no copy has to start within the shorter limit.
    for token in ("first", "second"):
        await ask(bus, "guest", request(dealt("2C 5H", "5S", "6H"), token))
    await eventually(lambda: len(moves(bus)) == 2)
    monkeypatch.setattr(program, "THINKING_SECONDS", 2)
    await ask(bus, "guest", request(dealt("3C 7H", "5S", "6H"), "failing"))
    assert await answered(bus, "plain", "2C 5H") == "2C"
    await bus.close()
    assert moves(bus)[-1] == ("failing", None)
    assert "no answer within 2 s" in caplog.text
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
    assert program.Program(faulty(*arguments)).think(turn).move.card == "3C"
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
