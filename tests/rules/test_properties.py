from hypothesis import given

from popejoan import rules
from popejoan.rules import Dealt, HandEnded, Played
from tests.support.hands import matches


def states(table):
    match = rules.begin(table.events[0])
    for event in table.events[1:]:
        match = rules.evolve(match, event)
        yield match


@given(matches())
def test_counters_are_conserved_after_every_event(table):
    for match in states(table):
        assert sum(match.scores) + sum(match.pots.values()) == 100 * match.seats
        assert min(match.pots.values()) >= 0


@given(matches())
def test_every_hand_ends_when_one_seat_has_played_all_its_cards(table):
    assert 1 <= len(table.all(HandEnded)) == len(table.all(Dealt)) <= 10
    for event in table.events:
        if isinstance(event, Dealt):
            held, played = [set(cards) for cards in event.hands], False
        elif isinstance(event, Played):
            assert all(held)
            held[event.seat].remove(event.card)
            played = True
        elif isinstance(event, HandEnded) and played:
            assert [seat for seat, cards in enumerate(held) if not cards] == [event.out]


@given(matches())
def test_every_card_of_the_pack_is_dealt_once(table):
    for deal in table.all(Dealt):
        cards = [*deal.spare, *(card for hand in deal.hands for card in hand)]
        if deal.turn_up and deal.holder is None:
            cards.append(deal.turn_up)
        assert sorted(cards) == sorted(table.match.game.pack)
