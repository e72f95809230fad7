"""Pope Joan by the modern rules, after David Parlett."""

from itertools import groupby

from popejoan.rules.cards import ACE_LOW, POPE, Cards, suit
from popejoan.rules.events import Played
from popejoan.rules.game import FIRST_OUT, Deal, Dressing, Game
from popejoan.rules.hand import Hand

POTS: dict[str, Cards] = {
    "pope": (POPE,),
    "ace": ("A*",),
    "king": ("K*",),
    "queen": ("Q*",),
    "jack": ("J*",),
    "intrigue": ("J*", "Q*"),
    "matrimony": ("Q*", "K*"),
    FIRST_OUT: (),
}
STAKES = dict.fromkeys(POTS, 1) | {"pope": 6, "intrigue": 2, "matrimony": 2}


def dealer_dresses(seats: int, dealer: int) -> Dressing:
    cost = sum(STAKES.values())
    return Dressing(tuple(cost if seat == dealer else 0 for seat in range(seats)), STAKES)


def deal_all_with_a_spare(pack: Cards, seats: int, dealer: int) -> Deal:
    """One card at a time from the seat after the dealer, then the spare. The last is shown."""
    *piles, spare = (pack[first :: seats + 1] for first in range(seats + 1))
    hands = tuple(piles[(seat - dealer - 1) % seats] for seat in range(seats))
    return Deal(hands, spare, turn_up=pack[-1])


def lowest_of_each_suit(cards: Cards) -> Cards:
    return tuple(next(run) for _, run in groupby(cards, suit))


def two_plays_in_a_row(hand: Hand, play: Played, pair: Cards) -> bool:
    first, second = pair
    return play.card == second and hand.plays[-1:] == (Played(play.seat, first),)


def one_a_card_unless_holding_the_pope(cards: Cards) -> int:
    return 0 if POPE in cards else len(cards)


POPE_JOAN = Game(
    name="pope-joan",
    title="Pope Joan",
    ranks=ACE_LOW,
    removed=("8D",),
    pots=POTS,
    dress=dealer_dresses,
    deal=deal_all_with_a_spare,
    leads=lowest_of_each_suit,
    combines=two_plays_in_a_row,
    forfeit=one_a_card_unless_holding_the_pope,
)
