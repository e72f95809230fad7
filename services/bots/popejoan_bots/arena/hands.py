"""Playing one hand, with a strategy in each seat. A strategy's first fault ends the contest."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from popejoan import rules
from popejoan.bus.messages import ComputerTurn
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.rules import Card, GameEvent, Match
from popejoan_bots.levels import BUILT_IN
from popejoan_bots.loading import BadStrategy
from popejoan_bots.program import Program, is_program
from popejoan_bots.thinking import THINKING_SECONDS, turn_for
from popejoan_bots.view import SeatView, best, see

_SAMPLE_SEED = 7
"""Its first leader has a choice in every game, at any number of seats."""


@dataclass
class Entrant:
    """A strategy, and how it has done in one rubber."""

    source: str
    edge: float = 0
    leads: int = 0
    seconds: float = 0


def seated(game: str, seats: int, options: Mapping[str, str], seed: int) -> Match:
    """A computer table that is ready for its first deal."""
    opened = rules.open_computer_table("arena", game, seats, seed, **options)
    return rules.fold(rules.begin(opened), (rules.Seated(n, "") for n in range(seats)))


def sample_turn(game: str, seats: int = 4) -> ComputerTurn:
    """A first lead, on which a strategy is tried before it plays for anything."""
    match = seated(game, seats, {}, _SAMPLE_SEED)
    dealt = rules.deal(match)
    return turn_for(view_of(rules.fold(match, dealt), dealt), 1)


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


def view_of(match: Match, events: Sequence[GameEvent]) -> SeatView:
    """What a worker would be given for this turn, chosen by the same code."""
    turn = match.turn
    assert turn
    entries = [Entry("arena", n, 0, event) for n, event in enumerate(events, 1)]
    return see(match.game, turn.seat, turn.playable, views.for_worker(entries, turn.seat))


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
