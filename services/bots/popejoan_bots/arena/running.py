"""Playing a contest on every core."""

import multiprocessing
import os
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from pathlib import Path

from popejoan.runtime.child import end_with_parent
from popejoan_bots.arena.hands import Entrant
from popejoan_bots.arena.rubbers import Contest, play_rubber
from popejoan_bots.loading import BadStrategy


def play_rubbers(
    contest: Contest, seeds: range, jobs: int | None, logs: Path | None
) -> Generator[list[Entrant], None, None]:
    with ProcessPoolExecutor(jobs or os.cpu_count(), initializer=end_with_parent) as pool:
        try:
            # Not `pool.map`: Python 3.11 trips over the futures that it cancels, if children die.
            size = 1 + len(seeds) // 400
            shares = (seeds[start : start + size] for start in range(0, len(seeds), size))
            for played in [pool.submit(_play, contest, share, logs) for share in shares]:
                yield from played.result()
        except BrokenExecutor:
            raise BadStrategy("A strategy ended the process that it was playing in.") from None
        except BaseException:
            for child in multiprocessing.active_children():
                child.kill()  # Or each would first wait again for a program that hangs.
            raise


def _play(contest: Contest, seeds: range, logs: Path | None) -> list[list[Entrant]]:
    return [play_rubber(contest, seed, logs) for seed in seeds]
