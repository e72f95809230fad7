from functools import partial

import pytest

from popejoan import rules
from popejoan.rules import Claimed, Dealt, Dressed, HandEnded, Refusal
from popejoan.rules.shuffle import shuffled
from tests.support import hands

GAME = rules.game_named("pope-joan-hoyle")
dealt = partial(hands.dealt, game=GAME.name)
computer_table = partial(hands.computer_table, game=GAME.name)


def turning_up(card, **table):
    tables = (computer_table(seed, **table) for seed in range(2000))
    return next(each for each in tables if each.last(Dealt).turn_up == card)


@pytest.mark.parametrize(
    ("seats", "each", "stock"),
    [(3, 14, 8), (4, 11, 6), (5, 9, 5), (6, 7, 8), (7, 6, 8), (8, 5, 10)],
)
def test_hands_are_equal_then_comes_the_turn_up_and_the_rest_is_the_stock(seats, each, stock):
    table, pack = computer_table(seed=9, seats=seats), shuffled(GAME.pack, "9")
    deal, dealer = table.last(Dealt), table.match.dealer
    assert (deal.counts, len(deal.spare)) == ((each,) * seats, stock)
    for number, card in enumerate(pack[: each * seats]):
        assert deal.hands[(dealer + 1 + number) % seats][number // seats] == card
    assert (deal.turn_up, *deal.spare) == pack[each * seats :]
    assert (deal.holder, deal.spare_seen_by) == (None, dealer)


def test_any_card_may_be_led():
    assert dealt("9C 4C KH", "2C", "3D").to_play == (0, "4C 9C KH")


def test_a_turned_ten_of_spades_makes_the_nine_a_stop():
    assert dealt("9S 2H", "JS", "3D", turn_up="TS").play("9S").stops == ["turned"]


def test_once_the_eight_of_clubs_has_been_led_the_seven_is_a_stop():
    assert dealt("7C 8C 2H", "JS", "3D").play("8C 7C").stops == ["spare", "played"]


def test_the_stops_that_a_dealer_reads_off_the_stock_and_the_turn_up():
    out = {"KC", "2S", "5S", "9S", "6H", "TH", "JD"}
    cards = [card for card in GAME.pack if card not in out]

    def stops(card):
        rest = [card, *(other for other in cards if other != card)]
        return dealt(*(" ".join(rest[seat::4]) for seat in range(4)), turn_up="KC").play(card).stops

    always = {"7D", "KD", "KH", "KS"}
    assert set(filter(stops, cards)) - always == {"AS", "4S", "8S", "5H", "9H", "TD", "QC"}


def test_a_turned_pope_pays_the_dealer_6_and_1_and_33_and_ends_the_hand_unplayed():
    table = turning_up("9D")
    dealer, ended = table.match.dealer, table.last(HandEnded)
    assert table.events[-3:] == [Claimed(dealer, "pope", 6), Claimed(dealer, "first_out", 1), ended]
    assert ended.out == dealer
    assert ended.paid == tuple(0 if seat == dealer else 11 for seat in range(4))
    assert (table.match.scores[dealer], table.match.turn) == (85 + 6 + 1 + 33, None)
    assert table.deal().match.turn.id == 1


def test_a_turned_honour_pays_the_dealer_and_play_goes_on():
    table = turning_up("KH")
    assert table.claims == [(table.match.dealer, "king")]
    assert table.match.turn


def test_a_pair_counts_in_either_order_and_with_other_plays_between():
    hand = dealt("JH QH 2C 5S", "3S", "4D", turn_up="6H").play("QH 2C JH")
    assert hand.claims == [(0, "queen"), (0, "jack"), (0, "intrigue")]


def test_a_card_that_completes_both_pairs_claims_intrigue_first():
    hand = dealt("JH QH KH 5S", "3S", "4D", turn_up="6H").play("KH JH QH")
    assert [pot for _, pot in hand.claims] == ["king", "jack", "queen", "intrigue", "matrimony"]


def test_a_pair_split_between_two_seats_still_pays_nothing():
    hand = dealt("JH 5S", "QH 3S", "4D", turn_up="6H").play("JH QH")
    assert hand.claims == [(0, "jack"), (1, "queen")]


def test_the_popes_holder_is_still_excused():
    assert dealt("4C", "9D 3H", "6C 3D").play("4C").paid == (0, 0, 2)


@pytest.mark.parametrize(
    ("options", "paid"),
    [
        ({"seats": 3}, (15, 0, 0)),
        ({"seats": 3, "dressing": "shared"}, (11, 2, 2)),
        ({"seats": 8, "dressing": "shared"}, (1, 2, 2, 2, 2, 2, 2, 2)),
    ],
)
def test_the_dressing_may_be_shared(options, paid):
    dressed = computer_table(seed=0, **options).last(Dressed)
    assert (dressed.paid, sum(dressed.pots.values())) == (paid, 15)


def test_none_of_it_leaks_into_the_default_game():
    assert hands.computer_table(seed=0).last(Dealt).spare_seen_by is None
    with pytest.raises(Refusal, match="no option 'dressing'"):
        hands.computer_table(seed=0, dressing="shared")
    tables = map(hands.computer_table, range(2000))
    assert next(t for t in tables if t.last(Dealt).turn_up == "9D").match.turn
