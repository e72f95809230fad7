"""Rating strategies on duplicate deals."""

from popejoan_bots.arena.hands import view_of
from popejoan_bots.arena.ratings import Rating, rate
from popejoan_bots.arena.rubbers import HANDS_IN_A_RUBBER, Contest, duplicate_hands, play_rubber

__all__ = [
    "HANDS_IN_A_RUBBER",
    "Contest",
    "Rating",
    "duplicate_hands",
    "play_rubber",
    "rate",
    "view_of",
]
