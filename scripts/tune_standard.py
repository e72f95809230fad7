"""Finds the weights of the `standard` level, and rewrites its `weights.py`. Takes a few minutes.

    .venv/bin/python scripts/tune_standard.py

Each round plays hands with the last round's weights. At every choice it rehearses each lead on
the true deal, and then fits the differences in outcome to the differences in traits by least
squares.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from positions import FIRST_SEED, positions
from rehearsal import Rehearsal

from popejoan_bots.arena.rubbers import HANDS_IN_A_RUBBER
from popejoan_bots.levels import simple, standard, weights
from popejoan_bots.levels.standard import Traits, Weights

RUBBERS_IN_EACH_ROUND = (1000, 2000, 9000)
RUBBERS_IN_A_JOB = 100


def lessons(current: Weights, seed: int) -> Iterator[NDArray[np.float64]]:
    """For each choice, a row for each lead: its scaled traits and its outcome, less their means."""
    lead = partial(standard.lead, weights=current)
    for view, match in positions(seed, lambda view: lead(view.own_hand), simple.by_the_book):
        assert match.hand
        hand, rehearsal = view.own_hand, Rehearsal(view, lead)
        outcomes = [[rehearsal.outcome(match.hand.held, each)] for each in view.playable]
        stage = standard.stage(len(hand.cards), hand.seats)
        rows = np.hstack([np.kron(standard.traits_of_leads(hand), stage), outcomes])
        yield rows - rows.mean(axis=0)


def products(current: Weights, seeds: range) -> NDArray[np.float64]:
    rows = np.vstack([each for seed in seeds for each in lessons(current, seed)])
    return rows.T @ rows


def tune() -> Weights:
    current: Weights = [(0, 0, 0)] * len(Traits._fields)
    seed, job = FIRST_SEED, RUBBERS_IN_A_JOB * HANDS_IN_A_RUBBER
    with ProcessPoolExecutor() as pool:
        for rubbers in RUBBERS_IN_EACH_ROUND:
            starts = range(seed, seed := seed + rubbers * HANDS_IN_A_RUBBER, job)
            jobs = [range(start, start + job, HANDS_IN_A_RUBBER) for start in starts]
            total = np.sum(list(pool.map(partial(products, current), jobs)), axis=0)
            # A little ridge, for traits that seldom differ between leads.
            fitted = np.linalg.solve(total[:-1, :-1] + np.eye(len(total) - 1), total[:-1, -1])
            current = [(a, b, c) for a, b, c in fitted.round(3).reshape(-1, 3).tolist()]
    return current


if __name__ == "__main__":
    rows = (f"    {each},  # {name}\n" for each, name in zip(tune(), Traits._fields, strict=True))
    header = '"""Written by `scripts/tune_standard.py`."""\n\n'
    Path(weights.__file__).write_text(f"{header}WEIGHTS = (\n{''.join(rows)})\n")
