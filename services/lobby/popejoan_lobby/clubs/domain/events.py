"""A club's log. Keys and invites are digests, and a name stands only in a field called `name`."""

from typing import TypeAlias, get_args

from popejoan.event import Event
from popejoan.protocol.club_record import Result
from popejoan_lobby.clubs.domain.records import Round, Settings


class Founded(Event, frozen=True):
    type = "club_founded"
    settings: Settings
    organiser: str
    invite: str
    sealed_invite: str | None = None
    """The invite itself, encrypted for the organiser and the television."""


class InviteReplaced(Event, frozen=True):
    type = "invite_replaced"
    invite: str
    sealed_invite: str | None = None
    television: bool = False
    """Whether the television's key was replaced with it."""


class Joined(Event, frozen=True):
    type = "member_joined"
    member: int
    name: str
    key: str
    bot: bool = False


class Renamed(Event, frozen=True):
    type = "member_renamed"
    member: int
    name: str
    by_organiser: bool = False


class Erased(Event, frozen=True):
    """The host has put `name` in place of every name that the member has had."""

    type = "member_erased"
    member: int
    name: str


class TitleErased(Event, frozen=True):
    """The host has put `title` in place of the one that the club was founded with, and has
    emptied its seasons' titles.
    """

    type = "club_title_erased"
    title: str = "Untitled club"


class Removed(Event, frozen=True):
    type = "member_removed"
    member: int
    by_organiser: bool = False


class Reinstated(Event, frozen=True):
    type = "member_reinstated"
    member: int


class PresenceChanged(Event, frozen=True):
    type = "presence_changed"
    member: int
    here: bool
    at_table: bool = False
    """Nobody said so: a computer has taken their seat, or they have taken it back."""


class LinkMade(Event, frozen=True):
    type = "link_made"
    member: int
    invite: str


class LinkDropped(Event, frozen=True):
    """Only in logs of 0.2.0: the member's old key cancelled a new link."""

    type = "link_dropped"
    member: int


class LinkUsed(Event, frozen=True):
    type = "link_used"
    member: int
    key: str


class KeyReplaced(Event, frozen=True):
    """This is now the member's only key. Until a new link is used, its invite stands as the key."""

    type = "key_replaced"
    member: int
    key: str


class Reclaimed(Event, frozen=True):
    """Only in logs of 0.2.0: an older key voided the later ones, and could disown results."""

    type = "member_reclaimed"
    member: int
    key: str
    disown: bool


class RoundStarted(Event, frozen=True):
    """0.2.0 does not know this `type`, so its lobbies leave the club alone during an upgrade.

    They would count the round by their own rule, and the standings would never verify again.
    """

    type = "round_drawn"
    round: Round


class ResultChanged(Event, frozen=True):
    type = "result_changed"
    round: int
    table: int
    """Its place in the round, from 0."""
    result: Result


class RoundClosed(Event, frozen=True):
    """This holds the whole of an old round, of which the club's state now keeps only the totals."""

    type = "round_closed"
    round: Round


class RoundReviewed(Event, frozen=True):
    """A closed round, whole, with the reviews that have come since it was closed."""

    type = "round_reviewed"
    round: Round


class EveningEnded(Event, frozen=True):
    type = "evening_ended"


class SeasonStarted(Event, frozen=True):
    """It closes the last season, and any evening that is under way."""

    type = "season_started"
    title: str


ClubEvent: TypeAlias = (
    Founded
    | InviteReplaced
    | Joined
    | Renamed
    | Erased
    | TitleErased
    | Removed
    | Reinstated
    | PresenceChanged
    | LinkMade
    | LinkDropped
    | LinkUsed
    | KeyReplaced
    | Reclaimed
    | RoundStarted
    | ResultChanged
    | RoundClosed
    | RoundReviewed
    | EveningEnded
    | SeasonStarted
)
EVENT_TYPES: dict[str, type[ClubEvent]] = {cls.type: cls for cls in get_args(ClubEvent)}
EVENT_TYPES["round_started"] = RoundStarted  # As 0.2.0 stored it.
