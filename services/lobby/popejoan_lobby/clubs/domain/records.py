"""The parts of a club that both its events and its state hold. Keys are digests."""

from msgspec import Struct

from popejoan.log.events import Forced
from popejoan.protocol.club_record import EVERY_HAND_COUNTS, Result
from popejoan.rules.events import Options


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
    rule: int = EVERY_HAND_COUNTS
    """How its hands count. A round keeps the rule that it was started under."""
