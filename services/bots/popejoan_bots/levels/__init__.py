"""The strategies that come with popejoan. Each gives the same card for the same view."""

from popejoan_bots.levels import expert, simple, standard
from popejoan_bots.view import Strategy

LEVELS: dict[str, Strategy] = {
    "easy": simple.lowest_card,
    "standard": lambda view: standard.lead(view.own_hand),
    "expert": expert.weigh,
}
QUICK = frozenset({"easy", "standard"})
"""The levels that answer in well under a millisecond, and so need no process to think in."""

YARDSTICKS: dict[str, Strategy] = {"book": simple.by_the_book, "random": simple.at_random}
"""For the arena only."""
