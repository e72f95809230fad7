"""The messages that a client may send on a table's WebSocket. Unknown fields are ignored."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from popejoan.log.computers import STANDARD
from popejoan.rules.shuffle import NONCE

MAX_FRAME_BYTES = 4096


class _Message(Struct, frozen=True, tag_field="type"):
    pass


class Join(_Message, frozen=True, tag="join"):
    """Sit down (with an invite), come back (with a key alone) or watch (with neither)."""

    key: str | None = None
    invite: str | None = None
    name: str | None = None
    nonce: Annotated[str, Meta(pattern=NONCE)] | None = None
    bot: bool = False
    """Says that a program plays this seat, which everyone is then shown."""
    check: str | None = None
    """An invite that a watcher holds, which gets it in even when the table is crowded."""
    after: Annotated[int, Meta(ge=0)] | None = None
    after_at: int | None = None
    """The `at` of event `after`, as the client has it."""


class Check(_Message, frozen=True, tag="check"):
    """Ask which seat an invite would open, without using it."""

    invite: str


class Ping(_Message, frozen=True, tag="ping"):
    """Browsers cannot see WebSocket pings, so a page needs its own."""


class Step(_Message, frozen=True, tag="step"):
    turn: int


class Hint(_Message, frozen=True, tag="hint"):
    turn: int


class Rematch(_Message, frozen=True, tag="rematch"):
    pass


class Play(_Message, frozen=True, tag="play"):
    turn: int
    card: str


class Next(_Message, frozen=True, tag="next"):
    hand: int


class Auto(_Message, frozen=True, tag="auto"):
    on: bool


class Autoplay(_Message, frozen=True, tag="autoplay"):
    on: bool


class Say(_Message, frozen=True, tag="say"):
    text: str
    id: Annotated[str, Meta(pattern=NONCE)] | None = None


class Rename(_Message, frozen=True, tag="rename"):
    name: str


class Leave(_Message, frozen=True, tag="leave"):
    pass


class Free(_Message, frozen=True, tag="free"):
    seat: int


class GroupLink(_Message, frozen=True, tag="group_link"):
    invite: str
    replace: bool = False


class Oust(_Message, frozen=True, tag="oust"):
    seat: int
    agree: bool = True


class Fill(_Message, frozen=True, tag="fill"):
    """Give a seat that nobody has taken to a computer."""

    seat: int
    level: str = STANDARD


class StandIn(_Message, frozen=True, tag="stand_in"):
    seat: int


class TakeBack(_Message, frozen=True, tag="take_back"):
    pass


class Relink(_Message, frozen=True, tag="relink"):
    """Give a seat a new link. Like a key, the invite is made up and kept by the client."""

    seat: int
    invite: str


class Consent(_Message, frozen=True, tag="consent"):
    seat: int
    agree: bool


Command: TypeAlias = (
    Auto
    | Autoplay
    | Say
    | Fill
    | StandIn
    | TakeBack
    | Relink
    | Consent
    | Rename
    | Leave
    | Free
    | GroupLink
    | Oust
)
"""The messages other than play whose only effect is to add events to this table."""

FromASeat: TypeAlias = Command | Play | Next | Step | Hint | Rematch
Message: TypeAlias = FromASeat | Join | Check | Ping
