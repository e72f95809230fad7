from functools import partial

import pytest
from hypothesis import given, settings

from popejoan_bots.arena.ratings import rate
from popejoan_bots.arena.rubbers import Contest, play_rubber
from popejoan_bots.levels import LEVELS, simple, standard
from popejoan_bots.view import OwnHand, best
from tests.support.choices import choices, view_of
from tests.support.hands import dealt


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


def test_standard_is_clearly_ahead_of_the_book_and_the_book_level_with_itself():
    contest = Contest(("book", "standard"), "book", "pope-joan", 4)
    rubbers = list(map(partial(play_rubber, contest), range(0, 1000, 10)))
    book, tuned = rate(contest, rubbers)
    assert (book.edge, book.margin) == (0, 0)
    assert tuned.edge - tuned.margin > 0.9


def test_the_best_card_is_the_playable_one_that_is_worth_most():
    assert best({"KH": 9, "2C": 1, "3D": 2}, playable=("2C", "3D")) == "3D"
