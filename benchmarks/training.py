"""The training environment's speed, beside one of PettingZoo's own."""

import random
import time
from collections.abc import AsyncIterator
from typing import Any

import numpy as np
import pettingzoo

from benchmarks.harness import Figures
from popejoan.rules import GAMES
from popejoan_bots.pettingzoo import env

SECONDS = 3


async def steps() -> AsyncIterator[Figures]:
    """Random legal actions, each after an observation. Resets and last steps are timed, but only
    choices are counted.
    """
    ours = {game: env(game, seats=4) for game in GAMES}
    theirs = pettingzoo.make("aec", "classic/texas_holdem_v4")
    others = {"texas_holdem": theirs, "texas_holdem, without its wrappers": theirs.unwrapped}
    for name, each in (ours | others).items():
        yield {"environment": name, "steps a CPU-second": _steps_a_second(each)}


def _steps_a_second(environment: Any) -> int:
    chance, count, started = random.Random(0), 0, time.process_time()
    environment.reset(seed=0)
    while (seconds := time.process_time() - started) < SECONDS:
        environment.reset()
        for _ in environment.agent_iter():
            seen, _, terminated, truncated, _ = environment.last()
            if terminated or truncated:
                environment.step(None)
            else:
                environment.step(chance.choice(np.flatnonzero(seen["action_mask"]).tolist()))
                count += 1
    return round(count / seconds)
