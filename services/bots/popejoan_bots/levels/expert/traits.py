"""The traits of thousands of leads at once: those of `standard`, and a few that need a memory."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from popejoan.rules import Game
from popejoan_bots.levels.expert import bits
from popejoan_bots.levels.expert.bits import Floats, Ints
from popejoan_bots.levels.expert.memory import Prize

BIGGEST_POT = 60
"""A larger pot counts as this much. It would change no choice, and could overflow a score."""


def winnings_in(held: Ints, prizes: Collection[Prize]) -> Ints:
    total = np.zeros_like(held)
    for cards, counters in prizes:
        total += (held & cards == cards) * min(counters, BIGGEST_POT)
    return total


def loose_runs(held: Ints, gone: Ints) -> Ints:
    """How many of a holding's sequences do not end at a known stop."""
    return bits.count(held & ~((held | gone) >> 1))


def traits(
    game: Game, lead: Ints, held: Ints, gone: Ints, prizes: Collection[Prize], supplied: float
) -> dict[str, Floats]:
    """The traits of each lead from `held`, which is the seat's cards in that one suit.

    `gone` has the known stops, and `supplied` is the chance that an unseen card is in play.
    """
    run = _follow(lead, held, gone, prizes, supplied)
    sure = held & ~(held + lead)
    in_doubt = held & ~sure & -lead
    next_lead = np.where(in_doubt != 0, bits.lowest(in_doubt), lead)
    later = _follow(next_lead, held, gone, prizes, supplied)
    height, is_excuse = bits.place_of(lead) % bits.WIDTH, lead & bits.excuses(game) != 0
    found = {
        "cards_shed": run.shed,
        "cards_others_shed": run.others_shed,
        "keeps_lead": run.keeps_lead,
        "surely_keeps_lead": run.keeps_lead > 0.9999,
        "winnings": run.winnings,
        "winnings_in_suit": winnings_in(held, prizes),
        "winnings_of_next_lead_in_suit": later.winnings * (in_doubt != 0),
        "next_lead_in_suit_keeps_lead": later.keeps_lead * (in_doubt != 0),
        "height": height / bits.RANKS,
        "nobody_leads_up_to_it": (height == 0) | (gone << 1 & lead != 0),
        "cards_left_in_suit": bits.count(held) - run.shed,
        "clears_suit": run.reaches_last * (held < bits.lowest(gone & -lead)),
        "gives_up_an_excuse": is_excuse,
        # The `standard` level has none of the traits below.
        "gives_up_an_excuse_for_winnings": is_excuse * run.winnings,
        "cards_surely_shed": bits.count(sure),
        "stops_at_once": (sure + lead) & gone != 0,
        "has_a_next_lead_in_suit": in_doubt != 0,
        "loose_runs_in_suit": loose_runs(held, gone),
        "others_shed_and_take_the_lead": run.others_shed * (1 - run.keeps_lead),
    }
    return {name: np.asarray(values, np.float64) for name, values in found.items()}


class _Run(NamedTuple):
    shed: Floats
    others_shed: Floats
    keeps_lead: Floats
    reaches_last: Floats
    winnings: Floats


def _follow(lead: Ints, held: Ints, gone: Ints, prizes: Collection[Prize], supplied: float) -> _Run:
    place = bits.place_of(lead)
    stop = bits.lowest(gone >> place)
    ours = (held >> place) & (stop - 1)
    theirs = ~ours & (stop - 1)
    reached = np.cumprod([1] + [supplied] * bits.RANKS)
    winnings = np.zeros(len(lead))
    for cards, counters in prizes:
        top = (1 << (cards.bit_length() - 1) >> place) & ours
        is_won = (top != 0) & (held & cards == cards)
        chance = reached.take(np.bitwise_count(theirs & (top - 1)))
        winnings += is_won * chance * min(counters, BIGGEST_POT)
    shed, others_shed, keeps_lead, reaches_last = _runs(supplied).take((ours | stop) >> 1, axis=1)
    return _Run(shed, others_shed, keeps_lead, reaches_last, winnings)


@lru_cache(maxsize=10)  # Each is a quarter of a megabyte, and a kind of table needs about nine.
def _runs(supplied: float) -> Floats:
    """The first four fields of `_Run`, for every run that there could be.

    A pattern has the lead as its lowest bit, a bit for each of our cards above, and a top bit
    where the run must stop. Its column is the pattern without the lead's bit, which is always set.
    """
    pattern = np.arange(bits.HOLDINGS) << 1 | 1
    shed, others_shed, keeps_lead, reaches_last = runs = np.zeros((4, len(pattern)))
    reached, was_ours = np.ones(len(pattern)), np.zeros(len(pattern), bool)
    for step in range(bits.RANKS + 1):
        is_open = pattern >> step > 1
        ours = is_open & (pattern >> step & 1 == 1)
        goes_on = np.where(ours, 1, is_open * supplied)
        keeps_lead += was_ours * reached * (1 - goes_on)
        reached, was_ours = reached * goes_on, ours
        shed += ours * reached
        others_shed += ~ours * reached
        reaches_last[ours] = reached[ours]
    return runs
