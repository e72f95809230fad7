"""The strategies that come with popejoan. Each gives the same card for the same view."""

import os
from collections.abc import Callable

from popejoan_bots.levels import simple, standard
from popejoan_bots.levels.advice import Advice
from popejoan_bots.view import SeatView, Strategy


def load_expert() -> Callable[[SeatView], Advice]:
    """The expert needs numpy, which only the processes that think should pay for."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Or it starts an idle thread for each core.
    from popejoan_bots.levels import expert

    return expert.weigh


def weigh(view: SeatView) -> Advice:
    return load_expert()(view)


LEVELS: dict[str, Strategy] = {
    "easy": simple.lowest_card,
    "standard": lambda view: standard.lead(view.own_hand),
    "expert": weigh,
}
YARDSTICKS: dict[str, Strategy] = {"book": simple.by_the_book, "random": simple.at_random}
"""No table offers these, unless its host names them as levels."""
BUILT_IN = LEVELS | YARDSTICKS
QUICK = BUILT_IN.keys() - {"expert"}
"""Those that answer in well under a millisecond, and so need no process to think in."""
