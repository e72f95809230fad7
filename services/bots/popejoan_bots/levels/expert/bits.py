"""Sets of cards as numbers: sixteen bits for each suit, and the next card up is the next bit."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from popejoan.rules import Card, Game
from popejoan.rules.cards import SUITS

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

WIDTH, RANKS = 16, 13
HOLDINGS = 1 << RANKS
"""How many sets of cards one suit has."""
ONE_SUIT = HOLDINGS - 1
SHIFTS = range(0, WIDTH * len(SUITS), WIDTH)
BY_SUIT = np.array(SHIFTS)[:, None]
"""Shifting an array by this gives a row for each suit."""
PAST_THE_TOP = sum(HOLDINGS << shift for shift in SHIFTS)


@cache
def places(game: Game) -> dict[Card, int]:
    """The number of each card's bit, whether or not it is in the pack."""
    return {
        rank + suit: shift + height
        for suit, shift in zip(SUITS, SHIFTS, strict=True)
        for height, rank in enumerate(game.ranks)
    }


def set_of(game: Game, cards: Iterable[Card]) -> int:
    place = places(game)
    return sum(1 << place[card] for card in cards)


@cache
def excuses(game: Game) -> int:
    """The cards that excuse their holder from paying for the cards left in hand."""
    return set_of(game, (card for card in game.pack if not game.forfeit((card,))))


def count(cards: Ints) -> Ints:
    return np.bitwise_count(cards).astype(np.int64)


def lowest(cards: Ints) -> Ints:
    return cards & -cards


def place_of(card: Ints) -> Ints:
    return count(card - 1)


def each_card(cards: int) -> list[int]:
    return [1 << place for place in range(cards.bit_length()) if cards >> place & 1]


def subsets(cards: int) -> Ints:
    sets = np.zeros(1, np.int64)
    for card in each_card(cards):
        sets = np.concatenate([sets, sets | card])
    return sets
