"""What a strategy is given to decide from. It is made only of events as the seat saw them."""

from collections.abc import Callable, Mapping, Sequence
from math import inf
from typing import Any, TypeAlias

from msgspec import Struct

from popejoan.rules import Card, Cards, Game
from popejoan.rules.cards import suit


class OwnHand(Struct, frozen=True):
    """A seat's own cards and the board. It has no history, so a level cannot use any."""

    game: Game
    seats: int
    cards: Cards
    playable: Cards
    pots: Mapping[str, int]
    reward_suit: str | None


class SeatView(Struct, frozen=True):
    """All that a seat knows of this hand, when it has a choice of leads."""

    game: Game
    seat: int
    cards: Cards
    """Those that it still holds: by suit, and then from low to high."""
    playable: Cards
    counts: tuple[int, ...]
    """How many cards each seat still holds."""
    pots: Mapping[str, int]
    turn_up: Card | None
    events: Sequence[Mapping[str, Any]]
    """From `dressed` on, as the protocol gives them."""

    @property
    def reward_suit(self) -> str | None:
        return suit(self.turn_up) if self.turn_up else None

    @property
    def own_hand(self) -> OwnHand:
        seats = len(self.counts)
        return OwnHand(self.game, seats, self.cards, self.playable, self.pots, self.reward_suit)


Choice: TypeAlias = Card | Mapping[Card, float]
"""A card, or what each playable card is thought to be worth, of which the best is played."""

Strategy: TypeAlias = Callable[[SeatView], Choice]


def see(game: Game, seat: int, playable: Cards, events: Sequence[Mapping[str, Any]]) -> SeatView:
    dressed, dealt, *rest = events
    pots, counts, cards = dict(dressed["pots"]), list(dealt["counts"]), set(dealt["cards"])
    for event in rest:
        if event["type"] == "played":
            counts[event["seat"]] -= 1
            cards.discard(event["card"])
        elif event["type"] == "claimed":
            pots[event["pot"]] = 0
    return SeatView(
        game, seat, game.sorted(cards), playable, tuple(counts), pots, dealt["turn_up"], events
    )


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
            return card
    raise BadChoice(what)


def _comparable(worth: float) -> float:
    """NaN is neither above nor below any number, and would scramble a sort. It ranks last."""
    return worth if worth == worth else -inf
