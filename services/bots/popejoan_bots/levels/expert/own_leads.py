"""The expert's own later leads in a play-out, chosen by traits of what it would have seen by then.

`scripts/tune_expert.py` finds what each trait is worth, and writes `weights.py`.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np

from popejoan_bots.levels.expert import bits, tables
from popejoan_bots.levels.expert.bits import Floats, Ints
from popejoan_bots.levels.expert.memory import Memory
from popejoan_bots.levels.expert.tables import ONE, RECIPROCAL, Table
from popejoan_bots.levels.expert.traits import loose_runs, traits
from popejoan_bots.levels.expert.weights import WEIGHTS
from popejoan_bots.view import SeatView

Weights: TypeAlias = Mapping[str, Sequence[float]]
"""Each trait has a coefficient for each of `facts`, then the first two's change per extra seat."""

FACTS = 8


def facts(cards: Ints, winnings: Ints, loose: Ints, fewest: Ints) -> Table:
    """`loose` counts our loose runs, and `fewest` the cards of the shortest other hand."""
    hurry = RECIPROCAL.take(fewest)
    time_to_spare = fewest * RECIPROCAL.take(loose + fewest)
    more = [hurry, time_to_spare, RECIPROCAL.take(loose + 1), (loose < 2) * ONE]
    return np.vstack([tables.common_facts(cards, winnings), *more], dtype=np.int32)


class OwnLeads:
    """Rows are looked up by the cards that are gone, which also tell what we still hold."""

    def __init__(self, view: SeatView, memory: Memory, weights: Weights = WEIGHTS) -> None:
        self._held = bits.set_of(view.game, view.cards)
        watched = [_worth_watching(self._held, shift) & ~memory.gone for shift in bits.SHIFTS]
        self._watched = sum(watched)
        by_suit = [bits.subsets(cards) for cards in watched]
        may_go = np.concatenate(by_suit)
        shifts = np.repeat(bits.SHIFTS, list(map(len, by_suit)))
        holdings = self._held & ~may_go & bits.ONE_SUIT << shifts
        gone = may_go | memory.gone
        rows = tables.in_pieces(partial(_rows, view, memory, weights), holdings, gone)
        # The other rows are never looked up.
        self._table = np.empty((tables.ROWS, rows.shape[1]), np.int32)
        self._table[shifts // bits.WIDTH * bits.HOLDINGS + (may_go >> shifts)] = rows

    def lead(self, gone: Ints, fewest: Ints) -> Ints:
        rows = tables.look_up(self._table, gone & self._watched)
        winnings, loose = (tables.total(rows, of) for of in (tables.WINNINGS, tables.LOOSE_RUNS))
        cards = np.bitwise_count(self._held & ~gone)
        return tables.best_lead(rows, facts(cards, winnings, loose, fewest))


def _rows(view: SeatView, memory: Memory, weights: Weights, holdings: Ints, gone: Ints) -> Table:
    prizes = memory.prizes.values()
    which, lead = leads = tables.leads_from(view.game, holdings)
    found = traits(view.game, lead, holdings[which], gone[which], prizes, memory.supplied)
    worth = _for_seats([weights[name] for name in found], len(view.counts))
    coefficients = np.einsum("tf,tl->lf", worth, np.array(list(found.values())))
    halfway = [len(view.cards) // 2 + 1, 2, 2, min(view.counts) // 2 + 1]
    typical = facts(*np.array(halfway)[:, None])
    rows = tables.tabulate(holdings, leads, coefficients, typical, prizes)
    rows[:, tables.LOOSE_RUNS] = loose_runs(holdings, gone)
    return rows


def _worth_watching(held: int, shift: int) -> int:
    """A suit's cards from just below our lowest upwards. No trait depends on any lower card."""
    suit = bits.ONE_SUIT << shift
    lowest = held & suit & -(held & suit)
    return suit & (-lowest | lowest >> 1)


def _for_seats(weights: Sequence[Sequence[float]], seats: int) -> Floats:
    worth = np.array(weights, np.float64)
    worth[:, :2] += worth[:, FACTS:] * (seats - 4)
    return worth[:, :FACTS]
