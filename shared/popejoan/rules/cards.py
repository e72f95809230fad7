"""Cards, written as a rank and then a suit: `9D`, `TH`."""

from collections.abc import Callable
from operator import itemgetter
from typing import Annotated, TypeAlias

from msgspec import Meta

CARD_PATTERN = r"\A[A2-9TJQK][CDHS]\Z"

# The pattern is only published, not checked: the rules refuse a malformed card as an illegal one.
Card: TypeAlias = Annotated[
    str,
    Meta(
        title="Card",
        description="A rank and then a suit: `9D`, `TH`.",
        extra_json_schema={"pattern": CARD_PATTERN},
    ),
]
Cards: TypeAlias = tuple[Card, ...]

SUITS = "CDHS"
ACE_LOW = "A23456789TJQK"
ACE_HIGH = "23456789TJQKA"
POPE: Card = "9D"

suit: Callable[[Card], str] = itemgetter(1)

_SYMBOLS = str.maketrans({"C": "♣", "D": "♦", "H": "♥", "S": "♠", "T": "10"})


def card_name(card: Card) -> str:
    return card.translate(_SYMBOLS)
