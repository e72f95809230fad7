"""What a strategy is given to decide from. It is made only of events as the seat saw them."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from popejoan.rules import Card, Cards, Game
from popejoan.rules.cards import suit

_OF_A_HAND = frozenset({"dressed", "dealt", "played", "claimed", "stopped"})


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


def latest_hand(events: Sequence[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    """Out of all a table's events, those of the game since the last `dressed`."""
    hand = []
    for event in reversed(events):
        if event["type"] in _OF_A_HAND:
            hand.append(event)
            if event["type"] == "dressed":
                break
    return hand[::-1]
