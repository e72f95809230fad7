"""The bodies that the lobby accepts. Unknown fields are ignored."""

from typing import Annotated, TypeAlias, TypeVar

from msgspec import Meta, Struct, json

from popejoan.http.bodies import parse
from popejoan.log.computers import STANDARD
from popejoan.rules.games import DEFAULT_GAME, OPTIONS

T = TypeVar("T")
Options: TypeAlias = dict[str, object]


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
    text: Annotated[str, Meta(min_length=1)]


def read(body: bytes, shape: type[T]) -> T:
    return parse(json.Decoder(shape), body, "bad_request")


def read_new_table(body: bytes, shape: type[T]) -> tuple[T, Options]:
    """Also any game's options that stand beside `game`. The rules say if they are this one's."""
    fields = read(body, dict[str, object])
    options = {name: fields[name] for name in OPTIONS if fields.get(name) is not None}
    return read(body, shape), options
