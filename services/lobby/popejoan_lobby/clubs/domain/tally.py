"""Adding up results. They are kept by key, since 0.2.0 let a member disown a key's."""

from collections.abc import Container, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain
from operator import add
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

from popejoan.protocol.club_record import Result, RoomResult
from popejoan.rules.match import STARTING_SCORE
from popejoan_lobby.clubs.domain.records import Round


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
ByKey: TypeAlias = list[tuple[str, Tally]]


def added(tallies: Mapping[str, Tally], more: Iterable[tuple[str, Tally]]) -> Tallies:
    total = dict(tallies)
    for key, tally in more:
        total[key] = total[key] + tally if key in total else tally
    return total


def with_rounds(tallies: Mapping[str, Tally], rounds: Iterable[Round]) -> Tallies:
    return added(tallies, chain.from_iterable(map(of_round, rounds)))


def of_round(round_: Round) -> ByKey:
    return [(key, of_seat(result, seat)) for key, result, seat in _counted_seats(round_)]


def of_reviews(round_: Round, rooms: Container[str]) -> ByKey:
    """What the reviews of these rooms add to a round that has been counted without them."""
    return [
        (key, _of_reviews((room for room in result.rooms if room.table in rooms), seat))
        for key, result, seat in _counted_seats(round_)
    ]


@lru_cache(maxsize=8192)  # Each change of a scoreboard adds up its open rounds again, three times.
def of_seat(result: Result, seat: int) -> Tally:
    """A match counts as it stands, finished or not, so that walking out does not undo a loss."""
    scores = result.credited
    score, others = scores[seat], len(scores) - 1
    behind, level = sum(each < score for each in scores), scores.count(score) - 1
    return _of_reviews(result.rooms, seat) + Tally(
        matches=1,
        wins=int(has_won(result, seat)),
        hands=result.hands - sum(its == seat for its, _ in result.withheld),
        counters=score - STARTING_SCORE,
        ahead_of=(behind + level / 2) / others,
    )


def has_won(result: Result, seat: int) -> bool:
    scores = result.credited
    return result.status == "finished" and scores[seat] == max(scores)


def _of_reviews(rooms: Iterable[RoomResult], seat: int) -> Tally:
    reviewed = [(room.hands, room.gave_away[seat]) for room in rooms if room.gave_away]
    return Tally(
        hands_reviewed=sum(hands for hands, _ in reviewed),
        gave_away=sum(counters for _, counters in reviewed),
    )


def _counted_seats(round_: Round) -> Iterator[tuple[str, Result, int]]:
    for table in round_.tables:
        if table.result.hands:
            for seat in table.result.counted:
                yield table.keys[seat][-1], table.result, seat
