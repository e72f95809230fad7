"""Seating a computer, and the levels that tables rely on."""

from collections.abc import Collection

from popejoan.refusals import Refusal
from popejoan.rules import Match, PlayerChanged, Seated

STANDARD = "standard"
"""The level that stands in for an absent player, or for another level that fails."""
EXPERT = "expert"
"""The level that gives hints."""


def check_level(level: str, offered: Collection[str]) -> None:
    if level not in offered:
        raise Refusal("unknown_level", f"A computer's level must be one of: {', '.join(offered)}.")


def computer(seat: int, level: str) -> Seated:
    return Seated(seat, f"Computer {seat + 1}", computer=level)


def computer_for(match: Match, seat: int, level: str) -> Seated | PlayerChanged:
    """To the rules, a seat that has been vacated is still taken, since its nonce stands."""
    new = computer(seat, level)
    return PlayerChanged(seat, new.name, level) if match.players[seat] else new
