"""The PettingZoo environment, its observations, and a policy as a strategy."""

import json
import sys
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from msgspec.structs import replace
from pettingzoo import test as pettingzoo_test

from popejoan import audit, rules
from popejoan.rules import Dressed
from popejoan_bots import training
from popejoan_bots.arena.rubbers import Contest, play_rubber
from popejoan_bots.levels import simple
from popejoan_bots.levels.expert import bits
from popejoan_bots.levels.expert.memory import Memory
from popejoan_bots.offline import seated, view_of
from popejoan_bots.pettingzoo import env
from popejoan_bots.training import as_strategy, cards_of, choices_in, observe
from popejoan_bots.view import best
from tests.support import choices
from tests.support.hands import dealt
from tests.support.processes import run
from tests.support.programs import ROOT

each_game = pytest.mark.parametrize("game", rules.GAMES)


def as_lists(observation):
    return {name: each.tolist() for name, each in observation.items()}


@each_game
@pytest.mark.parametrize("seats", [3, 4, 8])
# PettingZoo advises against a mask inside the observation, though its own card games have one.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test")
def test_it_passes_pettingzoos_own_tests(game, seats):
    pettingzoo_test.api_test(env(game=game, seats=seats))
    pettingzoo_test.seed_test(lambda: env(game=game, seats=seats))


@each_game
def test_its_steps_are_the_choices_of_a_real_table_and_its_rewards_the_counters(game):
    environment, chance = env(game=game, seats=3), Random(0)
    environment.reset(seed=1)
    match = seated(game, 3, {}, environment._match.opened.seed)
    for _ in range(10):
        match, choices_made, won = rules.fold(match, events := rules.deal(match)), [], np.zeros(3)
        while turn := match.turn:
            card = chance.choice(turn.playable)
            if len(turn.playable) > 1:
                choices_made.append(match.scores)
                assert environment.agent_selection == f"player_{turn.seat}"
                assert environment.view(environment.agent_selection) == view_of(match, events)
                assert as_lists(environment.last()[0]) == as_lists(observe(view_of(match, events)))
                environment.step(environment.cards.index(card))
                won += list(environment.rewards.values())
            events += (played := rules.play(match, turn.seat, card))
            match = rules.fold(match, played)
        if choices_made:
            assert all(environment.terminations.values())
            assert won.tolist() == np.subtract(match.scores, choices_made[0]).tolist()
            environment.reset()
    assert environment._match.opened.seed != match.opened.seed


@settings(max_examples=60)
@given(choices.choices())
def test_hidden_cards_cannot_change_an_observation(table):
    """The cards that the seat has not seen change places, and the hand is played again."""
    view, match = choices.view_of(table), table.match
    dressed, deal, *rest = table.events[table.events.index(table.last(Dressed)) :]
    shown = {*deal.hands[view.seat], *(each.card for each in match.hand.plays), deal.turn_up}
    shown |= {*deal.spare} if deal.spare_seen_by == view.seat else set()
    hidden = [card for card in match.game.pack if card not in shown]
    swap = dict(zip(hidden, Random(0).sample(hidden, len(hidden)), strict=True))
    *hands, spare = (tuple(swap.get(c, c) for c in cards) for cards in (*deal.hands, deal.spare))
    other = replace(deal, hands=tuple(hands), spare=spare)
    assert as_lists(observe(view_of(match, [dressed, other, *rest]))) == as_lists(observe(view))


@each_game
def test_the_environment_shows_no_agent_anothers_cards_or_choices(game):
    environment = env(game=game)
    environment.reset(seed=3)
    for seat, agent in enumerate(environment.agents):
        seen, held = environment.observe(agent), environment._match.hand.held[seat]
        assert environment.view(agent).cards == held
        assert "hands" not in environment.view(agent).events[1]
        assert seen["action_mask"].any() == (agent == environment.agent_selection)


@settings(max_examples=60)
@given(choices.choices())
def test_an_observation_agrees_with_the_experts_memory(table):
    view = choices.view_of(table)
    numbers, memory, cards = observe(view)["observation"], Memory(view), cards_of(view.game)

    def part(start):
        return bits.set_of(view.game, (cards[n] for n in np.flatnonzero(numbers[start:][:52])))

    assert part(training.HELD) == memory.seats[view.seat].holds
    assert part(training.OUT_OF_PLAY) == memory.gone ^ bits.PAST_THE_TOP
    assert part(training.LED) == sum(card for seat in memory.seats for card, _ in seat.leads)
    for after in range(len(view.counts)):
        seat = (view.seat + after) % len(view.counts)
        assert part(training.PLAYED_BY + 52 * after) == memory.seats[seat].played
        assert numbers[training.COUNTS + after] == view.counts[seat]


def test_an_observation_shows_each_pot_at_its_card():
    view = choices.view_of(dealt("2C 5H", "5S", "6H", turn_up="6H"))
    numbers, cards = observe(view)["observation"], cards_of(view.game)

    def part(start):
        return {card: each for card, each in zip(cards, numbers[start:], strict=False) if each}

    assert part(training.POT) == {"9D": 6, "AH": 1, "JH": 1, "QH": 1, "KH": 1}
    assert (part(training.PAIR_POT), part(training.TURN_UP)) == ({"QH": 2, "KH": 2}, {"6H": 1})
    assert numbers[training.TURN_UP_HOLDER :].tolist() == [0, 0, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0]


@pytest.mark.parametrize("action", [None, -1, 52, "2C", 20])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    environment = env(render_mode="ansi")
    environment.reset(seed=0)
    before = environment.render()
    with pytest.raises(ValueError, match="must choose from"):
        environment.step(action)
    assert environment.render() == before


@pytest.mark.parametrize("bad", [{"game": "snap"}, {"seats": 2}, {"dressing": "shared"}])
def test_a_table_that_cannot_be_is_refused(bad):
    with pytest.raises(rules.Refusal):
        env(**bad)


def test_a_policy_may_give_an_action_or_scores():
    view = choices.view_of(dealt("2C 5H", "5S", "6H"))
    for answer in (30, np.int64(30), np.array([30]), np.arange(52), [list(range(52))]):
        assert best(as_strategy(lambda _, answer=answer: answer)(view), view.playable) == "5H"
    for answer in (-1, 52, 1.5, None, [1, 2]):
        with pytest.raises(ValueError, match="an action from 0 to 51"):
            as_strategy(lambda _, answer=answer: answer)(view)


@each_game
def test_a_log_gives_each_choice_as_its_strategy_saw_it(tmp_path, game):
    [entrant] = play_rubber(Contest(("book",), "book", game, 3), 0, tmp_path)
    [file] = tmp_path.iterdir()
    found = list(choices_in(file))
    assert sum(view.seat == 0 for view, _ in found) == entrant.leads > 0
    assert all(simple.by_the_book(view) == card for view, card in found)
    file.write_text(file.read_text().replace('"seed":0', '"seed":1'))
    with pytest.raises(audit.Unsound):
        list(choices_in(file))


async def test_the_example_learns_to_beat_the_book_and_plays_without_pettingzoo(tmp_path):
    learner = ROOT / "examples/learner.py"
    status, _, err = await run(learner, 15, command=sys.executable, cwd=tmp_path)
    assert status == 0, err
    (tmp_path / "pettingzoo.py").write_text("raise ModuleNotFoundError")
    flags = ["--deals", 800, "--jobs", 1, "--json"]
    where = {"cwd": tmp_path, "env": {"PYTHONPATH": str(tmp_path)}}
    _, out, _ = await run("arena", f"{learner}:lead", *flags, **where)
    [rating] = json.loads(out)["players"]
    assert rating["edge"] > rating["margin"]
