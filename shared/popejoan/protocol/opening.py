"""The requests that open a table, and their answers."""

from typing import Annotated, Any, TypeAlias, TypedDict

from msgspec import Meta, Struct

from popejoan.log.computers import STANDARD
from popejoan.log.events import Forced
from popejoan.log.text import MAX_TITLE
from popejoan.rules.games import DEFAULT_GAME, GAMES
from popejoan.rules.opening import FIXED_HANDS, MAX_SEED, SEATS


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
    options: dict[str, Any] = {}
    """The game's options. A client sends each as a field of its own, beside `game`."""


class NewRoom(NewTable, frozen=True):
    computers: tuple[str, ...] = ()
    """The levels of the computers, which take the last seats."""
    title: Title | None = None
    hands: Hands | None = None
    """If it is given, the match has exactly this many hands, whatever the scores."""


class NewComputerTable(NewTable, frozen=True):
    seed: Seed | None = None
    level: str = STANDARD
    """The computers' level, which is one of those that `GET /api/lobby` lists."""


class Invitation(TypedDict):
    invite: str
    link: str
    """A page's address, with the invite in its fragment."""


class SeatInvitation(Invitation):
    seat: int


class OpenedTable(TypedDict):
    table: str
    """Its id, which lets one watch and audit, never play."""
    invites: list[SeatInvitation]
    """There is one for each person's seat. Seat 0 is the host's."""


class OpenedRoom(OpenedTable):
    commitment: str
    """The hash of the first hand's secret."""
    group: Invitation
    """This invitation opens any free seat but the host's."""
    watch: str
    """A link that seats nobody."""


class OpenedComputerTable(OpenedTable):
    seed: int
