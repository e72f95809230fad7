"""A rubber is ten deals at one table. Every player gets the same cards, so that luck cancels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import fmean

from popejoan import rules
from popejoan.rules import GameEvent, Match
from popejoan.rules.events import Options
from popejoan_bots.arena.hands import Entrant, play_hand
from popejoan_bots.arena.logs import keep_log
from popejoan_bots.offline import seated

HANDS_IN_A_RUBBER = 10


@dataclass(frozen=True)
class Contest:
    players: tuple[str, ...]
    against: str | None
    """The strategy of every opponent. If it is None, the players meet each other."""
    game: str
    seats: int
    options: Options = field(default_factory=dict)
    turn_seconds: float | None = None


def play_rubber(contest: Contest, first_seed: int, logs: Path | None = None) -> list[Entrant]:
    entrants = [Entrant(player) for player in contest.players]
    if contest.against is None:
        _against_each_other(entrants, contest, first_seed, logs)
        return entrants
    others = [Entrant(contest.against)] * (contest.seats - 1)
    # Each player takes seat 0, with the cards and pots that the opponents' strategy had there.
    for dealt, events, par in duplicate_hands(contest, first_seed):
        for entrant in entrants:
            ended, _ = play_hand(dealt, events, [entrant, *others], contest.turn_seconds)
            entrant.edge += (ended.scores[0] - par.scores[0]) / HANDS_IN_A_RUBBER
    if logs:
        # The pots of the hands above do not follow on, so a sound log needs a fresh rubber.
        for player in contest.players:
            _play_through([Entrant(player), *others], contest, first_seed, logs)
    return entrants


def duplicate_hands(
    contest: Contest, first_seed: int
) -> Iterator[tuple[Match, list[GameEvent], Match]]:
    """Each hand of a rubber as dealt, the events of its deal, and how it ends with no entrant."""
    assert contest.against
    table = [Entrant(contest.against)] * contest.seats
    match = seated(contest.game, contest.seats, contest.options, first_seed)
    for _ in range(HANDS_IN_A_RUBBER):
        events = rules.deal(match)
        dealt = rules.fold(match, events)
        match, _ = play_hand(dealt, events, table, contest.turn_seconds)
        yield dealt, events, match


def _against_each_other(
    entrants: Sequence[Entrant], contest: Contest, first_seed: int, logs: Path | None
) -> None:
    """Play the rubber once for each player, rotating them so that each has every seat once."""
    ring = Random(first_seed).sample(entrants, len(entrants))
    for first in range(len(ring)):
        seats = [ring[(first + seat) % len(ring)] for seat in range(contest.seats)]
        scores = _play_through(seats, contest, first_seed, logs).scores
        for entrant, score in zip(seats, scores, strict=True):
            entrant.edge += (score - fmean(scores)) / (HANDS_IN_A_RUBBER * contest.seats)


def _play_through(
    seats: Sequence[Entrant], contest: Contest, first_seed: int, logs: Path | None
) -> Match:
    match, hands = seated(contest.game, contest.seats, contest.options, first_seed), []
    for _ in range(HANDS_IN_A_RUBBER):
        dealt = rules.deal(match)
        match, events = play_hand(rules.fold(match, dealt), dealt, seats, contest.turn_seconds)
        hands += events
    if logs:
        keep_log(logs, match.opened, [each.source for each in seats], hands)
    return match
