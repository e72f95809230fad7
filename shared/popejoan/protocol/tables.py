"""How a table is shown: its events, its turn and its summary."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NotRequired, TypeAlias, TypedDict

from msgspec import Meta

from popejoan.log.events import Forced
from popejoan.rules.cards import Cards
from popejoan.rules.events import Kind, PerSeat

# An event's fields come from the lists in `log.views`. The title names the schema made from those.
SeenEvent: TypeAlias = Annotated[dict[str, Any], Meta(title="TableEvent")]
LoggedEvent: TypeAlias = Annotated[dict[str, Any], Meta(title="LoggedEvent")]

Status: TypeAlias = Literal["waiting", "playing", "finished", "expired"]


class TurnJson(TypedDict):
    """The seat that must play next."""

    id: int
    """One more than the number of cards played at this table."""
    seat: int
    playable: NotRequired[Cards]
    """The cards that may be played. Only the seat whose turn it is gets them."""


class Player(TypedDict):
    seat: int
    name: str
    computer: str | None
    """Its level, or null for a person."""
    bot: NotRequired[Literal[True]]
    """The client has said that it is a program."""


class Summary(TypedDict):
    """What anyone with a table's id may know of it."""

    table: str
    kind: Kind
    title: str | None
    game: str
    forced: Forced
    hands: int | None
    """The number of hands in the match, or null if it is played to the usual score."""
    status: Status
    is_rematch: bool
    in_club: bool
    rematch_called: bool
    carried_on: str | None
    """The table at which the match goes on, after a restore."""
    commitment: str | None
    seats: int
    players: list[Player | None]
    """The player in each seat, or null for an empty seat."""
    key_hints: list[str | None]
    """For each seat that a key holds, the first 8 hex digits of that key's SHA-256."""
    latecomers: list[int]
    """The seats that a person took over from a computer during the match."""
    hand: int
    """The number of the latest hand, or 0 before the first."""
    scores: PerSeat
    turn: TurnJson | None
    winners: Sequence[int]
    expires_at: int | None
