"""The bodies that the lobby accepts."""

from difflib import get_close_matches
from typing import Annotated, TypeAlias, TypeVar

from aiohttp import web
from msgspec import Meta, Struct, json

from popejoan.http.bodies import BODY_SECONDS, MAX_BODY_BYTES, parse, read_body
from popejoan.log.computers import STANDARD
from popejoan.rules import Refusal
from popejoan.rules.events import Forced
from popejoan.rules.games import DEFAULT_GAME, OPTIONS

T = TypeVar("T", bound=Struct)
Options: TypeAlias = dict[str, object]


class NewTable(Struct, frozen=True):
    seats: int
    game: str = DEFAULT_GAME
    pace: Annotated[float, Meta(ge=0, le=5)] = 1.0
    """Seconds for each computer's card."""
    forced: Forced = "manual"


class NewRoom(NewTable, frozen=True):
    computers: tuple[str, ...] = ()
    title: str | None = None
    hands: int | None = None


class NewComputerTable(NewTable, frozen=True):
    seed: int | None = None
    level: str = STANDARD


class NewQRCode(Struct, frozen=True):
    text: Annotated[str, Meta(min_length=1)]


async def body_of(request: web.Request) -> bytes:
    return await read_body(request, MAX_BODY_BYTES, BODY_SECONDS)


def read(body: bytes, shape: type[T]) -> tuple[T, Options]:
    """Also any game's options that stand beside `game`. The rules say if they are this one's."""
    fields = parse(json.Decoder(dict[str, object]), body, "bad_request")
    known = [*shape.__struct_fields__, *(OPTIONS if issubclass(shape, NewTable) else ())]
    if unknown := [name for name in fields if name not in known]:
        close = get_close_matches(unknown[0][:40].lower(), known, n=1)
        advice = f"Did you mean `{close[0]}`?" if close else f"The fields are: {', '.join(known)}."
        raise Refusal("bad_request", f"There is no field {unknown[0][:40]!r}. {advice}")
    options = {name: fields[name] for name in OPTIONS if fields.get(name) is not None}
    return parse(json.Decoder(shape), body, "bad_request"), options
