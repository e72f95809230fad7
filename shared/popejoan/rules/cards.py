"""Cards, written as a rank and then a suit: `9D`, `TH`."""

from collections.abc import Callable
from operator import itemgetter
from typing import TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

SUITS = "CDHS"
ACE_LOW = "A23456789TJQK"
ACE_HIGH = "23456789TJQKA"
POPE: Card = "9D"

suit: Callable[[Card], str] = itemgetter(1)

_SYMBOLS = str.maketrans({"C": "♣", "D": "♦", "H": "♥", "S": "♠", "T": "10"})


def card_name(card: Card) -> str:
    return card.translate(_SYMBOLS)
