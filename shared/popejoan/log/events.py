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
    """Each takes its seat back from whoever had borrowed it at the last table."""
    lenders: tuple[tuple[int, int], ...] = ()
    """Each borrowed seat, with a seat whose removal would end the loan."""
    for_latecomers: tuple[int, ...] = ()
    """Computers' seats that a person may take over."""
    reserved: tuple[int, ...] = ()
    """Seats that only their own invites open."""
    club: str | None = None
    """The club whose round this room is part of."""
    table_number: int | None = None
    """Its number in that round."""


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


class SaidEarlier(Event, frozen=True):
    """A line of chat from the table that this one follows."""

    type = "said_earlier"
    seat: int
    name: str
    text: str


class LedFor(Event, frozen=True):
    """A computer of this `level`, and not the seat's own player, chose the lead that follows."""

    type = "led_for"
    seat: int
    level: str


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
    """Only in logs of 0.2.0 and earlier: `by` asked the others for a new link for `seat`."""

    type = "relink_asked"
    seat: int
    by: int
    invite: str


class RelinkDropped(Event, frozen=True):
    """Only in logs of 0.2.0 and earlier: a request for a new link lapsed."""

    type = "relink_dropped"
    seat: int
    by: int


class Relinked(Event, frozen=True):
    """The seat has a new link. A computer plays it from now until that is used."""

    type = "relinked"
    seat: int
    by: tuple[int, ...]
    from_hand: int
    invite: str = ""
    provisional: bool = False
    """It is a loan, which the seat's own key can take back. Otherwise that key is void."""


class MemberRelinked(Event, frozen=True):
    """A club's organiser has given this seat's member a new link, and the old key is void."""

    type = "member_relinked"
    required = True
    seat: int
    invite: str = ""


class Reseated(Event, frozen=True):
    """A person has taken a seat that was someone else's, or their own by a new link."""

    type = "reseated"
    seat: int
    invite: str = ""
    key: str = ""
    from_hand: int | None = None
    """The first hand that they play, if the match has begun."""


class Reclaimed(Event, frozen=True):
    """A loan has ended. The seat is back with its own key, and the borrower's is void."""

    type = "reclaimed"
    required = True
    seat: int
    from_hand: int | None = None
    """The first hand that its owner plays, if the match has begun."""


class Removed(Event, frozen=True):
    """A person has been removed. Their key and the group's links are void."""

    type = "removed"
    required = True
    seat: int
    by: int | None
    """The host's seat, or null if they are no longer a member of the table's club."""
    borrower: bool = False
    """They had only borrowed the seat, which goes back to its owner."""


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
    """There is another link for the group. `replace` voids the earlier ones."""

    type = "group_linked"
    required = True
    by: int
    replace: bool
    invite: str = ""


class OustVoted(Event, frozen=True):
    """Only in logs of 0.2.0: a vote to give `seat` to a computer, or its withdrawal."""

    type = "oust_voted"
    seat: int
    by: int
    agree: bool


class Rematched(Event, frozen=True):
    """A rematch has been opened, at another table."""

    type = "rematched"
    by: int
    table: str
    """Those who are watching at the time are told it too."""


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


class EarlierChatErased(Event, frozen=True):
    """As `erased`, but only of the lines that `seat` said at an earlier table."""

    type = "earlier_chat_erased"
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
    | SaidEarlier
    | LedFor
    | StoodIn
    | TookBack
    | RelinkAsked
    | RelinkDropped
    | Relinked
    | Reseated
    | MemberRelinked
    | Reclaimed
    | Removed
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
    | EarlierChatErased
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
