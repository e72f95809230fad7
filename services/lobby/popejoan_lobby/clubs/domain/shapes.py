"""The JSON that a club's views are made of. The docstrings are published in openapi.json."""

from typing import TypedDict

from popejoan.rules.events import Forced, Options
from popejoan_lobby.clubs.domain.records import Status
from popejoan_lobby.clubs.domain.standings import Standing


class MemberJson(TypedDict):
    member: int
    """Their number, which never changes."""
    name: str
    bot: bool
    here: bool
    new_link: bool
    """Whether an unused new link has been made for them."""


class ClubSeat(TypedDict):
    seat: int
    member: int | None
    """Null for a computer."""
    name: str
    seated: bool
    """Whether the member came."""
    counts: bool
    """Whether they came in time for the match to count in the standings."""
    score: int
    counters: int
    """Won or lost."""
    gave_away: float | None
    """In counters, by their leads. Null until the match has been reviewed."""


class ClubTable(TypedDict):
    number: int
    """In its round, from 1."""
    table: str | None
    """Its room's id, or null once that has been deleted."""
    status: Status
    hand: int
    """How many have ended."""
    hands: int
    members: list[str]
    """Their names, in seat order. Computers take any seats after them."""
    seats: list[ClubSeat]
    replays: list[str]
    """The rooms that have a finished hand. There is more than one only after a restore."""


class RoundJson(TypedDict):
    round: int
    evening: int
    started_at: int
    tables: list[ClubTable]


class ClubJson(TypedDict):
    """What anyone with a club's id may know of it."""

    club: str
    title: str
    game: str
    options: Options
    seats: int
    """The size of table that a round aims at."""
    deals: int | None
    hands: int | None
    pace: float
    forced: Forced
    invite_hint: str
    """The first 8 hex digits of the joining invite's SHA-256, to tell when it has been replaced."""
    round: int
    """The latest, or 0."""
    evening: int
    evening_over: bool
    members: list[MemberJson]
    """In order of joining."""
    rounds: list[RoundJson]
    """The last few, oldest first."""
    standings: list[Standing]
    """For all time, best first."""
    evening_standings: list[Standing]


class OwnSeat(TypedDict):
    """Join this table with the member's key as both `key` and `invite`."""

    round: int
    number: int
    table: str
    seat: int
    status: Status
    seated: bool


class Me(TypedDict):
    """What a key is at a club."""

    organiser: bool
    member: int | None
    name: str | None
    here: bool
    replaced: bool
    """Whether a new link has been used under this member's name."""
    title: str
    round: int
    """The latest, or 0."""
    now: int
    version: str
    """It changes with this view, but for `now`, and with every change that is made to the club."""
    seat: OwnSeat | None
    """At their newest unfinished table of this evening."""
