"""Playing one hand, with a strategy in each seat. A strategy's first fault ends the contest."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import msgspec

from popejoan import rules
from popejoan.bus.messages import ComputerTurn
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.rules import Card, GameEvent, Match
from popejoan_bots.loading import BadStrategy, load, where
from popejoan_bots.program import Program, is_program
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
            entrant = seats[turn.seat]
            lead = _lead_by_program if is_program(entrant.source) else _lead_by_function
            card = lead(entrant, match, events)
            entrant.leads += 1
        played = rules.play(match, turn.seat, card)
        match = rules.fold(match, played)
        events += played
    return match, events


def view_of(match: Match, events: Sequence[GameEvent]) -> SeatView:
    assert match.turn
    return see(match.game, match.turn.seat, match.turn.playable, _seen(events, match.turn.seat))


def _seen(events: Sequence[GameEvent], seat: int) -> list[views.View]:
    """The events that a worker would be given for this turn, chosen by the same code."""
    entries = [Entry("arena", n, 0, event) for n, event in enumerate(events, 1)]
    return views.for_worker(entries, seat)


def _lead_by_function(entrant: Entrant, match: Match, events: Sequence[GameEvent]) -> Card:
    source, view, started = entrant.source, view_of(match, events), time.process_time()
    try:
        choice = load(source)(view)
        card = best(choice, view.playable)
    except BadChoice as error:
        raise _fault(f"{source} {error}: {choice!r}", view) from None
    except (Exception, SystemExit) as error:
        raise _fault(f"{source} raised {error!r} at {where(error)}", view) from None
    entrant.seconds += time.process_time() - started
    return card


def _lead_by_program(entrant: Entrant, match: Match, events: Sequence[GameEvent]) -> Card:
    turn = match.turn
    assert turn
    seen = msgspec.Raw(msgspec.json.encode(_seen(events, turn.seat)))
    asked = ComputerTurn(
        secrets.token_hex(16), turn.id, match.game.name, match.seats, turn.seat, turn.playable, seen
    )
    started = time.perf_counter()
    answer = _program(entrant.source).think(asked)
    entrant.seconds += time.perf_counter() - started
    if answer.move.card is None:
        raise _fault(f"{entrant.source} failed: {answer.in_full}", view_of(match, events))
    return answer.move.card


def _fault(what: str, view: SeatView) -> BadStrategy:
    cards, playable = " ".join(view.cards), " ".join(view.playable)
    return BadStrategy(f"{what}, holding {cards}, with a choice of {playable}.")
