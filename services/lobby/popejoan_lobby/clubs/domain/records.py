"""The parts of a club that both its events and its state hold. Keys are digests."""

from msgspec import Struct

from popejoan.protocol.clubs import Status
from popejoan.rules.events import Forced, Options, PerSeat


class Settings(Struct, frozen=True):
    title: str
    game: str
    options: Options
    seats: int
    """The size of table to aim at."""
    deals: int | None
    """How many times everyone deals. With none, the number that comes nearest to `hands`."""
    hands: int | None
    pace: float
    forced: Forced
    level: str


class RoomResult(Struct, frozen=True):
    """What the club has taken from one room's log."""

    table: str
    read: int = 0
    """The last event that has been taken in."""
    hands: int = 0
    """Those that were finished in this room."""
    gave_away: tuple[float, ...] | None = None


class Result(Struct, frozen=True):
    """How a match stands after its last finished hand."""

    rooms: tuple[RoomResult, ...]
    """After a restore, the match goes on in another room."""
    scores: PerSeat
    status: Status = "waiting"
    seated: tuple[int, ...] = ()
    """The seats whose members have come."""
    counted: tuple[int, ...] = ()
    """Those of them who came in time for the match to count."""

    @property
    def hands(self) -> int:
        return sum(room.hands for room in self.rooms)

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "abandoned")


class Table(Struct, frozen=True):
    keys: tuple[tuple[str, ...], ...]
    """For each member's seat, the keys that open it, oldest first. The result is the last one's."""
    hands: int
    result: Result


class Round(Struct, frozen=True):
    number: int
    evening: int
    started_at: int
    tables: tuple[Table, ...]
