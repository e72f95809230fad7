"""The `standard` level: lead the run that should win most, judging by its own hand and the pots."""

from popejoan.rules import Card
from popejoan_bots.sight import OwnHand

# What it is worth, in counters, to be one card nearer going out, and to keep the lead.
SHED_A_CARD = 1.0
KEEP_THE_LEAD = 1.5


def lead(hand: OwnHand) -> Card:
    return max(hand.leads, key=lambda card: _worth(hand, card))


def _worth(hand: OwnHand, card: Card) -> float:
    """Follow the run up from `card`. Each card that others must supply may be a stop instead."""
    supplied = 1 - 1 / hand.seats  # Of the hands that we cannot see, one is the spare.
    reached, worth = 1.0, 0.0
    while True:
        ours = card in hand.cards
        wanted = hand.game.next_up.get(card)
        if wanted is None or wanted in hand.game.removed:
            goes_on = 0.0
        else:
            goes_on = 1.0 if wanted in hand.cards else supplied
        if ours:
            worth += reached * (SHED_A_CARD + _winnings(hand, card) + (1 - goes_on) * KEEP_THE_LEAD)
        if wanted is None or not goes_on:
            return worth
        card, reached = wanted, reached * goes_on


def _winnings(hand: OwnHand, card: Card) -> int:
    """The pots that `card` would take, alone or by completing a pair from this hand."""
    return sum(
        hand.pots[pot]
        for pot, cards in hand.game.pots_of(card, hand.reward_suit)
        if cards[-1] == card and all(other in hand.cards for other in cards)
    )
