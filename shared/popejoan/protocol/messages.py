"""The messages that a client may send on a table's WebSocket. Unknown fields are ignored."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from popejoan.log.computers import STANDARD
from popejoan.rules.shuffle import NONCE

MAX_FRAME_BYTES = 4096


class _Message(Struct, frozen=True, tag_field="type"):
    pass


class Join(_Message, frozen=True, tag="join"):
    """Sit down (with an invite), come back (with a key alone) or watch (with neither)."""

    key: str | None = None
    """22 to 128 random characters. Make it up, and keep it before you send it."""
    invite: str | None = None
    name: str | None = None
    """Up to 24 visible characters. It may not look like "You", a computer's or another seat's."""
    nonce: Annotated[str, Meta(pattern=NONCE)] | None = None
    """Your part in the shuffle. Make it up after you have seen the commitment.

    Only a seat's first nonce counts, so it is ignored from anyone who takes the seat later.
    """
    bot: bool = False
    """Says that a program plays this seat, which everyone is then shown."""
    check: str | None = None
    """An invite that a watcher holds, which gets it in even when the table is crowded."""
    after: Annotated[int, Meta(ge=0)] | None = None
    """If it is given, only the events after this number are sent."""
    after_at: int | None = None
    """The `at` of event `after`, as the client has it."""
    secret: str | None = None
    """The last secret that you saw published here. It shows the server if it has been restored."""


class Check(_Message, frozen=True, tag="check"):
    """Ask which seat an invite would open, without using it."""

    invite: str


class Ping(_Message, frozen=True, tag="ping"):
    """Ask for a `pong`, since browsers cannot see WebSocket pings. It needs no join."""


class Step(_Message, frozen=True, tag="step"):
    """At a computer table, play one computer's card."""

    turn: int


class Hint(_Message, frozen=True, tag="hint"):
    """At a computer table, ask which card the expert would play."""

    turn: int


class Rematch(_Message, frozen=True, tag="rematch"):
    """After the match, open a new table, which `rematched` names."""


class Play(_Message, frozen=True, tag="play"):
    """Answer the turn with this `id`, so that a repeat never plays a second card."""

    turn: int
    card: str


class Next(_Message, frozen=True, tag="next"):
    """Ask for the hand after `hand`. Late or repeated, it is ignored. It ends a stand-in."""

    hand: int


class Auto(_Message, frozen=True, tag="auto"):
    """At a computer table, switch the computers' automatic turns."""

    on: bool


class Autoplay(_Message, frozen=True, tag="autoplay"):
    """In a room, have this seat's forced cards played for it after a wait."""

    on: bool


class Say(_Message, frozen=True, tag="say"):
    """Chat, which only seats see. A line with an `id` can be sent again safely."""

    text: str
    id: Annotated[str, Meta(pattern=NONCE)] | None = None
    """The line is ignored if one of the seat's last 20 had this."""


class Rename(_Message, frozen=True, tag="rename"):
    """Correct your name, before the first deal."""

    name: str


class Leave(_Message, frozen=True, tag="leave"):
    """Give up your seat, before the first deal. Your link then opens it again, with a new key."""


class Free(_Message, frozen=True, tag="free"):
    """As host, remove someone before the first deal, and leave their seat empty."""

    seat: int


class GroupLink(_Message, frozen=True, tag="group_link"):
    """Add a link for the group. With `replace`, the host voids the earlier ones."""

    invite: str
    replace: bool = False


class Oust(_Message, frozen=True, tag="oust"):
    """As host, remove someone, and give their seat to a computer."""

    seat: int
    agree: Literal[True] = True
    """False once withdrew a vote. It is refused, so that it cannot remove anyone by mistake."""


class Fill(_Message, frozen=True, tag="fill"):
    """Give a seat that nobody has taken to a computer."""

    seat: int
    level: str = STANDARD


class StandIn(_Message, frozen=True, tag="stand_in"):
    """Let a computer play a seat whose turn has long gone unanswered."""

    seat: int


class TakeBack(_Message, frozen=True, tag="take_back"):
    """End a stand-in."""


class Relink(_Message, frozen=True, tag="relink"):
    """Give a seat a new link, which is a loan unless the host makes it. Make up the invite."""

    seat: int
    invite: str


SeatCommand: TypeAlias = (
    Fill | StandIn | TakeBack | Relink | Rename | Leave | Free | GroupLink | Oust
)
Command: TypeAlias = Auto | Autoplay | Say | SeatCommand
"""The messages other than play whose only effect is to add events to this table."""

FromASeat: TypeAlias = Command | Next | Step | Hint | Rematch
"""What only a seat may send, besides `Play`."""
Message: TypeAlias = Play | FromASeat | Join | Check | Ping
