"""What a strategy is: a function from a seat's view to its choice."""

from collections.abc import Callable, Mapping
from math import inf
from typing import TypeAlias

from popejoan.log.seat_view import OwnHand, SeatView, see
from popejoan.rules import Card, Cards

__all__ = ["BadChoice", "Choice", "OwnHand", "SeatView", "Strategy", "best", "see"]


Choice: TypeAlias = Card | Mapping[Card, float]
"""A card, or what each playable card is thought to be worth, of which the best is played."""

Strategy: TypeAlias = Callable[[SeatView], Choice]


class BadChoice(Exception):
    """Its text names no card, and so can be logged."""


def best(choice: Choice, playable: Cards) -> Card:
    """The card to play for a strategy's answer. Any worth given to other cards is ignored."""
    if isinstance(choice, str):
        cards, what = [choice], "chose a card that cannot be played"
    elif isinstance(choice, Mapping):
        cards = sorted(choice, key=lambda card: _comparable(choice[card]), reverse=True)
        what = "gave a worth to no card that can be played"
    else:
        cards, what = [], f"returned {type(choice).__name__}, not a card or a dict of cards"
    for card in cards:
        if card in playable:
            return str(card)  # numpy has its own kind of string, which cannot be sent.
    raise BadChoice(what)


def _comparable(worth: float) -> float:
    """NaN is neither above nor below any number, and would scramble a sort. It ranks last."""
    return worth if worth == worth else -inf
