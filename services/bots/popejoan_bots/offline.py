"""Tables and turns that no server holds: for the arena, for training, and to try a strategy on."""

from collections.abc import Mapping, Sequence

from popejoan import rules
from popejoan.bus.messages import ComputerTurn
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.rules import GameEvent, Match
from popejoan_bots.thinking import turn_for
from popejoan_bots.view import SeatView, see

_SAMPLE_SEED = 7
"""Its first leader has a choice in every game, at any number of seats."""


def seated(game: str, seats: int, options: Mapping[str, str], seed: int) -> Match:
    """A computer table that is ready for its first deal."""
    opened = rules.open_computer_table("arena", game, seats, seed, **options)
    return rules.fold(rules.begin(opened), (rules.Seated(n, "") for n in range(seats)))


def sample_turn(game: str, seats: int = 4) -> ComputerTurn:
    """A first lead, on which a strategy is tried before it plays for anything."""
    match = seated(game, seats, {}, _SAMPLE_SEED)
    dealt = rules.deal(match)
    return turn_for(view_of(rules.fold(match, dealt), dealt), 1)


def view_of(match: Match, events: Sequence[GameEvent]) -> SeatView:
    """What a worker would be given for this turn, chosen by the same code."""
    turn = match.turn
    assert turn
    entries = [Entry("arena", n, 0, event) for n, event in enumerate(events, 1)]
    return see(match.game, turn.seat, turn.playable, views.for_worker(entries, turn.seat))
