"""Who sits with whom: tables of even sizes, with as few people meeting again as we can find."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import TypeAlias

from popejoan.rules.opening import SEATS

Met: TypeAlias = defaultdict[int, Counter[int]]

_SWAPS_TRIED = 10_000


def sizes(people: int, aim: int) -> list[int]:
    """No table is larger than `aim`, unless that would leave another too small to play."""
    tables = max(1, min(-(-people // aim), people // SEATS[0]))
    return [people // tables + (table < people % tables) for table in range(tables)]


def meetings(rounds: Iterable[Iterable[Sequence[int]]]) -> Met:
    """What it costs to seat two people together, given the rounds so far, oldest first."""
    met: Met = defaultdict(Counter)
    for weight, tables in enumerate(rounds, 1):
        for table in tables:
            for one, other in permutations(table, 2):
                met[one][other] += weight
    return met


def draw(shuffled: Sequence[int], aim: int, met: Met) -> list[list[int]]:
    """Seat people in the order given, then make any swap that helps, until none does."""
    people = iter(shuffled)
    tables = [[next(people) for _ in range(size)] for size in sizes(len(shuffled), aim)]
    seats = [(table, seat) for table in tables for seat in range(len(table))]

    def cost(person: int, table: list[int], without: int) -> int:
        known = met[person]
        return sum([known.get(other, 0) for other in table if other != without])

    tried, improved = 0, True
    while improved:
        improved = False
        for here, seat in seats:
            for there, other_seat in seats:
                one, other = here[seat], there[other_seat]
                if tried == _SWAPS_TRIED or not (as_it_is := cost(one, here, one)):
                    break
                if there is not here:
                    tried += 1
                    swapped = cost(one, there, other) + cost(other, here, one)
                    if swapped < as_it_is + cost(other, there, other):
                        here[seat], there[other_seat], improved = other, one, True
    return tables
