from functools import partial

from popejoan.rules import Claimed, Dealt, Dressed
from tests.support import hands

dealt = partial(hands.dealt, game="newmarket", turn_up=None)
computer_table = partial(hands.computer_table, game="newmarket")


def test_five_seats_are_dealt_9_9_9_9_8_with_8_in_the_spare_and_no_turn_up():
    table = computer_table(seed=4, seats=5)
    deal = table.last(Dealt)
    assert (deal.counts, len(deal.spare), deal.turn_up) == ((9, 9, 9, 9, 8), 8, None)
    assert table.claims == []


def test_each_seat_puts_1_on_each_of_four_pots_and_the_dealer_2():
    dressed = computer_table(seed=1).last(Dressed)
    assert dressed.paid == (4, 8, 4, 4)
    assert dressed.pots == {"ace": 5, "king": 5, "queen": 5, "jack": 5}


def test_a_king_does_not_stop_a_run_when_someone_holds_the_ace():
    hand = dealt("KS 2C", "AS 3H", "4D").play("KS")
    assert (hand.stops, hand.to_play) == ([], (1, "AS"))
    assert hand.play("AS").stops == ["top"]


def test_a_lead_is_the_lowest_of_any_suit_with_the_ace_high():
    hand = dealt("AC 4C 9C AD", "3H", "4D")
    assert hand.to_play == (0, "4C AD")
    assert hand.play("4C").to_play == (0, "9C AD")


def test_the_four_pay_cards_take_their_pots_and_no_other_card_does():
    hand = dealt("KC QD KD AH JS QS 2S", "3H", "4D").play("KC QD KD AH 2S JS")
    assert hand.claims == [(0, "king"), (0, "queen"), (0, "ace"), (0, "jack")]


def test_there_is_no_pope_no_missing_eight_and_no_pot_for_going_out():
    hand = dealt("7D 8D", "9D 3H", "4D").play("7D 8D")
    assert (hand.stops, hand.all(Claimed), hand.paid) == ([], [], (0, 2, 1))
