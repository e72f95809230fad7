"""From one turn to its move: at once, or in a process apart for a level that may take long."""

import os
import signal
import traceback
from pathlib import Path
from typing import NamedTuple

import msgspec

from popejoan.bus.messages import ComputerTurn, Move
from popejoan.rules import game_named
from popejoan_bots.loading import load
from popejoan_bots.view import best, see

THINKING_SECONDS = 5


class Thought(NamedTuple):
    move: Move
    trouble: str | None = None


def think(source: str, turn: ComputerTurn) -> Thought:
    """A strategy that fails gives a move with no card, so that its table need not wait."""
    try:
        events = msgspec.json.decode(turn.events)
        choice = load(source)(see(game_named(turn.game), turn.seat, turn.playable, events))
        card = best(choice)
        if card not in turn.playable:
            return give_up(turn, "it chose a card that cannot be played")
        worth = None if isinstance(choice, str) else {c: round(float(choice[c]), 2) for c in choice}
        return Thought(Move(turn.token, turn.turn, card, worth))
    except (Exception, SystemExit) as error:
        # Where, but not its text, which could name a card of a hand in play.
        place = traceback.extract_tb(error.__traceback__)[-1]
        return give_up(
            turn, f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}"
        )


def give_up(turn: ComputerTurn, trouble: str) -> Thought:
    return Thought(Move(turn.token, turn.turn, None), trouble)


def think_apart(source: str, encoded_turn: bytes) -> Thought:
    """Run in a child process, which yields to the tables and ends itself if the strategy hangs."""
    os.nice(19)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the worker, which then drains.
    load(source)
    signal.alarm(THINKING_SECONDS)
    try:
        return think(source, msgspec.json.decode(encoded_turn, type=ComputerTurn))
    finally:
        signal.alarm(0)
