"""The frames that a table's socket sends."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

from popejoan.protocol.tables import SeenEvent, TurnJson
from popejoan.refusals import RefusalJson
from popejoan.review import Reason
from popejoan.rules import Card


class Waits(TypedDict):
    """How long the table waits, in milliseconds."""

    deal: int
    """The wait for everyone to ask for the next hand."""
    autoplay: int
    """The wait before the table plays a forced card for a seat that has asked it to."""
    stand_in: int
    """The wait before a computer may stand in for the seat whose turn it is."""
    forced_card: int
    """The time added for each card that the table played itself, so that a page can show it."""
    fill: int
    """The wait before others than the host may give an awaited seat to a computer."""
    absent: int
    """The wait before a seat with no socket counts as absent."""


class WelcomeFrame(TypedDict):
    """The join was accepted. An `events` frame follows at once, even an empty one."""

    type: Literal["welcome"]
    seat: int | None
    """The seat that this socket holds, or null for a watcher."""
    now: int
    waits: Waits
    is_rematch: bool
    in_club: bool
    table_number: int | None
    """A club's table has a number in its round, unless 0.2.0 opened it."""


class EventsFrame(TypedDict):
    """Durable events, in order and with no gaps. One command's are never split between frames."""

    type: Literal["events"]
    events: list[SeenEvent]
    turn: TurnJson | None
    """The turn as it stands after these events."""


class StatusFrame(TypedDict):
    """Says which seats are connected."""

    type: Literal["status"]
    connected: list[int]
    left_at: Sequence[int | None]
    """For each seat, the time since which it has had no socket open, or null."""
    waiting_for_computer: bool


class Permission(TypedDict):
    """A message that would be accepted now, without the fields that its sender makes up."""

    type: str
    seat: NotRequired[int]
    replace: NotRequired[bool]


class SeatJson(TypedDict):
    from_hand: int | None
    """The first hand that its holder plays, or null if no key holds it."""
    stood_in: bool
    lent: bool
    open: bool
    """Whether a link for the group could give it to someone."""


class SeatsFrame(TypedDict):
    """In a room: how the seats are held, and what this one may do. It is sent when that changes."""

    type: Literal["seats"]
    host: int | None
    """It is null at a club's table, and while a room whose host has left waits for another."""
    seats: list[SeatJson]
    may: list[Permission]
    links: dict[str, int | None]
    """To seats only: the first 8 hex digits of the SHA-256 of each link that works, with its seat,
    or with null if it opens any."""


class ErrorFrame(RefusalJson):
    """A message was refused, and nothing changed."""

    type: Literal["error"]


class PongFrame(TypedDict):
    """Answers `ping`."""

    type: Literal["pong"]
    now: int


class InviteFrame(TypedDict):
    """Answers `check`, with the seat that the invite would open."""

    type: Literal["invite"]
    seat: int
    new_player: bool
    """False if the seat keeps its player's name."""


class MovedFrame(TypedDict):
    """Answers `check` when a rematch has been called. The invite is now for that table."""

    type: Literal["moved"]
    table: str


class HintFrame(TypedDict):
    """Answers `hint`, with the expert's choice."""

    type: Literal["hint"]
    turn: int
    card: Card
    worth: dict[Card, float] | None
    """The counters expected from each playable card."""
    reason: Reason | None


Frame: TypeAlias = (
    WelcomeFrame
    | EventsFrame
    | StatusFrame
    | SeatsFrame
    | ErrorFrame
    | PongFrame
    | InviteFrame
    | MovedFrame
    | HintFrame
)
