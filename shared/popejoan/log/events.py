"""A table's log: the game's events, and the table's own, such as chat and new links."""

import re
from typing import Any, Generic, Literal, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import asdict
from typing_extensions import TypeVar

from popejoan.event import Event
from popejoan.rules.events import GameEvent, Opened

TABLE_ID = re.compile("[0-9a-f]{24}")
CLUB_ID = re.compile("[0-9a-f]{20}")


Forced: TypeAlias = Literal["manual", "automatic"]


class TableOpened(Opened, frozen=True):
    """A log's first event."""

    # Invites and keys are only ever held as digests.
    pace: float = 1.0
    """Seconds for each computer's card."""
    host: int = 0
    invites: tuple[str | None, ...] = ()
    group_invite: str | None = None
    title: str | None = None
    forced: Forced = "manual"
    """Who plays a card when there is no choice: its seat, or the table."""
    continues: str | None = None
    """The room that this one carries on from, after a restore."""
    more_invites: tuple[tuple[str, int | None], ...] = ()
    """Each with the seat that it opens, or None for any that is free."""
    more_group_invites: tuple[str, ...] = ()
    reclaiming_invites: tuple[tuple[str, int], ...] = ()
    """Each takes its seat from whoever held it at the last table by a provisional link."""
    reserved: tuple[int, ...] = ()
    """Seats that only their own invites open."""
    club: str | None = None
    """The club whose round this room is part of."""


def at_a_table(opened: Opened, **settings: Any) -> TableOpened:
    """A match's opening, with the settings that the rules know nothing of."""
    return TableOpened(**asdict(opened) | settings)


class Ready(Event, frozen=True):
    """A person has asked for the hand after `hand`."""

    type = "ready"
    seat: int
    hand: int


class AutoSwitched(Event, frozen=True):
    """Whether a computer table's computers play by themselves or wait for a step."""

    type = "auto_switched"
    on: bool


class AutoplaySwitched(Event, frozen=True):
    """Whether the table plays this seat's forced cards when it does not."""

    type = "autoplay_switched"
    seat: int
    on: bool


class Said(Event, frozen=True):
    """A line of chat."""

    type = "said"
    seat: int
    text: str
    id: str | None = None
    """Made up by the sender, so that a line that is sent again is said once."""


class StoodIn(Event, frozen=True):
    """A computer plays `seat` until its person takes it back."""

    type = "stood_in"
    seat: int
    by: int


class TookBack(Event, frozen=True):
    """A stand-in has ended."""

    type = "took_back"
    seat: int


class RelinkAsked(Event, frozen=True):
    """`by` wants to give `seat` a new link, and needs a second player to agree."""

    type = "relink_asked"
    seat: int
    by: int
    invite: str


class RelinkDropped(Event, frozen=True):
    """Someone objected to the new link, or the seat's player came back."""

    type = "relink_dropped"
    seat: int
    by: int


class Relinked(Event, frozen=True):
    """The new invite opens the seat, and its cards from `from_hand` on."""

    type = "relinked"
    seat: int
    by: tuple[int, ...]
    from_hand: int
    invite: str
    provisional: bool = False
    """No second person agreed, so the old key can still reclaim the seat. Otherwise it is void."""


class Reseated(Event, frozen=True):
    """A person has taken a seat that was someone else's, or their own by a new link."""

    type = "reseated"
    seat: int
    invite: str
    key: str
    from_hand: int | None = None
    """For a latecomer who takes over from a computer."""


class Reclaimed(Event, frozen=True):
    """The old key has come back after a provisional link, which is now void."""

    type = "reclaimed"
    required = True
    seat: int


class Vacated(Event, frozen=True):
    """Before the deal, a person has left their seat, or the host has freed it."""

    type = "vacated"
    required = True
    seat: int
    by: int


class HostChanged(Event, frozen=True):
    """Another seat is now the host."""

    type = "host_changed"
    required = True
    seat: int


class GroupLinked(Event, frozen=True):
    """The host has made another link for the group. `replace` voids the earlier ones."""

    type = "group_linked"
    required = True
    by: int
    replace: bool
    invite: str


class OustVoted(Event, frozen=True):
    """A vote to give `seat` to a computer, or with `agree` false, its withdrawal."""

    type = "oust_voted"
    seat: int
    by: int
    agree: bool


class Rematched(Event, frozen=True):
    """A rematch has been opened, at another table."""

    type = "rematched"
    by: int
    table: str


class Restored(Event, frozen=True):
    """The store has been restored from a backup, so this room's secrets may be public."""

    type = "restored"
    required = True


class CarriedOn(Event, frozen=True):
    """The match goes on at a table with new secrets."""

    type = "carried_on"
    table: str


class Extended(Event, frozen=True):
    """The room would have expired, but the server was down for part of its wait."""

    type = "extended"
    expires_at: int


class Expired(Event, frozen=True):
    """The room has ended unfinished."""

    type = "expired"


class Erased(Event, frozen=True):
    """The host has put `name` in place of the names of `seat`'s people, and removed their chat."""

    type = "erased"
    seat: int
    name: str


class TitleErased(Event, frozen=True):
    """The host has emptied the `title` of `opened`."""

    type = "title_erased"


def erased_member(number: int) -> str:
    return f"Anonymous {number}"


def erased_name(seat: int) -> str:
    return f"Anonymous {seat + 1}"


class Reviewed(Event, frozen=True):
    """What each seat's leads gave away, in counters, over the hands finished in a club's room."""

    type = "reviewed"
    gave_away: tuple[float, ...]


class Unknown(Event, frozen=True):
    """An event that a later release wrote, and that this one may skip. Nobody sees its fields."""

    topic: str

    @property
    def type(self) -> str:  # type: ignore[override]
        return self.topic


TableEvent: TypeAlias = (
    TableOpened
    | GameEvent
    | Ready
    | AutoSwitched
    | AutoplaySwitched
    | Said
    | StoodIn
    | TookBack
    | RelinkAsked
    | RelinkDropped
    | Relinked
    | Reseated
    | Reclaimed
    | Vacated
    | HostChanged
    | GroupLinked
    | OustVoted
    | Rematched
    | Restored
    | CarriedOn
    | Extended
    | Expired
    | Erased
    | TitleErased
    | Reviewed
    | Unknown
)
EVENT_TYPES: dict[str, type[TableEvent]] = {
    cls.type: cls for cls in get_args(TableEvent) if cls is not Unknown
}


E = TypeVar("E", bound=Event, default=TableEvent, covariant=True)


class Entry(Struct, Generic[E], frozen=True, gc=False):
    """An event as logged: number `n` of a table's or a club's log, `at` milliseconds since 1970."""

    table: str
    n: int
    at: int
    event: E

    # `table` and `n`, under the names that `eventsourcing` requires.

    @property
    def originator_id(self) -> str:
        return self.table

    @property
    def originator_version(self) -> int:
        return self.n
