"""The parts of a club that both its events and its state hold. Keys are digests."""

from msgspec import Struct

from popejoan.log.events import Forced
from popejoan.protocol.clubs import Status
from popejoan.rules.events import Options, PerSeat


class Settings(Struct, frozen=True):
    title: str
    game: str
    options: Options
    seats: int
    """The size of table to aim at."""
    deals: int | None
    """How many times everyone deals. If it is None, each table works it out from `hands`."""
    hands: int | None
    pace: float
    forced: Forced
    level: str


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


class Table(Struct, frozen=True):
    keys: tuple[tuple[str, ...], ...]
    """Each member's keys when the round began. The result is kept under the last."""
    hands: int
    result: Result


class Round(Struct, frozen=True):
    number: int
    evening: int
    started_at: int
    tables: tuple[Table, ...]
