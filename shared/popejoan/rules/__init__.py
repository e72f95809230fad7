"""The rules as a pure library: no I/O, no clock, no randomness.

`sit`, `deal` and `play` decide which events a move makes, and `evolve` folds an event into
a `Match`. The live table, recovery and any replay share `deal`, `play` and `evolve`.

>>> match = begin(open_computer_table("example", "pope-joan", seats=3, seed=42))
>>> for seat, name in enumerate(["North", "East", "West"]):
...     match = fold(match, sit(match, Seated(seat, name)))
>>> match.turn
Turn(id=1, seat=1, playable=('2C', '4D', '2H', '3S'))
>>> play(match, 1, "2C")
[Played(seat=1, card='2C')]
"""

from popejoan.refusals import Refusal
from popejoan.rules.cards import Card, Cards
from popejoan.rules.decide import deal, play, sit
from popejoan.rules.events import (
    Claimed,
    Dealt,
    Dressed,
    GameEvent,
    HandEnded,
    MatchEnded,
    Opened,
    Played,
    PlayerChanged,
    Seated,
    Start,
    Stopped,
)
from popejoan.rules.game import Game
from popejoan.rules.games import GAMES, game_named
from popejoan.rules.hand import Hand
from popejoan.rules.match import Match, Turn, begin, evolve, fold
from popejoan.rules.opening import carry_on, open_computer_table, open_room

__all__ = [
    "GAMES",
    "Card",
    "Cards",
    "Claimed",
    "Dealt",
    "Dressed",
    "Game",
    "GameEvent",
    "Hand",
    "HandEnded",
    "Match",
    "MatchEnded",
    "Opened",
    "Played",
    "PlayerChanged",
    "Refusal",
    "Seated",
    "Start",
    "Stopped",
    "Turn",
    "begin",
    "carry_on",
    "deal",
    "evolve",
    "fold",
    "game_named",
    "open_computer_table",
    "open_room",
    "play",
    "sit",
]
