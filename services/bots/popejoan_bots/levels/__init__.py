"""The strategies that come with popejoan. Each gives the same card for the same view."""

from popejoan_bots.levels import simple, standard
from popejoan_bots.levels.advice import Advice
from popejoan_bots.view import SeatView, Strategy


def weigh(view: SeatView) -> Advice:
    """The expert, imported late, so that only the processes that think pay for its imports."""
    from popejoan_bots.levels import expert

    return expert.weigh(view)


LEVELS: dict[str, Strategy] = {
    "easy": simple.lowest_card,
    "standard": lambda view: standard.lead(view.own_hand),
    "expert": weigh,
}
QUICK = frozenset({"easy", "standard"})
"""The levels that answer in well under a millisecond, and so need no process to think in."""

YARDSTICKS: dict[str, Strategy] = {"book": simple.by_the_book, "random": simple.at_random}
"""For the arena only."""
