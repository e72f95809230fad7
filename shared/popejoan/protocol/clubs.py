"""The requests that a club takes, and its answers."""

from typing import Annotated, Literal, TypeAlias, TypedDict

from msgspec import Meta, Struct

from popejoan.log.computers import STANDARD
from popejoan.log.events import Forced
from popejoan.log.tokens import TOKEN_LENGTHS
from popejoan.protocol.opening import Hands, Invitation, NewTable, Seats, Title
from popejoan.rules.events import Options

Status: TypeAlias = Literal["waiting", "playing", "finished", "abandoned"]

# These lengths are only published here. The handlers check them, so that a bad key or invite is
# refused with its own code.
_LENGTHS = {"minLength": TOKEN_LENGTHS[0], "maxLength": TOKEN_LENGTHS[-1]}
Token: TypeAlias = Annotated[str, Meta(extra_json_schema=_LENGTHS)]


class NewClub(NewTable, frozen=True, kw_only=True):
    title: Title
    seats: Seats = 5
    """The size of table that a round aims at."""
    deals: Annotated[int, Meta(ge=1, le=3)] | None = None
    """How many times everyone deals in a match. It is 1, unless this or `hands` is given."""
    hands: Hands | None = None
    """The number of hands in a match. Each table rounds it so that everyone deals equally often."""
    level: str = STANDARD
    """The level of the computers that fill a short table."""


class Keyed(Struct, frozen=True):
    key: Token
    """A member makes up a random key, and keeps it before joining."""


class Poll(Keyed, frozen=True):
    seen: str | None = None
    """The `version` of the last answer. While that holds, the answer is an empty 204."""


class NewMember(Keyed, frozen=True):
    invite: str
    name: str = ""
    """The name is not needed when the invite is that of a member's new link."""
    bot: bool = False
    """Says that the member is a program, which the standings then show."""


class NewName(Keyed, frozen=True):
    name: str


class NewSeason(Keyed, frozen=True):
    title: Title
    """A request with the present season's title is a repeat, and starts no other."""


class Removal(Keyed, frozen=True):
    invite: Token | None = None
    """With the organiser's key: a new invite, which replaces the joining link at the same time."""


class NewInvite(Keyed, frozen=True):
    invite: Token
    """Make it up, as you would a key."""
    television: bool = False
    """If true, the television's key is replaced too. `/invitation` then gives the new one."""


class Presence(Keyed, frozen=True):
    here: bool


class NewRound(Keyed, frozen=True):
    round: Annotated[int, Meta(ge=1)] | None = None
    """The club's `round` + 1. A number that exists returns that round, so a repeat is safe."""
    skip_playing: bool = False
    """If true, only the members who are `free` are seated."""


class FoundedClub(Invitation):
    club: str
    key: str
    """The organiser's key. The server keeps only the hashes of this and of the invite."""
    organiser_link: str
    television_link: str
    watch: str


class ClubInvitation(TypedDict):
    invite: str | None
    """It is null in a club from 0.2.0, until its organiser has sent an invite to `/invite`."""
    television: str
    """The television's key, which can ask for this and do nothing else."""


class NewLink(Invitation):
    opens_at: int
    """When the link was made. It works at once."""


class Nothing(TypedDict):
    """The empty answer, for a key that may no longer see anything."""


class Standing(Struct, frozen=True):
    place: int | None
    """Members who tie share a place. It is null before a member's first match."""
    member: int
    name: str
    bot: bool
    removed: bool
    disowned: bool
    """Whether a member set these results apart, as 0.2.0 allowed."""
    rating: float | None
    """A rating runs from 0 to 100, and 50 is par."""
    matches: int
    wins: int
    hands: int
    counters: int
    """The counters won or lost in all."""
    gave_away: float | None
    """The counters that their leads gave away, over all their reviewed hands."""
    gave_away_a_hand: float | None


class MemberJson(TypedDict):
    member: int
    """Their number, which never changes."""
    name: str
    bot: bool
    here: bool
    free: bool
    """Whether they are here, and not due at a table that is still waiting or playing."""
    new_link: bool
    """Whether an unused new link has been made for them."""


ActionKind: TypeAlias = Literal[
    "new_link", "removal", "reinstatement", "rename", "joining_link", "television", "season"
]


class OrganisersAction(TypedDict):
    at: int
    kind: ActionKind
    member: int | None
    name: str | None
    """The member's name now, or the season's title."""
    was: str | None
    """The name before a rename, unless the member has been removed or erased."""


class ClubSeat(TypedDict):
    seat: int
    member: int | None
    """The member's number, or null for a computer."""
    name: str
    seated: bool
    """Whether the member came."""
    counts: bool
    """Whether they came in time for the match to count in the standings."""
    won: bool
    """Whether the match is finished, and counts as a win for this seat."""
    score: int
    counters: int
    """The counters won or lost in this match, less any that a computer won for a member."""
    gave_away: float | None
    """The counters that their leads gave away, or null until the match has been reviewed."""


class ClubTable(TypedDict):
    number: int
    """The table's number in its round, from 1."""
    table: str | None
    """Its room's id, or null once that has been deleted."""
    status: Status
    hand: int
    """The number of hands that have ended."""
    hands: int
    members: list[str]
    """Their names, in seat order. Computers take any seats after them."""
    seats: list[ClubSeat]
    replays: list[str]
    """The rooms that have a finished hand. There is more than one only after a restore."""


class RoundJson(TypedDict):
    round: int
    evening: int
    round_of_evening: int
    """Its number as people count it, which starts again from 1 each evening."""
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
    """The latest round's number, or 0 before the first."""
    evening: int
    evening_over: bool
    next_round_of_evening: int
    season: int
    season_title: str
    members: list[MemberJson]
    """The current members, in order of joining."""
    rounds: list[RoundJson]
    """The last few rounds, oldest first."""
    standings: list[Standing]
    """The standings for all time, best first."""
    evening_standings: list[Standing]
    season_standings: list[Standing] | None
    """They are null in the first season, which is all time."""
    actions: list[OrganisersAction]
    """The last things that the organiser has done, oldest first."""


class EveningOutline(TypedDict):
    evening: int
    season: int
    date: str
    """The day on which its first round started, in UTC or in the `zone` that was asked for."""
    started_at: int
    over: bool
    players: int
    """How many members have a result."""
    winners: list[str]
    """The names in first place, once the evening is over."""


class EveningJson(EveningOutline):
    rounds: list[RoundJson]
    standings: list[Standing]


class SeasonOutline(TypedDict):
    season: int
    title: str
    over: bool
    champions: list[str]
    """The names in first place, once the season is over."""


class Seasons(TypedDict):
    seasons: list[SeasonOutline]
    """Oldest first."""


class SeasonJson(SeasonOutline):
    evenings: list[EveningOutline]
    standings: list[Standing]


class MembersEvening(EveningOutline):
    standing: Standing


class MembersResults(TypedDict):
    member: int
    name: str
    evenings: list[MembersEvening]
    """Those in which the member has a result, oldest first."""


class OwnSeat(TypedDict):
    """Join this table with the member's key as both `key` and `invite`."""

    round: int
    round_of_evening: int
    number: int
    table: str
    seat: int
    status: Status
    seated: bool


class Me(TypedDict):
    """What the holder of a key needs to know of their own place in a club."""

    organiser: bool
    member: int | None
    name: str | None
    here: bool
    title: str
    round: int
    """The latest round's number, or 0 before the first."""
    now: int
    version: str
    """It changes whenever the club changes, or any field of this view other than `now`."""
    seat: OwnSeat | None
    """The member's seat at their newest unfinished table of this evening."""
