"""Rating strategies on duplicate deals.

A rubber is ten hands at one table. The opponents' strategy plays it in every seat. Each player
then takes seat 0 in each of those hands, with the same cards and the same pots, and its edge is
how many more counters it gains there.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import NormalDist, fmean, stdev

from popejoan import rules
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.rules import Card, GameEvent, Match
from popejoan.rules.events import Options
from popejoan_bots.loading import BadStrategy, load, where
from popejoan_bots.view import BadChoice, SeatView, best, see

HANDS_IN_A_RUBBER = 10
_Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Contest:
    players: tuple[str, ...]
    against: str
    game: str
    seats: int
    options: Options = field(default_factory=dict)


@dataclass
class RubberResult:
    """How one player did in one rubber."""

    edge: float = 0
    leads: int = 0
    seconds: float = 0


@dataclass(frozen=True)
class Rating:
    player: str
    edge: float
    """Counters a hand."""
    margin: float
    """Half the width of the 95% confidence interval."""
    ms_per_lead: float


def play_rubber(contest: Contest, first_seed: int) -> list[RubberResult]:
    results = [RubberResult() for _ in contest.players]
    for dealt, events, par in duplicate_hands(contest, first_seed):
        for player, result in zip(contest.players, results, strict=True):
            ended = play_hand(dealt, events, player, contest.against, result)
            result.edge += (ended.scores[0] - par.scores[0]) / HANDS_IN_A_RUBBER
    return results


def rate(contest: Contest, rubbers: Sequence[Sequence[RubberResult]]) -> Iterator[Rating]:
    for player, results in zip(contest.players, zip(*rubbers, strict=True), strict=True):
        # The hands of a rubber share their pots, so only whole rubbers are independent.
        edges = [result.edge for result in results]
        leads = sum(result.leads for result in results)
        seconds = sum(result.seconds for result in results)
        margin = _Z_95 * stdev(edges) / len(edges) ** 0.5
        yield Rating(player, fmean(edges), margin, 1000 * seconds / max(1, leads))


def duplicate_hands(
    contest: Contest, first_seed: int
) -> Iterator[tuple[Match, list[GameEvent], Match]]:
    """Each hand of a rubber as dealt, the events of its deal, and how the opponents end it."""
    opened = rules.open_computer_table(
        "arena", contest.game, contest.seats, first_seed, **contest.options
    )
    seated = (rules.Seated(seat, "") for seat in range(contest.seats))
    match = rules.fold(rules.begin(opened), seated)
    for _ in range(HANDS_IN_A_RUBBER):
        events = rules.deal(match)
        dealt = rules.fold(match, events)
        match = play_hand(dealt, events, contest.against, contest.against, RubberResult())
        yield dealt, events, match


def play_hand(
    match: Match, events: Sequence[GameEvent], player: str, against: str, result: RubberResult
) -> Match:
    seen = list(events)
    while turn := match.turn:
        card = turn.playable[0]
        if len(turn.playable) > 1:
            view, started = view_of(match, seen), time.process_time()
            card = _choose(against if turn.seat else player, view)
            if turn.seat == 0:
                result.leads += 1
                result.seconds += time.process_time() - started
        played = rules.play(match, turn.seat, card)
        match = rules.fold(match, played)
        seen += played
    return match


def view_of(match: Match, events: Sequence[GameEvent]) -> SeatView:
    """What a worker would be given for this turn: no more, and by the same code."""
    assert match.turn
    entries = [Entry("arena", n, 0, event) for n, event in enumerate(events, 1)]
    seat = match.turn.seat
    return see(match.game, seat, match.turn.playable, views.for_worker(entries, seat))


def _choose(source: str, view: SeatView) -> Card:
    position = f"holding {' '.join(view.cards)}, with a choice of {' '.join(view.playable)}"
    try:
        choice = load(source)(view)
        return best(choice, view.playable)
    except BadChoice as error:
        raise BadStrategy(f"{source} {error}: {choice!r}, {position}.") from None
    except Exception as error:
        raise BadStrategy(f"{source} raised {error!r} at {where(error)}, {position}.") from None
