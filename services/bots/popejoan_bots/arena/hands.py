"""Playing one hand, with a strategy in each seat. A strategy's first fault ends the contest."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from popejoan import rules
from popejoan.rules import Card, GameEvent, Match
from popejoan_bots.levels import BUILT_IN
from popejoan_bots.loading import BadStrategy
from popejoan_bots.offline import sample_turn, view_of
from popejoan_bots.program import Program, is_program
from popejoan_bots.thinking import THINKING_SECONDS, turn_for
from popejoan_bots.view import SeatView, best


@dataclass
class Entrant:
    """A strategy, and how it has done in one rubber."""

    source: str
    edge: float = 0
    leads: int = 0
    seconds: float = 0


def play_hand(
    match: Match, dealt: Sequence[GameEvent], seats: Sequence[Entrant], limit: float | None
) -> tuple[Match, list[GameEvent]]:
    """The match after the hand, and all of the hand's events. `limit` is a turn's, in seconds."""
    events = list(dealt)
    while turn := match.turn:
        card = turn.playable[0]
        if len(turn.playable) > 1:
            card = _lead(seats[turn.seat], view_of(match, events), turn.id, limit)
        played = rules.play(match, turn.seat, card)
        match = rules.fold(match, played)
        events += played
    return match, events


def _lead(entrant: Entrant, view: SeatView, turn: int, limit: float | None) -> Card:
    entrant.leads += 1
    if strategy := BUILT_IN.get(source := entrant.source):
        started = time.process_time()
        choice = strategy(view)
        entrant.seconds += time.process_time() - started
        return best(choice, view.playable)
    limit = limit or (THINKING_SECONDS if is_program(source) else None)
    answer = _started(source, view.game.name, len(view.counts)).think(turn_for(view, turn), limit)
    entrant.seconds += answer.seconds
    if not answer.move.card:
        cards = f"holding {' '.join(view.cards)}, with a choice of {' '.join(view.playable)}"
        raise BadStrategy(f"{source} failed: {answer.in_full}, {cards}.")
    return answer.move.card


@cache
def _started(source: str, game: str, seats: int) -> Program:
    program = Program(source)
    program.pass_one_of([sample_turn(game, seats)])
    return program
