"""Ranks the players. A rubber's hands share their pots, so each rubber counts as one sample."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import sub
from statistics import NormalDist, fmean, stdev

from popejoan_bots.arena.hands import Entrant
from popejoan_bots.arena.rubbers import Contest

_Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Rating:
    player: str
    edge: float
    """The counters that it gains in an average hand."""
    margin: float
    """Half the width of the 95% confidence interval."""
    ms_per_lead: float
    rank: int
    over_next: float | None
    """Its edge less that of the player ranked next, if there is one."""
    over_next_margin: float | None
    """This comes from the two players' differences on the same deals, not from their margins."""


def rate(contest: Contest, rubbers: Sequence[Sequence[Entrant]]) -> Iterator[Rating]:
    """The ratings come in the order in which the players were given."""
    results = list(zip(*rubbers, strict=True))
    edges = [[each.edge for each in own] for own in results]
    means = list(map(fmean, edges))
    ranked = sorted(range(len(means)), key=lambda player: -means[player])
    gaps = {one: list(map(sub, edges[one], edges[other])) for one, other in pairwise(ranked)}
    for player, source in enumerate(contest.players):
        leads = sum(each.leads for each in results[player])
        seconds = sum(each.seconds for each in results[player])
        gap = gaps.get(player)
        yield Rating(
            source,
            means[player],
            _margin(edges[player]),
            ms_per_lead=1000 * seconds / max(1, leads),
            rank=1 + sum(mean > means[player] for mean in means),
            over_next=fmean(gap) if gap else None,
            over_next_margin=_margin(gap) if gap else None,
        )


def _margin(samples: Sequence[float]) -> float:
    return float(_Z_95 * stdev(samples) / len(samples) ** 0.5)
