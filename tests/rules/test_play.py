import pytest

from popejoan import rules
from popejoan.rules import Claimed, HandEnded, Refusal
from tests.support.hands import dealt


def test_a_lead_is_the_lowest_card_of_any_suit():
    assert dealt("9C 4C KH AS 5S", "2C", "3D").to_play == (0, "4C KH AS")


def test_a_higher_card_cannot_be_led():
    with pytest.raises(Refusal, match="4C or KH"):
        dealt("9C 4C KH", "2C", "3D").play("9C")


def test_only_the_seat_on_turn_can_play():
    with pytest.raises(Refusal, match="not your turn"):
        rules.play(dealt("4C KH", "2C", "3D").match, 1, "2C")


def test_whoever_holds_the_next_card_must_play_it_wherever_they_sit():
    hand = dealt("4C KH", "6C 2H", "5C 3D")
    assert hand.play("4C").to_play == (2, "5C")
    assert hand.play("5C").to_play == (1, "6C")


def test_one_seat_may_have_to_follow_itself():
    assert dealt("4C 5C 2H", "KH", "3D").play("4C").to_play == (0, "5C")


def test_after_a_stop_the_seat_that_played_last_leads():
    hand = dealt("4C KH", "5C 2H 7S", "3D").play("4C 5C")
    assert hand.stops == ["spare"]
    assert hand.to_play == (1, "2H 7S")


def test_the_ace_is_low_and_the_king_stops_a_run():
    hand = dealt("KC 5H", "AC 2C 3H", "3D").play("KC")
    assert hand.stops == ["top"]
    assert dealt("AC 5H", "2C 3H", "3D").play("AC").to_play == (1, "2C")


def test_the_seven_of_diamonds_always_stops():
    hand = dealt("7D 5H", "9D 3H", "3C").play("7D")
    assert hand.stops == ["removed"]
    assert hand.to_play == (0, "5H")


def test_a_card_played_earlier_stops_a_run():
    hand = dealt("5C 2H KS", "3H 4C KD", "3D").play("5C 2H 3H 4C")
    assert hand.stops == ["spare", "spare", "played"]


def test_a_turn_up_that_is_out_of_play_stops_a_run():
    assert dealt("9S 2H", "3H", "3D", turn_up="TS").play("9S").stops == ["turned"]


@pytest.mark.parametrize(
    ("card", "pot"), [("AH", "ace"), ("KH", "king"), ("QH", "queen"), ("JH", "jack")]
)
def test_a_reward_honour_takes_its_pot(card, pot):
    hand = dealt(f"{card} 2C", "3S", "6H", turn_up="6H").play(card)
    assert hand.all(Claimed) == [Claimed(0, pot, 1)]
    assert (hand.match.scores[0], hand.match.pots[pot]) == (101, 0)


def test_honours_of_other_suits_take_nothing():
    assert dealt("AS JS QS KS 2C", "3D", "6H", turn_up="6H").play("AS JS QS KS").claims == []


def test_the_pope_takes_its_pot_whatever_the_reward_suit():
    hand = dealt("9D 2C", "3S", "6H", turn_up="6H").play("9D")
    assert hand.all(Claimed) == [Claimed(0, "pope", 6)]


def test_jack_then_queen_from_one_hand_take_intrigue_after_the_queens_own_pot():
    hand = dealt("JH QH 2C", "3S", "6H", turn_up="6H").play("JH QH")
    assert hand.claims == [(0, "jack"), (0, "queen"), (0, "intrigue")]


def test_queen_then_king_from_one_hand_take_matrimony():
    hand = dealt("JH 2C", "QH KH 3S", "6H", turn_up="6H").play("JH QH KH")
    assert hand.claims == [(0, "jack"), (1, "queen"), (1, "king"), (1, "matrimony")]


def test_a_pair_split_between_two_seats_stays_on_the_board():
    hand = dealt("JH KH 2C", "QH 3S", "5D 6H", turn_up="6H").play("JH QH KH")
    assert hand.claims == [(0, "jack"), (1, "queen"), (0, "king")]
    assert (hand.match.pots["intrigue"], hand.match.pots["matrimony"]) == (2, 2)


def test_a_pair_in_the_other_order_pays_nothing():
    # No legal lead brings this about, so the queen is put down without asking the rules.
    hand = dealt("JH QH 2C", "3S", "6H", turn_up="6H").record([rules.Played(0, "QH")])
    assert hand.play("JH").claims == [(0, "jack")]


def test_jack_queen_and_king_from_one_hand_take_five_pots():
    hand = dealt("JH QH KH 2C", "3S", "6H", turn_up="6H").play("JH QH KH")
    assert [pot for _, pot in hand.claims] == ["jack", "queen", "intrigue", "king", "matrimony"]
    assert hand.match.scores[0] == 107


def test_an_empty_pot_is_not_claimed():
    hand = dealt("JH QH 2C", "3S", "6C", turn_up="QH").record([Claimed(2, "queen", 1)])
    assert hand.play("JH QH").claims == [(2, "queen"), (0, "jack"), (0, "intrigue")]


def test_the_hand_ends_with_a_last_card_even_in_the_middle_of_a_run():
    hand = dealt("4C KH", "5C", "6C 3D").play("4C 5C")
    assert hand.last(HandEnded).out == 1
    assert hand.match.turn is None


def test_a_last_card_claims_its_pots_and_then_first_out_with_no_stop():
    hand = dealt("QH KH", "3S", "6H", turn_up="6H").play("QH KH")
    assert [pot for _, pot in hand.claims] == ["queen", "king", "matrimony", "first_out"]
    assert hand.stops == []
    assert hand.events[-1] == hand.last(HandEnded)


def test_the_seat_that_goes_out_collects_a_counter_for_each_card_held():
    hand = dealt("4C", "2H 3H 4H", "6C 3D").play("4C")
    assert hand.paid == (0, 3, 2)
    assert hand.match.scores == (106, 97, 83)


def test_the_popes_holder_pays_nothing():
    assert dealt("4C", "9D 3H 4H", "6C 3D").play("4C").paid == (0, 0, 2)


def test_a_pope_that_has_been_played_excuses_nobody():
    assert dealt("9D 4H 2C", "TD", "6C 3D").play("9D TD").paid == (2, 0, 2)


def test_a_score_may_go_below_zero():
    assert dealt("4C", "2H 3H 4H", "6C", scores=(140, 1, 144)).play("4C").match.scores[1] == -2
