"""A club's record: what it says of each room, and the standings that it has made of them."""

from msgspec import Struct

from popejoan.protocol.clubs import Standing, Status
from popejoan.rules.events import PerSeat

RECORD_FORMAT = 1

EVERY_HAND_COUNTS = 1
"""The rule of rounds that 0.2.0 started: a member has all the gains of their seat."""
COMPUTERS_WIN_NOTHING = 2
"""The rule since: a hand that a computer played for a member counts only if it is a loss."""


class RoomResult(Struct, frozen=True):
    """What the club has taken from one room's log."""

    table: str
    read: int = 0
    """The number of the room's last event that the club has taken in."""
    hands: int = 0
    """The number of hands that were finished in this room."""
    gave_away: tuple[float, ...] | None = None


class Result(Struct, frozen=True):
    """How a match stands after its last finished hand."""

    rooms: tuple[RoomResult, ...]
    """There is more than one only after a restore, when the match goes on in another room."""
    scores: PerSeat
    status: Status = "waiting"
    seated: tuple[int, ...] = ()
    """The seats whose members have come."""
    counted: tuple[int, ...] = ()
    """The seats whose members came in time for the match to count."""
    withheld: tuple[tuple[int, int], ...] = ()
    """The seat and the gain of each hand that a computer played for a member and did not lose."""

    @property
    def credited(self) -> list[int]:
        """The scores as the standings take them, in which a computer has won no member anything."""
        scores = list(self.scores)
        for seat, gain in self.withheld:
            scores[seat] -= gain if seat in self.counted else 0
        return scores

    @property
    def hands(self) -> int:
        return sum(room.hands for room in self.rooms)

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "abandoned")


class RecordedTable(Struct, frozen=True):
    members: list[int]
    """Their numbers, in seat order. Computers have any seats after them."""
    hands: int
    result: Result


class RecordedRound(Struct, frozen=True):
    round: int
    rule: int
    """It is 1 if a member has all their seat's gains, and 2 if those of a computer are withheld."""
    tables: list[RecordedTable]


class RecordedEvening(Struct, frozen=True, tag="evening"):
    evening: int
    season: int
    rounds: list[RecordedRound]
    standings: list[Standing]


class RecordedClub(Struct, frozen=True, tag="club"):
    """The record's first line. One line follows for each evening."""

    format: int
    club: str
    title: str
    at: int
    """When the record was made."""
    evenings: int
    standings: list[Standing]
    seasons: list[list[Standing]]
    """The standings of each season, oldest first."""
