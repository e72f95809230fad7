"""Choices of lead to fit weights to."""

from collections.abc import Callable, Iterator
from random import Random

from popejoan import rules
from popejoan.rules import Card, Match
from popejoan_bots.arena.rubbers import Contest, duplicate_hands
from popejoan_bots.offline import view_of
from popejoan_bots.view import SeatView

FIRST_SEED = 10**9
"""Far from those that the arena and the benchmarks report on."""


def positions(
    seed: int, player: Callable[[SeatView], Card], others: Callable[[SeatView], Card]
) -> Iterator[tuple[SeatView, Match]]:
    """Every seat's choices in one rubber, which has `player` in seat 0."""
    chance = Random(seed)
    # Two rubbers in three are of the commonest table. The rest keep the weights fit for any.
    game, seats = "pope-joan", 4
    if chance.random() < 1 / 3:
        game, seats = chance.choice(list(rules.GAMES)), chance.randint(3, 8)
    for match, dealt, _ in duplicate_hands(Contest((), "book", game, seats), seed):
        events = list(dealt)
        while turn := match.turn:
            card = turn.playable[0]
            if len(turn.playable) > 1:
                view = view_of(match, events)
                yield view, match
                card = others(view) if turn.seat else player(view)
            played = rules.play(match, turn.seat, card)
            match = rules.fold(match, played)
            events += played
