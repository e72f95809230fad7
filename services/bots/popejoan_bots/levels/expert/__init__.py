"""The `expert` level: guesses the unseen cards many times over, and tries each lead on each."""

from typing import NamedTuple

import numpy as np

from popejoan.rules import Card
from popejoan_bots.levels.advice import Advice, Comparison, Prospects
from popejoan_bots.levels.expert import bits
from popejoan_bots.levels.expert.bits import Ints
from popejoan_bots.levels.expert.guessing import Guesser
from popejoan_bots.levels.expert.memory import Memory
from popejoan_bots.levels.expert.opponents import Opponents
from popejoan_bots.levels.expert.own_leads import OwnLeads
from popejoan_bots.levels.expert.playout import Endings, Playout
from popejoan_bots.view import SeatView

# Effort is counted and never timed, so that a busy machine plays the same card as an idle one.
ROUNDS = (384, 1152, 1536)
"""How many guesses each round adds. The rounds stop once one lead is clearly the best."""
BATCH = 24
"""Neighbouring guesses may share a hand, so standard errors come from the means of batches."""
CLEARLY_WORSE = 2.5
"""A lead that is this many standard errors behind the best is left out of later rounds."""

_GAIN = Endings._fields.index("gain")


class _Gap(NamedTuple):
    """How many counters a lead is behind the best."""

    mean: float
    error: float


def weigh(view: SeatView, rounds: tuple[int, ...] = ROUNDS) -> Advice:
    """The counters that each lead should gain, from here to the end of the hand."""
    memory, opponents = Memory(view), Opponents(view)
    guesser = Guesser(view, memory, opponents)
    playout = Playout(view, memory, OwnLeads(view, memory), opponents)
    untried: Ints = np.empty((len(Endings._fields), 0), np.int64)
    tried = dict.fromkeys(view.playable, untried)
    contenders = list(view.playable)
    for count in rounds:
        leads = [bits.set_of(view.game, [card]) for card in contenders]
        for card, ended in zip(contenders, playout.play(guesser.guess(count), leads), strict=True):
            tried[card] = np.hstack([tried[card], ended])
        best = max(contenders, key=lambda card: tried[card][_GAIN].sum())
        gaps = {card: _gap(tried[best], tried[card]) for card in tried if card != best}
        contenders = [
            card
            for card in contenders
            if card == best or gaps[card].mean < CLEARLY_WORSE * gaps[card].error
        ]
        if len(contenders) == 1:
            break

    def compare(card: Card) -> Comparison:
        shared = tried[best][:, : tried[card].shape[1]]
        both = (_prospects(view, memory, Endings(*each)) for each in (shared, tried[card]))
        return Comparison(*gaps[card], *both)

    worth = float(tried[best][_GAIN].mean())
    return Advice(view, best, worth, {card: compare(card) for card in gaps})


def _gap(best: Ints, other: Ints) -> _Gap:
    """Compare two leads only on the guesses that both were tried on, so that luck cancels out."""
    gaps = best[_GAIN, : other.shape[1]] - other[_GAIN]
    batches = gaps.reshape(-1, BATCH).mean(axis=1)
    return _Gap(max(0, float(gaps.mean())), float(batches.std(ddof=1) / np.sqrt(len(batches))))


def _prospects(view: SeatView, memory: Memory, endings: Endings) -> Prospects:
    count = len(endings.gain)

    def mean(values: Ints) -> float:
        return int(values.sum()) / count

    place = bits.places(view.game)
    stops = np.bincount(bits.place_of(endings.stop[endings.stop != 0]), minlength=64).tolist()
    return Prospects(
        pots={pot: mean(endings.left & cards == 0) for pot, (cards, _) in memory.prizes.items()},
        goes_out=mean(endings.left == 0),
        collects=mean(endings.collects),
        pays=mean(endings.pays),
        keeps_lead=sum(stops) / count,
        stop=max(view.cards, key=lambda card: stops[place[card]]),
    )
