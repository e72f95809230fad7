"""The frames that a table's socket sends."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

from popejoan.protocol.tables import SeenEvent, TurnJson
from popejoan.refusals import RefusalJson
from popejoan.review import Reason
from popejoan.rules import Card


class Waits(TypedDict):
    """How long the table waits, in milliseconds."""

    deal: int
    """For everyone to ask for the next hand."""
    autoplay: int
    """Before it plays a forced card for a seat that has asked it to."""
    stand_in: int
    """Before a computer may stand in for the seat whose turn it is."""
    forced_card: int
    """Added for each card that it played itself, so that a page can show them."""
    fill: int
    """Before others than the host may give an awaited seat to a computer."""
    absent: int
    """Before a seat with no socket counts as absent."""
    vote: int
    """Before a vote lapses."""


class WelcomeFrame(TypedDict):
    """The join was accepted. An `events` frame follows at once, even an empty one."""

    type: Literal["welcome"]
    seat: int | None
    """Null for a watcher."""
    now: int
    waits: Waits
    is_rematch: bool
    in_club: bool


class EventsFrame(TypedDict):
    """Durable events, in order and with no gaps. One command's are never split between frames."""

    type: Literal["events"]
    events: list[SeenEvent]
    turn: TurnJson | None
    """As it stands after them."""


class StatusFrame(TypedDict):
    """Who is there."""

    type: Literal["status"]
    connected: list[int]
    left_at: Sequence[int | None]
    """By seat: since when it has had no socket open."""
    waiting_for_computer: bool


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


class HintFrame(TypedDict):
    """Answers `hint`, with the expert's choice."""

    type: Literal["hint"]
    turn: int
    card: Card
    worth: dict[Card, float] | None
    """The counters expected from each playable card."""
    reason: Reason | None


Frame: TypeAlias = (
    WelcomeFrame | EventsFrame | StatusFrame | ErrorFrame | PongFrame | InviteFrame | HintFrame
)
