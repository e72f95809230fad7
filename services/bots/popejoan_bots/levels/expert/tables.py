"""Look-up tables of leads, since each lead in a play-out must take well under a microsecond.

A table has a row for each thing that a seat could hold in each suit. The row names the suit's
lead, and has a coefficient for each fact about the whole hand. The suit that scores most is led.
All entries are whole numbers, so that every machine agrees on the result.
"""

from collections.abc import Callable, Collection
from math import ceil
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from popejoan.rules import Game
from popejoan_bots.levels.expert import bits, traits
from popejoan_bots.levels.expert.bits import Floats, Ints
from popejoan_bots.levels.expert.memory import Prize

Table: TypeAlias = NDArray[np.int32]

PLACE, WINNINGS, LOOSE_RUNS, COEFFICIENTS = range(4)
"""These are a table's columns."""
ROWS = len(bits.SHIFTS) * bits.HOLDINGS
ONE = 240
"""The fixed-point 1 of facts and coefficients. It divides evenly by small counts of cards."""
RECIPROCAL = ONE // np.maximum(1, np.arange(64, dtype=np.int32))
_NEVER = -(2**22)
_ROWS_AT_A_TIME = 4096
_FIRST_ROWS = bits.BY_SUIT // bits.WIDTH * bits.HOLDINGS


def common_facts(cards: Ints, winnings: Ints) -> Table:
    """The facts that follow from a hand's count of cards and the counters that they could win."""
    each = RECIPROCAL.take(cards)
    return np.array([np.full_like(each, ONE), each, winnings * ONE, winnings * each], np.int32)


def look_up(table: Table, cards: Ints, start: Ints | int = 0) -> Table:
    """The rows for these sets, by suit and then by set."""
    rows: Ints = (cards >> bits.BY_SUIT & bits.ONE_SUIT) + _FIRST_ROWS + start
    return table.take(rows, axis=0)


def total(rows: Table, column: int) -> Ints:
    clubs, diamonds, hearts, spades = rows[:, :, column]
    summed: Ints = clubs + diamonds + hearts + spades
    return summed


def best_lead(rows: Table, facts: Table) -> Ints:
    scores = np.einsum("snf,fn->sn", rows[:, :, COEFFICIENTS:], facts).astype(np.int64)
    # The card goes in the score's low bits, because `max` is many times quicker than `argmax`.
    card: Ints = 1 << ((scores << 6 | rows[:, :, PLACE]).max(axis=0) & 63)
    return card


def leads_from(game: Game, holdings: Ints) -> tuple[Ints, Ints]:
    """The leads worth trying, as indexes in `holdings` and cards. Each starts a sequence."""
    any_card = len(game.leads(game.pack[:2])) == 2
    starts = holdings & ~(holdings << 1) if any_card else bits.lowest(holdings)
    which, leads = [], []
    while len(left := np.flatnonzero(starts)):
        lowest = bits.lowest(starts)
        which.append(left)
        leads.append(lowest[left])
        starts = starts ^ lowest
    return np.concatenate(which), np.concatenate(leads)


def in_pieces(rows_for: Callable[..., Table], *arguments: Ints) -> Table:
    """`rows_for(*arguments)`, a piece at a time: all at once can take tens of megabytes."""
    count = ceil(len(arguments[0]) / _ROWS_AT_A_TIME)
    return np.concatenate(list(map(rows_for, *(np.array_split(each, count) for each in arguments))))


def tabulate(
    holdings: Ints,
    leads: tuple[Ints, Ints],
    coefficients: Floats,
    typical_facts: Table,
    prizes: Collection[Prize],
) -> Table:
    """Make a row for each holding, with whichever of its leads typically scores most."""
    which, lead = leads
    whole = np.rint(coefficients * ONE).astype(np.int64)
    # As in `best_lead`, each lead's index goes in the low bits of its score.
    best = np.full(len(holdings), np.iinfo(np.int64).min)
    np.maximum.at(best, which, (whole @ typical_facts[:, 0]) << 20 | np.arange(len(lead)))
    chosen = best % 2**20
    rows = np.zeros((len(holdings), COEFFICIENTS + len(typical_facts)), np.int32)
    rows[:, PLACE] = bits.place_of(lead[chosen])
    rows[:, WINNINGS] = traits.winnings_in(holdings, prizes)
    rows[:, COEFFICIENTS:] = whole[chosen] * (holdings != 0)[:, None]
    rows[holdings == 0, COEFFICIENTS] = _NEVER
    return rows
