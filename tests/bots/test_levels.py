from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from popejoan import rules
from popejoan.rules import Dressed
from popejoan_bots import arena
from popejoan_bots.levels import LEVELS, expert, simple, standard
from popejoan_bots.levels.memory import Memory
from popejoan_bots.levels.playout import Playout, bits_of
from popejoan_bots.view import OwnHand, best
from tests.support.hands import computer_table, dealt


def view_of(table):
    return arena.view_of(table.match, table.events[table.events.index(table.last(Dressed)) :])


@st.composite
def choices(draw):
    """Tables of any game, played at random up to some seat's choice of leads."""
    game, seats = draw(st.sampled_from(list(rules.GAMES))), draw(st.integers(3, 8))
    chance = draw(st.randoms(use_true_random=True))
    table = computer_table(chance.randrange(10**6), seats, game)
    while not (turn := table.match.turn) or len(turn.playable) == 1 or chance.random() < 0.75:
        table.play(chance.choice(turn.playable)) if turn else table.deal()
    return table


def test_standard_is_given_its_own_hand_and_the_pots_and_nothing_else():
    assert standard.lead.__annotations__["hand"] is OwnHand
    assert OwnHand.__struct_fields__ == (
        "game",
        "seats",
        "cards",
        "playable",
        "pots",
        "reward_suit",
    )
    table = dealt("9D 2C KS 5H", "5S", "6H", turn_up="6H").play("9D")
    own = view_of(table).own_hand
    assert (own.cards, own.reward_suit, own.pots) == (("2C", "5H", "KS"), "H", table.match.pots)


@pytest.mark.parametrize("level", ["standard", "expert"])
def test_the_better_levels_lead_towards_the_pots_that_they_can_win(level):
    table = dealt("2C 5S JH QH KH", "7S 2D", "6H 4D", turn_up="6H")
    assert best(LEVELS[level](view_of(table)), table.match.turn.playable) == "JH"


def test_the_book_leads_the_lowest_of_its_longest_suit_and_the_first_of_equals():
    assert simple.by_the_book(view_of(dealt("2C 5H 9H 3S 4S", "5S", "6H"))) == "5H"


@pytest.mark.parametrize("level", LEVELS)
def test_cards_that_a_seat_cannot_see_make_no_difference(level):
    one = dealt("2C 7C 5H 9S", "3C 4C JD", "6H 8S QS", turn_up="6H")
    other = dealt("2C 7C 5H 9S", "KH KS KC", "6H AD 2D", turn_up="6H")
    assert view_of(one) == view_of(other)
    assert LEVELS[level](view_of(one)) == LEVELS[level](view_of(other))


@settings(max_examples=20)
@given(choices())
def test_each_level_leads_a_legal_card_in_every_game_and_the_same_one_again(table):
    for strategy in LEVELS.values():
        choice = strategy(view_of(table))
        assert {*([choice] if isinstance(choice, str) else choice)} <= {*table.match.turn.playable}
        assert strategy(view_of(table)) == choice


@given(choices())
def test_what_the_expert_remembers_is_true_and_its_guesses_fit_the_counts(table):
    view, hand = view_of(table), table.match.hand
    memory, nobody = Memory(view), table.match.seats
    for card, place in memory.known.items():
        assert place == (nobody if hand.holder(card) is None else hand.holder(card))
    places = memory.known | dict(memory.guess(Random(0)))
    assert tuple(list(places.values()).count(seat) for seat in range(nobody)) == view.counts


def test_the_expert_remembers_what_stops_and_leads_gave_away():
    table = dealt("2C 7H 3D 4S", "3C 6H 5S", "9S 2H JD").play("2C 3C 6H 7H")
    memory, chance = Memory(view_of(table)), Random(0)
    assert (memory.known["4C"], memory.known["8H"]) == (3, 3)
    assert {dict(memory.guess(chance))["5H"] for _ in range(300)} == {2, 3}


def test_the_expert_counts_a_sure_win_exactly():
    table = dealt("KC 9D", "5S 7S", "6H 8H JH")
    assert expert.weigh(view_of(table))["KC"] == 6 + 1 + 5


@given(choices())
def test_a_rehearsal_on_the_true_deal_comes_out_as_the_rules_do(table):
    view, match = view_of(table), table.match
    playout = Playout(view.own_hand, view.seat, Memory(view).own_plays, standard.lead)
    hands = [sum(map(bits_of(match.game).get, held)) for held in match.hand.held]
    expected = playout.outcome(hands, view.playable[-1])

    table.play(view.playable[-1])
    while turn := table.match.turn:
        ours = turn.seat == view.seat
        table.play((LEVELS["standard"] if ours else simple.by_the_book)(view_of(table)))
    assert table.match.scores[view.seat] - match.scores[view.seat] == expected


def test_standard_is_clearly_ahead_of_the_book_and_the_book_level_with_itself():
    contest = arena.Contest(("book", "standard"), "book", "pope-joan", 4)
    rubbers = list(map(partial(arena.play_rubber, contest), range(0, 1000, 10)))
    book, tuned = arena.rate(contest, rubbers)
    assert (book.edge, book.margin) == (0, 0)
    assert tuned.edge - tuned.margin > 0.9


def test_the_best_card_is_the_playable_one_that_is_worth_most():
    assert best({"KH": 9, "2C": 1, "3D": 2}, playable=("2C", "3D")) == "3D"
