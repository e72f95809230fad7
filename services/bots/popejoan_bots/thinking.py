"""Asking a strategy that is a function for its move in one turn."""

import secrets
import time
from math import isfinite
from typing import NamedTuple

import msgspec

from popejoan.bus.messages import ComputerTurn, Move
from popejoan.rules import game_named
from popejoan_bots.levels.advice import Advice
from popejoan_bots.loading import BadStrategy, load, where
from popejoan_bots.view import BadChoice, SeatView, best, see

THINKING_SECONDS = 5
_LONGEST_DETAIL = 1000


class Answer(NamedTuple):
    move: Move
    trouble: str | None = None
    """Why there is no card, in words that name none."""
    detail: str = ""
    """What the strategy said. It is for its author, and never for a server's log."""
    seconds: float = 0
    """A function's CPU time, or a program's time on the clock."""

    @property
    def in_full(self) -> str:
        return ": ".join(filter(None, (self.trouble, self.detail)))


def turn_for(view: SeatView, number: int) -> ComputerTurn:
    """The turn as a table would ask it."""
    token, events = secrets.token_hex(16), msgspec.Raw(msgspec.json.encode(view.events))
    game, seats = view.game.name, len(view.counts)
    return ComputerTurn(token, number, game, seats, view.seat, view.playable, events)


def think(source: str, turn: ComputerTurn) -> Answer:
    """A strategy that fails gives a move with no card, so that its table need not wait."""
    try:
        events = msgspec.json.decode(turn.events)
        strategy, view = load(source), see(game_named(turn.game), turn.seat, turn.playable, events)
        started = time.process_time()
        choice = strategy(view)
        seconds = time.process_time() - started
        card, worth = best(choice, turn.playable), None
        if not isinstance(choice, str):
            worth = {
                str(each): round(float(choice[each]), 2)
                for each in choice
                if each in turn.playable and isfinite(choice[each])  # JSON has no NaN or infinity.
            }
        reason = choice.reason() if isinstance(choice, Advice) else None
        return Answer(Move(turn.token, turn.turn, card, worth, reason), seconds=seconds)
    except BadStrategy as error:
        return give_up(turn, "it could not be loaded", str(error))
    except BadChoice as error:
        return give_up(turn, f"it {error}", repr(choice))
    except (Exception, SystemExit) as error:
        return give_up(turn, f"{type(error).__name__} at {where(error)}", str(error))


def give_up(turn: ComputerTurn, trouble: str, detail: str = "") -> Answer:
    sendable = detail[:_LONGEST_DETAIL].encode(errors="backslashreplace").decode()
    return Answer(Move(turn.token, turn.turn, None), trouble, sendable)
