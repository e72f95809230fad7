"""The bodies that the lobby accepts. Unknown fields are ignored."""

from typing import Annotated

from msgspec import Meta, Struct

from popejoan.bus.messages import STANDARD
from popejoan.rules.games import DEFAULT_GAME


class NewTable(Struct, frozen=True):
    seats: int
    game: str = DEFAULT_GAME
    pace: Annotated[float, Meta(ge=0, le=5)] = 1.0
    """Seconds for each computer's card."""


class NewRoom(NewTable, frozen=True):
    computers: tuple[str, ...] = ()


class NewComputerTable(NewTable, frozen=True):
    seed: int | None = None
    level: str = STANDARD


class NewQRCode(Struct, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=500)]
