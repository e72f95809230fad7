"""What a level is given to decide from."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from popejoan.bus.messages import ComputerTurn
from popejoan.rules import Card, Cards, Game, game_named
from popejoan.rules.cards import suit


class OwnHand(Struct, frozen=True):
    """A seat's own cards and the board. It has no room for who played what, or anything else."""

    game: Game
    seats: int
    cards: Cards
    """By suit, and then from low to high."""
    leads: Cards
    pots: Mapping[str, int]
    reward_suit: str | None


def own_hand(turn: ComputerTurn, events: Sequence[Mapping[str, Any]]) -> OwnHand:
    game = game_named(turn.game)
    pots: dict[str, int] = {}
    cards: set[Card] = set()
    reward_suit = None
    for event in events:
        match event["type"]:
            case "played":
                cards.discard(event["card"])
            case "claimed":
                pots[event["pot"]] = 0
            case "dressed":
                pots = dict(event["pots"])
            case "dealt":
                cards = set(event["cards"])
                reward_suit = event["turn_up"] and suit(event["turn_up"])
    return OwnHand(game, turn.seats, game.sorted(cards), turn.playable, pots, reward_suit)
