"""Newmarket: a simpler game of the same family, with four pay cards that never change."""

from popejoan.rules.cards import ACE_HIGH, Cards
from popejoan.rules.events import Options
from popejoan.rules.game import Deal, Dressing, Game
from popejoan.rules.games.pope_joan import deal_all_with_a_spare, lowest_of_each_suit

POTS: dict[str, Cards] = {"ace": ("AH",), "king": ("KC",), "queen": ("QD",), "jack": ("JS",)}


def all_dress_and_the_dealer_doubly(seats: int, dealer: int, _: Options) -> Dressing:
    on_each_pot = [2 if seat == dealer else 1 for seat in range(seats)]
    paid = tuple(stake * len(POTS) for stake in on_each_pot)
    return Dressing(paid, dict.fromkeys(POTS, sum(on_each_pot)))


def deal_with_no_turn_up(pack: Cards, seats: int, dealer: int) -> Deal:
    return deal_all_with_a_spare(pack, seats, dealer)._replace(turn_up=None)


NEWMARKET = Game(
    name="newmarket",
    title="Newmarket",
    summary="Simpler: a full pack, aces high, and four pay cards that never change.",
    ranks=ACE_HIGH,
    pots=POTS,
    dress=all_dress_and_the_dealer_doubly,
    deal=deal_with_no_turn_up,
    leads=lowest_of_each_suit,
    forfeit=len,
)
