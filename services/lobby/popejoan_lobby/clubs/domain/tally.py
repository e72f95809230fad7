"""Adding up results. They are kept by key, since a member can disown a key."""

from collections.abc import Iterable, Iterator, Mapping
from operator import add
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

from popejoan.rules.match import STARTING_SCORE
from popejoan_lobby.clubs.domain.records import Result, Round


class Tally(Struct, frozen=True, array_like=True, gc=False):
    matches: int = 0
    wins: int = 0
    hands: int = 0
    counters: int = 0
    ahead_of: float = 0
    """The sum over matches of the share of other seats that scored less. A tie counts half."""
    hands_reviewed: int = 0
    gave_away: float = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(add, astuple(self), astuple(other)))


Tallies: TypeAlias = dict[str, Tally]


def with_rounds(tallies: Mapping[str, Tally], rounds: Iterable[Round]) -> Tallies:
    total = dict(tallies)
    for key, tally in _of_rounds(rounds):
        total[key] = total[key] + tally if key in total else tally
    return total


def of_seat(result: Result, seat: int) -> Tally:
    """A match counts as it stands, finished or not, so that walking out does not undo a loss."""
    score, others = result.scores[seat], len(result.scores) - 1
    behind, level = sum(each < score for each in result.scores), result.scores.count(score) - 1
    reviewed = [(room.hands, room.gave_away[seat]) for room in result.rooms if room.gave_away]
    return Tally(
        matches=1,
        wins=int(result.status == "finished" and score == max(result.scores)),
        hands=result.hands,
        counters=score - STARTING_SCORE,
        ahead_of=(behind + level / 2) / others,
        hands_reviewed=sum(hands for hands, _ in reviewed),
        gave_away=sum(counters for _, counters in reviewed),
    )


def _of_rounds(rounds: Iterable[Round]) -> Iterator[tuple[str, Tally]]:
    for round_ in rounds:
        for table in round_.tables:
            if table.result.hands:
                for seat in table.result.counted:
                    yield table.keys[seat][-1], of_seat(table.result, seat)
