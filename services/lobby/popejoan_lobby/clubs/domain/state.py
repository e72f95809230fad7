"""A club's state. Made only by folding its log."""

from collections.abc import Iterator

from msgspec import Struct

from popejoan.durations import HOUR
from popejoan.protocol.clubs import ActionKind
from popejoan_lobby.clubs.domain import limits
from popejoan_lobby.clubs.domain.records import Round, Settings, Table
from popejoan_lobby.clubs.domain.tally import Tallies

EVENING = 8 * HOUR
"""How long someone stays "here", and the gap between rounds that makes a new evening."""


class Member(Struct, frozen=True, omit_defaults=True, gc=False):
    number: int
    name: str
    keys: tuple[str, ...]
    """There are several, oldest first, only for a member whose last new link came from 0.2.0."""
    here_since: int | None = None
    said_at: int = 0
    """When they or the organiser last said whether they are here."""
    link: str | None = None
    """The invite of a new link that has not been used."""
    bot: bool = False
    removed: bool = False
    erased: bool = False
    """Whether the host has erased their name. Taking a name again clears it."""
    has_played: bool = False
    """Whether they have been given a seat in any round."""
    disowned_by: int | None = None
    """This is set only on a record that holds results which a member disowned under 0.2.0. It is
    that member's number.
    """

    def is_here(self, now: int) -> bool:
        since = self.here_since  # It outlasts a removal, which may be undone.
        return not self.removed and since is not None and now < since + EVENING


class Evening(Struct, frozen=True, array_like=True, gc=False):
    first_round: int
    season: int


class Season(Struct, frozen=True):
    title: str = ""
    tallies: Tallies = {}
    """The totals of its closed rounds."""


class Action(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that the organiser has done, which everyone may see."""

    at: int
    kind: ActionKind
    number: int | None = None
    """That of the member or of the season."""
    was: str | None = None


class Club(Struct, frozen=True):
    id: str
    settings: Settings
    organiser: str
    invite: str
    sealed_invite: str | None
    television_salt: str = ""
    """The television's key is made from this and the organiser's key."""
    head: int = 1
    """The number of the last event that this state includes."""
    members: dict[int, Member] = {}
    last_member: int = 0
    owners: dict[str, int] = {}
    """Each key, void or not, with the member whose results it made."""
    rounds: dict[int, Round] = {}
    """The rounds that are not closed, oldest first."""
    closed_at: dict[int, int] = {}
    """Each closed round's number, with the number of the event that holds the round."""
    unreviewed: dict[str, int] = {}
    """Each room of a closed round whose review has not come, with that round."""
    evenings: tuple[Evening, ...] = ()
    evening_ended: bool = False
    tallies: Tallies = {}
    """The totals of the closed rounds."""
    evening_tallies: Tallies = {}
    seasons: tuple[Season, ...] = (Season(),)
    actions: tuple[Action, ...] = ()

    @property
    def evening(self) -> int:
        return len(self.evenings)

    @property
    def season(self) -> int:
        return len(self.seasons)

    @property
    def last_round(self) -> Round | None:
        return next(reversed(self.rounds.values()), None)

    @property
    def recent_rounds(self) -> list[Round]:
        return list(self.rounds.values())[-limits.ROUNDS_SHOWN :]

    @property
    def rounds_started(self) -> int:
        return next(reversed(self.rounds), 0)

    @property
    def current_members(self) -> list[Member]:
        return [member for member in self.members.values() if not member.removed]

    @property
    def has_results(self) -> bool:
        return bool(self.tallies) or any(table.result.hands for _, _, table in self.tables())

    def tables(self) -> Iterator[tuple[Round, int, Table]]:
        """The tables of the open rounds, newest round first, each with its place in its round."""
        for round_ in reversed(self.rounds.values()):
            for place, table in enumerate(round_.tables):
                yield round_, place, table

    def owner(self, key: str) -> Member:
        return self.members[self.owners[key]]

    def member_at(self, table: Table, seat: int) -> Member:
        """The member who was given this seat, even if they have since disowned its result."""
        owner = self.owner(table.keys[seat][-1])
        return self.members[owner.disowned_by or owner.number]

    def name_of(self, member: Member) -> str:
        if member.disowned_by is None:
            return member.name
        return f"{self.members[member.disowned_by].name} (new link)"

    def latest_tables(self) -> dict[int, Table]:
        """By a member's number, the last table at which they were given a seat this evening."""
        return {
            self.member_at(table, seat).number: table
            for round_ in self.rounds.values()
            if round_.evening == self.evening
            for table in round_.tables
            for seat in range(len(table.keys))
        }

    def is_calling(self, table: Table, now: int) -> bool:
        """Whether a table of the latest evening still expects its members."""
        status = table.result.status
        return status == "playing" or (status == "waiting" and not self.is_evening_over(now))

    def is_evening_over(self, now: int) -> bool:
        return self.evening_ended or self.has_lapsed(now)

    def has_lapsed(self, now: int) -> bool:
        last = self.last_round
        return last is None or now >= last.started_at + EVENING

    def rounds_of(self, evening: int) -> range:
        is_last = evening == self.evening
        end = self.rounds_started + 1 if is_last else self.evenings[evening].first_round
        return range(self.evenings[evening - 1].first_round, end)

    def round_of_evening(self, round_: Round) -> int:
        return round_.number - self.evenings[round_.evening - 1].first_round + 1

    def season_of(self, evening: int) -> int:
        return self.evenings[evening - 1].season

    def evenings_of(self, season: int) -> list[int]:
        return [n for n, evening in enumerate(self.evenings, 1) if evening.season == season]

    def season_title(self, season: int) -> str:
        return self.seasons[season - 1].title or f"Season {season}"
