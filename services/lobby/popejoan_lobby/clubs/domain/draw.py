"""Who sits with whom: tables of even sizes, taken in turn, at which few people meet again."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations
from statistics import fmean
from typing import TypeAlias

from popejoan.rules.opening import SEATS

Rounds: TypeAlias = Sequence[Sequence[Sequence[int]]]
"""The people at each table of each round, oldest first."""

_SWAPS_TRIED = 10_000


def sizes(people: int, aim: int) -> list[int]:
    """No table is larger than `aim`, unless that would leave another too small to play."""
    tables = max(1, min(-(-people // aim), people // SEATS[0]))
    return [people // tables + (table < people % tables) for table in range(tables)]


def _meetings(rounds: Rounds) -> defaultdict[int, Counter[int]]:
    """What it costs to seat two people together."""
    met = defaultdict[int, Counter[int]](Counter)
    for weight, tables in enumerate(rounds, 1):
        for table in tables:
            for one, other in permutations(table, 2):
                met[one][other] += weight
    return met


def _large_tables(rounds: Rounds) -> defaultdict[int, float]:
    """How many more of the larger tables each person has had than their share."""
    surplus = defaultdict[int, float](float)
    for tables in rounds:
        size_of = {person: len(table) for table in tables for person in table}
        mean = fmean(size_of.values())
        for person, size in size_of.items():
            surplus[person] += size - mean
    return surplus


def draw(shuffled: Sequence[int], aim: int, earlier: Rounds) -> list[list[int]]:
    """Give the larger tables to those who are owed them, then make any swap that parts people who
    have met, until none does.
    """
    met, surplus = _meetings(earlier), _large_tables(earlier)
    people = iter(sorted(shuffled, key=lambda person: round(surplus[person], 6)))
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
                is_fair = len(here) == len(there) or abs(surplus[one] - surplus[other]) < 0.5
                if there is not here:
                    tried += 1
                    swapped = cost(one, there, other) + cost(other, here, one)
                    if is_fair and swapped < as_it_is + cost(other, there, other):
                        here[seat], there[other_seat], improved = other, one, True
    return tables
