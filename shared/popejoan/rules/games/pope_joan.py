"""Pope Joan by the modern rules, after David Parlett."""

from itertools import groupby

from popejoan.rules.cards import ACE_LOW, POPE, Cards, suit
from popejoan.rules.events import Options, Played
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


def dealer_dresses(seats: int, dealer: int, _: Options) -> Dressing:
    cost = sum(STAKES.values())
    return Dressing(tuple(cost if seat == dealer else 0 for seat in range(seats)), STAKES)


def deal_round(cards: Cards, seats: int, dealer: int, piles: int) -> tuple[Cards, ...]:
    """Each seat's cards, when they go one at a time to `piles` piles, from after the dealer."""
    return tuple(cards[(seat - dealer - 1) % seats :: piles] for seat in range(seats))


def deal_all_with_a_spare(pack: Cards, seats: int, dealer: int) -> Deal:
    """The spare takes its card after the dealer. The last card is shown, and stays in play."""
    piles = seats + 1
    return Deal(deal_round(pack, seats, dealer, piles), pack[seats::piles], turn_up=pack[-1])


def lowest_of_each_suit(cards: Cards) -> Cards:
    return tuple([next(run) for _, run in groupby(cards, suit)])


def two_plays_in_a_row(hand: Hand, play: Played, pair: Cards) -> bool:
    first, second = pair
    return play.card == second and hand.plays[-1:] == (Played(play.seat, first),)


def one_a_card_unless_holding_the_pope(cards: Cards) -> int:
    return 0 if POPE in cards else len(cards)


POPE_JOAN = Game(
    name="pope-joan",
    title="Pope Joan",
    summary="The modern rules: lead your lowest card in any suit, and play for eight pots.",
    ranks=ACE_LOW,
    removed=("8D",),
    pots=POTS,
    dress=dealer_dresses,
    deal=deal_all_with_a_spare,
    leads=lowest_of_each_suit,
    combines=two_plays_in_a_row,
    forfeit=one_a_card_unless_holding_the_pope,
)
