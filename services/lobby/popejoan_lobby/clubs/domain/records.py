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

    @property
    def hands(self) -> int:
        return sum(room.hands for room in self.rooms)

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "abandoned")


class Table(Struct, frozen=True):
    keys: tuple[tuple[str, ...], ...]
    """Each member's seat has the keys that open it, oldest first. The newest gets the result."""
    hands: int
    result: Result


class Round(Struct, frozen=True):
    number: int
    evening: int
    started_at: int
    tables: tuple[Table, ...]
