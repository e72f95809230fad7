"""Pope Joan by the nineteenth-century rules, as in Hoyle's Games. The rest is as in the modern."""

from dataclasses import replace

from popejoan.rules.cards import POPE, Cards
from popejoan.rules.events import Options, Played
from popejoan.rules.game import Deal, Dressing
from popejoan.rules.games.pope_joan import POPE_JOAN, STAKES, deal_round, dealer_dresses
from popejoan.rules.hand import Hand

# The sizes that come nearest to leaving a stock of six to eight.
CARDS_EACH = {3: 14, 4: 11, 5: 9, 6: 7, 7: 6, 8: 5}
SHARE = 2


def dealer_or_all_dress(seats: int, dealer: int, options: Options) -> Dressing:
    if options["dressing"] == "dealer":
        return dealer_dresses(seats, dealer, options)
    the_rest = sum(STAKES.values()) - SHARE * (seats - 1)
    return Dressing(tuple(the_rest if seat == dealer else SHARE for seat in range(seats)), STAKES)


def deal_equal_hands(pack: Cards, seats: int, dealer: int) -> Deal:
    """The next card is turned up and out of play. The rest is the stock, which the dealer sees."""
    dealt = CARDS_EACH[seats] * seats
    hands = deal_round(pack[:dealt], seats, dealer, piles=seats)
    return Deal(hands, spare=pack[dealt + 1 :], turn_up=pack[dealt], spare_seen_by=dealer)


def any_card(cards: Cards) -> Cards:
    return cards


def both_in_one_hand(hand: Hand, play: Played, pair: Cards) -> bool:
    return any(earlier.seat == play.seat and earlier.card in pair for earlier in hand.plays)


HOYLE = replace(
    POPE_JOAN,
    name="pope-joan-hoyle",
    title="Hoyle’s Pope Joan",
    summary="The old rules: lead any card, the dealer sees the stock, and turning up the Pope "
    "wins the hand.",
    options={"dressing": {"dealer": "The dealer pays it all", "shared": "Everyone pays a share"}},
    dress=dealer_or_all_dress,
    deal=deal_equal_hands,
    wins_if_turned_up=POPE,
    leads=any_card,
    combines=both_in_one_hand,
)
