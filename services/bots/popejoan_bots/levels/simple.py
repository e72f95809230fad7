"""Strategies of a line or two."""

import random
from collections import Counter

from popejoan.rules import Card
from popejoan.rules.cards import suit
from popejoan_bots.view import SeatView


def lowest_card(view: SeatView) -> Card:
    """It ignores the pots, so a child who plays for them can beat it."""
    return min(view.playable, key=lambda card: view.game.ranks.index(card[0]))


def by_the_book(view: SeatView) -> Card:
    """The old books' advice: the lowest card of your longest suit, in the order C, D, H, S."""
    lengths = Counter(map(suit, view.cards))
    return max(view.playable, key=lambda card: lengths[suit(card)])


def at_random(view: SeatView) -> Card:
    return random.Random(" ".join(view.cards)).choice(view.playable)
