"""Cards, written as a rank and then a suit: `9D`, `TH`."""

from typing import TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

SUITS = "CDHS"
ACE_LOW = "A23456789TJQK"
ACE_HIGH = "23456789TJQKA"
POPE: Card = "9D"


def suit(card: Card) -> str:
    return card[1]
