"""Finds the weights by which the expert leads inside its play-outs, and rewrites its `weights.py`.

    .venv/bin/python scripts/tune_expert.py

At every choice in a round's hands, each lead is played out with the last round's weights. The
differences in worth are then fitted to the differences in traits by least squares. It takes
about four minutes of one core.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from positions import FIRST_SEED, positions

from popejoan_bots.arena.rubbers import HANDS_IN_A_RUBBER
from popejoan_bots.levels import simple, standard
from popejoan_bots.levels.expert import bits, tables, weights
from popejoan_bots.levels.expert.bits import Floats, Ints
from popejoan_bots.levels.expert.guessing import Guesser
from popejoan_bots.levels.expert.memory import Memory
from popejoan_bots.levels.expert.opponents import Opponents
from popejoan_bots.levels.expert.own_leads import FACTS, OwnLeads, Weights, facts
from popejoan_bots.levels.expert.playout import Playout
from popejoan_bots.levels.expert.traits import loose_runs, traits, winnings_in
from popejoan_bots.view import SeatView

RUBBERS_IN_EACH_ROUND = (30, 60, 300)
GUESSES = 192


def as_standard(view: SeatView) -> str:
    return standard.lead(view.own_hand)


FIELDS = (simple.by_the_book, as_standard, simple.lowest_card, as_standard)


def traits_at(view: SeatView, memory: Memory) -> tuple[Ints, dict[str, Floats]]:
    """The leads that a play-out would choose from, and their traits."""
    holdings = bits.set_of(view.game, view.cards) & bits.ONE_SUIT << bits.BY_SUIT.ravel()
    which, lead = tables.leads_from(view.game, holdings)
    gone, prizes = np.full_like(lead, memory.gone), memory.prizes.values()
    return lead, traits(view.game, lead, holdings[which], gone, prizes, memory.supplied)


def scales_at(view: SeatView, memory: Memory) -> Floats:
    held = np.array([bits.set_of(view.game, view.cards)])
    fewest = min(count for seat, count in enumerate(view.counts) if seat != view.seat)
    winnings = winnings_in(held, memory.prizes.values())
    loose = loose_runs(held, np.array([memory.gone]))
    scales = facts(bits.count(held), winnings, loose, np.array([fewest]))[:, 0] / tables.ONE
    return np.concatenate([scales, scales[:2] * (len(view.counts) - 4)])


def lesson(view: SeatView, current: Weights) -> Floats:
    """A row for each lead: its scaled traits and its worth, less their means."""
    memory, opponents = Memory(view), Opponents(view)
    leads, found = traits_at(view, memory)
    playout = Playout(view, memory, OwnLeads(view, memory, current), opponents)
    endings = playout.play(Guesser(view, memory, opponents).guess(GUESSES), leads.tolist())
    scaled = np.kron(np.array(list(found.values())).T, scales_at(view, memory))
    rows = np.column_stack([scaled, endings[:, 0].mean(axis=1)])
    centred: Floats = (rows - rows.mean(axis=0)) / np.sqrt(len(rows))
    return centred


def views(seeds: range) -> Iterator[SeatView]:
    for number, seed in enumerate(seeds):
        for view, _ in positions(seed, as_standard, FIELDS[number % len(FIELDS)]):
            yield view


def tune() -> Weights:
    seed = FIRST_SEED
    first = next(views(range(seed, seed + 1)))
    names = list(traits_at(first, Memory(first))[1])
    current = dict.fromkeys(names, (0.0,) * (FACTS + 2))
    for rubbers in RUBBERS_IN_EACH_ROUND:
        seeds = range(seed, seed := seed + rubbers * HANDS_IN_A_RUBBER, HANDS_IN_A_RUBBER)
        rows = np.vstack([lesson(view, current) for view in views(seeds)])
        total = rows.T @ rows
        # A little ridge, for traits that seldom differ between leads.
        fitted = np.linalg.solve(total[:-1, :-1] + np.eye(len(total) - 1) / 2, total[:-1, -1])
        by_trait = fitted.round(3).reshape(len(names), -1).tolist()
        current = dict(zip(names, map(tuple, by_trait), strict=True))
    return current


if __name__ == "__main__":
    lines = (f'    "{name}":\n        {each},\n' for name, each in tune().items())
    header = '"""Written by `scripts/tune_expert.py`."""\n\n# fmt: off\n'
    Path(weights.__file__).write_text(f"{header}WEIGHTS = {{\n{''.join(lines)}}}\n")
