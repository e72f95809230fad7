"""Playing one hand, with a strategy in each seat. A strategy's first fault ends the contest."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from popejoan import rules
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.rules import Card, GameEvent, Match
from popejoan_bots.loading import BadStrategy, load, where
from popejoan_bots.program import Program, is_program
from popejoan_bots.thinking import turn_for
from popejoan_bots.view import BadChoice, SeatView, best, see

_program = cache(Program)


@dataclass
class Entrant:
    """A strategy, and how it has done in one rubber."""

    source: str
    edge: float = 0
    leads: int = 0
    seconds: float = 0


def play_hand(
    match: Match, dealt: Sequence[GameEvent], seats: Sequence[Entrant]
) -> tuple[Match, list[GameEvent]]:
    """The match after the hand, and all of the hand's events."""
    events = list(dealt)
    while turn := match.turn:
        card = turn.playable[0]
        if len(turn.playable) > 1:
            entrant, view = seats[turn.seat], view_of(match, events)
            if is_program(entrant.source):
                card = _lead_by_program(entrant, view, turn.id)
            else:
                card = _lead_by_function(entrant, view)
            entrant.leads += 1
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


def _lead_by_function(entrant: Entrant, view: SeatView) -> Card:
    source, started = entrant.source, time.process_time()
    try:
        choice = load(source)(view)
        card = best(choice, view.playable)
    except BadChoice as error:
        raise _fault(f"{source} {error}: {choice!r}", view) from None
    except (Exception, SystemExit) as error:
        raise _fault(f"{source} raised {error!r} at {where(error)}", view) from None
    entrant.seconds += time.process_time() - started
    return card


def _lead_by_program(entrant: Entrant, view: SeatView, turn: int) -> Card:
    asked, started = turn_for(view, turn), time.perf_counter()
    answer = _program(entrant.source).think(asked)
    entrant.seconds += time.perf_counter() - started
    if answer.move.card is None:
        raise _fault(f"{entrant.source} failed: {answer.in_full}", view)
    return answer.move.card


def _fault(what: str, view: SeatView) -> BadStrategy:
    cards, playable = " ".join(view.cards), " ".join(view.playable)
    return BadStrategy(f"{what}, holding {cards}, with a choice of {playable}.")
