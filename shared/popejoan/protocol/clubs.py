"""The requests that a club takes, and its answers."""

from typing import Annotated, Literal, TypeAlias, TypedDict

from msgspec import Meta, Struct

from popejoan.log.computers import STANDARD
from popejoan.log.tokens import TOKEN_LENGTHS
from popejoan.protocol.opening import Hands, Invitation, NewTable, Seats, Title
from popejoan.rules.events import Forced, Options

Status: TypeAlias = Literal["waiting", "playing", "finished", "abandoned"]

# This only describes the limits, so that a bad key or invite is refused with its own code.
_LENGTHS = {"minLength": TOKEN_LENGTHS[0], "maxLength": TOKEN_LENGTHS[-1]}
Token: TypeAlias = Annotated[str, Meta(extra_json_schema=_LENGTHS)]


class NewClub(NewTable, frozen=True, kw_only=True):
    title: Title
    seats: Seats = 5
    """The size of table that a round aims at."""
    deals: Annotated[int, Meta(ge=1, le=3)] | None = None
    """How many times everyone deals in a match. It is 1, unless this or `hands` is given."""
    hands: Hands | None = None
    """Rounded at each table to whole turns of the deal."""
    level: str = STANDARD
    """Of the computers that make up a table."""


class Keyed(Struct, frozen=True):
    key: Token
    """Random characters. A member makes theirs up, and keeps it before joining."""


class Poll(Keyed, frozen=True):
    seen: str | None = None
    """The `version` of the last answer. While that holds, the answer is an empty 204."""


class NewMember(Keyed, frozen=True):
    invite: str
    name: str = ""
    """Not needed with a new link's invite."""
    bot: bool = False
    """Says that the member is a program, which the standings then show."""


class NewName(Keyed, frozen=True):
    name: str


class NewInvite(Keyed, frozen=True):
    invite: Token
    """Make it up, as you would a key."""


class Presence(Keyed, frozen=True):
    here: bool


class Reclaim(Keyed, frozen=True):
    disown: bool = True
    """Whether results made with the later keys were someone else's."""


class NewRound(Keyed, frozen=True):
    round: Annotated[int, Meta(ge=1)] | None = None
    """The club's `round` + 1. A number that exists returns that round, so a repeat is safe."""
    skip_playing: bool = False
    """Leave those at a table in play to finish there."""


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


class Standing(Struct, frozen=True):
    place: int | None
    """Ties share one. It is null before their first match."""
    member: int
    name: str
    bot: bool
    removed: bool
    disowned: bool
    """For a line of results that were made with a new link, which its member then cancelled."""
    rating: float | None
    """From 0 to 100, where 50 is par."""
    matches: int
    wins: int
    hands: int
    counters: int
    """Won or lost in all."""
    gave_away: float | None
    """In counters, over their reviewed hands."""
    gave_away_a_hand: float | None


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
