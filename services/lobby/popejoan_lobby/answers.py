"""The lobby's answers. Their docstrings are published in openapi.json."""

from collections.abc import Mapping, Sequence
from typing import TypedDict


class GameJson(TypedDict):
    title: str
    summary: str
    """How it differs from the others, in a line."""
    options: dict[str, dict[str, str]]
    """Each option's choices, with what they mean. The first is the default."""
    ranks: str
    """From low to high."""
    pots: Mapping[str, Sequence[str]]
    """The cards that win each. `*` stands for the reward suit."""


class Lobby(TypedDict):
    games: dict[str, GameJson]
    levels: Mapping[str, str]
    """The computers' levels, each with a line about it."""
    starting_score: int
    room_lasts: int
    """How long an unfinished room waits, in milliseconds."""
    site: str
    """What links for other people start with."""
    loopback_only: bool
    """Whether those links work only on the host's own machine."""
    public_key: str | None
    """Checks the signature on a log. Null until the lobby has reached its database."""
    source: str | None
    """What `pip install` takes to get this host's popejoan."""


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
    """One for each person. Seat 0 is the host."""


class OpenedRoom(OpenedTable):
    commitment: str
    """The hash of the first hand's secret."""
    group: Invitation
    """For any free seat but the host's."""
    watch: str
    """A link that seats nobody."""


class OpenedComputerTable(OpenedTable):
    seed: int


class FoundedClub(Invitation):
    club: str
    key: str
    """The organiser's. The server keeps only its hash, and the invite's."""
    organiser_link: str
    watch: str


class NewLink(Invitation):
    opens_at: int
    """Until then, it seats nobody."""


class Nothing(TypedDict):
    """For a key that may no longer see anything."""
