"""The bodies that the lobby accepts. Their docstrings are published in openapi.json."""

from difflib import get_close_matches
from typing import Annotated, TypeAlias, TypeVar

from aiohttp import web
from msgspec import Meta, Struct, json

from popejoan.http.bodies import BODY_SECONDS, MAX_BODY_BYTES, parse, read_body
from popejoan.log.computers import STANDARD
from popejoan.log.text import MAX_TITLE
from popejoan.rules import Refusal
from popejoan.rules.events import Forced
from popejoan.rules.games import DEFAULT_GAME, GAMES, OPTIONS
from popejoan.rules.opening import FIXED_HANDS, MAX_SEED, SEATS

T = TypeVar("T", bound=Struct)
Options: TypeAlias = dict[str, object]


def _within(allowed: range) -> Meta:
    return Meta(extra_json_schema={"minimum": allowed[0], "maximum": allowed[-1]})


# These only describe the limits. The rules check them, and refuse each with its own code.
Seats: TypeAlias = Annotated[int, _within(SEATS)]
Hands: TypeAlias = Annotated[int, _within(FIXED_HANDS)]
Seed: TypeAlias = Annotated[int, _within(range(MAX_SEED + 1))]
GameName: TypeAlias = Annotated[str, Meta(extra_json_schema={"enum": list(GAMES)})]
Title: TypeAlias = Annotated[str, Meta(description=f"Up to {MAX_TITLE} characters.")]


class NewTable(Struct, frozen=True):
    seats: Seats
    game: GameName = DEFAULT_GAME
    pace: Annotated[float, Meta(ge=0, le=5)] = 1.0
    """Seconds for each computer's card."""
    forced: Forced = "manual"
    """Who plays a card when there is no choice: its seat, or the table."""


class NewRoom(NewTable, frozen=True):
    computers: tuple[str, ...] = ()
    """Their levels, for the last seats."""
    title: Title | None = None
    hands: Hands | None = None
    """Play exactly this many, whatever the scores."""


class NewComputerTable(NewTable, frozen=True):
    seed: Seed | None = None
    level: str = STANDARD
    """One of those that `GET /api/lobby` lists."""


class NewQRCode(Struct, frozen=True):
    text: Annotated[str, Meta(min_length=1)]


async def body_of(request: web.Request) -> bytes:
    return await read_body(request, MAX_BODY_BYTES, BODY_SECONDS)


def read(body: bytes, shape: type[T]) -> tuple[T, Options]:
    """Also any game's options that stand beside `game`. The rules say if they are this one's."""
    fields = parse(json.Decoder(dict[str, object]), body, "malformed_body")
    known = [*shape.__struct_fields__, *(OPTIONS if issubclass(shape, NewTable) else ())]
    if unknown := [name for name in fields if name not in known]:
        close = get_close_matches(unknown[0][:40].lower(), known, n=1)
        advice = f"Did you mean `{close[0]}`?" if close else f"The fields are: {', '.join(known)}."
        raise Refusal("unknown_field", f"There is no field {unknown[0][:40]!r}. {advice}")
    options = {name: fields[name] for name in OPTIONS if fields.get(name) is not None}
    return parse(json.Decoder(shape), body, "malformed_body"), options
