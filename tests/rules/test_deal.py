import pytest

from popejoan import rules
from popejoan.rules import Claimed, Dealt, Dressed, Refusal, Seated
from popejoan.rules.shuffle import shuffled
from tests.support.hands import SECRET, Sitting, computer_table, room

PACK = rules.game_named("pope-joan").pack


def first_deal_turning_up(wanted):
    return next(
        table for table in map(computer_table, range(2000)) if wanted(table.last(Dealt).turn_up)
    )


def test_the_pack_is_51_cards_without_the_eight_of_diamonds():
    full = {rank + suit for rank in "A23456789TJQK" for suit in "CDHS"}
    assert len(PACK) == 51
    assert full - set(PACK) == {"8D"}


@pytest.mark.parametrize("seats", [-1, 0, 2, 9])
def test_a_table_has_three_to_eight_seats(seats):
    with pytest.raises(Refusal, match="3 to 8 seats"):
        rules.open_room("table", "pope-joan", seats, SECRET)


def test_everyone_starts_on_100_and_the_dealer_alone_pays_15():
    table = computer_table(seed=42)
    assert rules.begin(table.events[0]).scores == (100, 100, 100, 100)
    assert table.last(Dressed).paid == (0, 0, 15, 0)


def test_the_eight_pots_are_dressed_with_their_stakes():
    assert computer_table(seed=42).last(Dressed).pots == {
        "pope": 6,
        "matrimony": 2,
        "intrigue": 2,
        "ace": 1,
        "king": 1,
        "queen": 1,
        "jack": 1,
        "first_out": 1,
    }


def test_an_unplayed_pope_pot_holds_24_after_four_dressings():
    def pope_in_the_spare(seed):
        return "9D" in computer_table(seed).last(Dealt).spare

    seed = next(s for s in range(2000) if all(map(pope_in_the_spare, range(s, s + 3))))
    table = computer_table(seed)
    for _ in range(3):
        table.play_out().deal()
    assert [dressed.pots["pope"] for dressed in table.all(Dressed)] == [6, 12, 18, 24]


@pytest.mark.parametrize("seats", range(3, 9))
def test_cards_go_one_at_a_time_from_the_seat_after_the_dealer_and_then_to_the_spare(seats):
    table = computer_table(seed=7, seats=seats)
    dealer, deal = table.last(Dressed).dealer, table.last(Dealt)
    round_ = [*((dealer + step) % seats for step in range(1, seats + 1)), "spare"]
    piles = {place: [] for place in round_}
    for number, card in enumerate(shuffled(PACK, "7")):
        piles[round_[number % len(round_)]].append(card)
    assert list(deal.spare) == piles["spare"]
    assert [list(hand) for hand in deal.hands] == [piles[seat] for seat in range(seats)]
    assert max(deal.counts) - min(deal.counts) <= 1


@pytest.mark.parametrize("seats", range(3, 9))
def test_the_last_card_is_shown_and_stays_in_the_hand_that_it_was_dealt_to(seats):
    table = computer_table(seed=7, seats=seats)
    deal = table.last(Dealt)
    assert deal.turn_up == shuffled(PACK, "7")[-1] == deal.hands[deal.holder][-1]
    assert table.match.hand.reward_suit == deal.turn_up[1]


def test_the_seat_after_the_dealer_leads():
    assert computer_table(seed=42).match.turn.seat == 3
    assert computer_table(seed=43).match.turn.seat == 0


def test_the_deal_moves_one_seat_up():
    table = room(seats=3)
    for _ in range(3):
        table.play_out().deal()
    first = table.all(Dressed)[0].dealer
    assert [d.dealer for d in table.all(Dressed)] == [(first + step) % 3 for step in range(4)]


@pytest.mark.parametrize(
    ("start", "pot", "counters"),
    [("9D", "pope", 6), ("A", "ace", 1), ("K", "king", 1), ("Q", "queen", 1), ("J", "jack", 1)],
)
def test_the_dealer_takes_the_pot_of_the_turn_up_before_the_first_lead(start, pot, counters):
    table = first_deal_turning_up(lambda card: card.startswith(start))
    dealer = table.match.dealer
    assert table.events[-2:] == [table.last(Dealt), Claimed(dealer, pot, counters)]
    assert table.match.scores[dealer] == 85 + counters


def test_a_plain_turn_up_pays_nothing():
    assert first_deal_turning_up(lambda card: card == "9H").claims == []


def test_no_card_goes_out_until_every_seat_has_arrived():
    table = Sitting(rules.open_room("table", "pope-joan", 3, SECRET))
    for seat in (2, 0):
        table.record(rules.sit(table.match, Seated(seat, "Early")))
    with pytest.raises(Refusal):
        table.deal()
    events = rules.sit(table.match, Seated(1, "Late"))
    assert [event.type for event in events[:3]] == ["seated", "dressed", "dealt"]


def test_no_deal_interrupts_a_hand():
    with pytest.raises(Refusal):
        room().deal()
