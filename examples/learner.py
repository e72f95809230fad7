"""A strategy that learns by playing against itself, with numpy alone.

python examples/learner.py [ROUNDS]    # This writes learner.npz in the current folder.
popejoan arena examples/learner.py:lead
"""

import os
import sys
from collections import Counter
from functools import cache
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # These arrays are too small to share out.

import numpy as np

from popejoan_bots import training

Array = np.typing.NDArray[Any]
TABLES, INPUTS, HIDDEN, RATE = 256, 78, 64, 0.02

# One small network scores each lead from the cards near it in its suit, so that what it learns of
# one card serves for all. NEAR is each action's neighbours, from one below it to twelve above.
NEAR = np.arange(52)[:, None] + np.arange(-1, 13)
IN_SUIT = np.arange(52)[:, None] // 13 == NEAR // 13
PARTS = np.array([training.HELD, training.OUT_OF_PLAY, training.POT, training.PAIR_POT])
SCALES = np.array([1, 1, 0.2, 0.2], np.float32)[:, None]


def features(seen: list[training.Observation]) -> tuple[Array, Array, Array]:
    """Whether each lead is legal, a row for each that is, and a row about each whole hand."""
    numbers = np.array([each["observation"] for each in seen])
    legal = np.array([each["action_mask"] for each in seen], bool)
    parts = numbers[:, PARTS[:, None] + np.arange(52)] * SCALES
    held, _, pots, pairs = parts.swapaxes(0, 1)
    winnings = (held * pots).sum(1), (held * np.roll(held, 1, axis=1) * pairs).sum(1)
    counts = numbers[:, training.COUNTS :][:, :4]
    whole = np.column_stack([*winnings, counts / 10, 1 / counts[:, 0], np.ones(len(seen))])
    which, card = np.nonzero(legal)
    near = parts[which[:, None], :, NEAR[card] % 52] * IN_SUIT[card, :, None]
    return legal, np.hstack([near.reshape(len(card), -1), IN_SUIT[card], whole[which]]), whole


def scores(weights: list[Array], legal: Array, rows: Array) -> tuple[Array, Array]:
    hidden, scored = np.maximum(rows @ weights[0], 0), np.full(legal.shape, -np.inf)
    scored[legal] = hidden @ weights[1]
    return scored, hidden


def play(envs: list[Any], weights: list[Array], chance: np.random.Generator) -> list[Any]:
    """Play a hand at each table. Returns each choice, and what its seat went on to win."""
    history: list[Any] = []
    for env in envs:
        env.reset()
    while envs := [env for env in envs if not any(env.terminations.values())]:
        seen = [env.observe(env.agent_selection) for env in envs]
        scored, _ = scores(weights, *features(seen)[:2])
        actions = (scored + chance.gumbel(size=scored.shape)).argmax(1).tolist()
        for env, observation, action in zip(envs, seen, actions, strict=True):
            agent = env.agent_selection
            env.step(action)
            history.append((env, agent, observation, action, dict(env.rewards)))
    won, choices = Counter[Any](), []
    for env, agent, observation, action, rewards in reversed(history):
        for each in rewards:
            won[env, each] += rewards[each]
        choices.append((observation, action, won[env, agent]))
    return choices


def gradient(weights: list[Array], choices: list[Any]) -> list[Array]:
    """REINFORCE: make a lead likelier if it won more than such a hand usually does."""
    seen, actions, won = map(list, zip(*choices, strict=True))
    legal, rows, whole = features(seen)
    scored, hidden = scores(weights, legal, rows)
    odds = np.exp(scored - scored.max(1, keepdims=True))
    surprise = won - whole @ np.linalg.lstsq(whole, won)[0]
    push = ((np.eye(52)[actions] - odds / odds.sum(1, keepdims=True)) * surprise[:, None])[legal]
    return [rows.T @ (np.outer(push, weights[1]) * (hidden > 0)), hidden.T @ push]


def train(rounds: int) -> list[Array]:
    from popejoan_bots.pettingzoo import env  # Playing does not need PettingZoo.

    chance, envs = np.random.default_rng(0), [env("pope-joan", seats=4) for _ in range(TABLES)]
    for seed, each in enumerate(envs):
        each.reset(seed=seed)
    weights = [chance.normal(0, 0.2, (INPUTS, HIDDEN)), chance.normal(0, 0.01, HIDDEN)]
    squares = [np.zeros_like(layer) for layer in weights]
    for done in range(rounds):
        choices = play(envs, weights, chance)
        for layer, square, slope in zip(weights, squares, gradient(weights, choices), strict=True):
            square += (slope**2 - square) / min(done + 1, 100)  # RMSprop.
            layer += RATE * (1 - done / rounds) * slope / np.sqrt(square + 1e-8)
        print(f"Round {done + 1} of {rounds}", end="\r", file=sys.stderr)
    return weights


@cache
def learnt() -> list[Array]:
    return list(np.load("learner.npz").values())


lead = training.as_strategy(lambda seen: scores(learnt(), *features([seen])[:2])[0])

if __name__ == "__main__":
    np.savez("learner.npz", *train(int(sys.argv[1]) if sys.argv[1:] else 1500))
