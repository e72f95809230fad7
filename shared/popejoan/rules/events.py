"""The events of the game itself. A match is a fold of these and of nothing else.

Events hold private fields too. `popejoan.views` decides who sees which.
"""

from typing import ClassVar, Literal, TypeAlias

from msgspec import Struct

from popejoan.rules.cards import Card, Cards

FORMAT = 2
"""The latest format. A log has the earliest that can express it: 2 needs `start` or `hands`."""

Kind: TypeAlias = Literal["room", "computer"]
StopReason: TypeAlias = Literal["top", "removed", "played", "turned", "spare"]
PerSeat: TypeAlias = tuple[int, ...]
Pots: TypeAlias = dict[str, int]
Options: TypeAlias = dict[str, str]
Forced: TypeAlias = Literal["manual", "automatic"]


# Events cannot form cycles, and a server holds millions, so the garbage collector skips them.
class Event(Struct, frozen=True, gc=False):
    type: ClassVar[str]
    required: ClassVar[bool] = False
    """Set on a type that earlier releases lack, if skipping it would give them a wrong state."""


class Start(Struct, frozen=True):
    """Where a match stood after its last finished hand, for a table that carries it on."""

    hand: int
    dealer: int
    scores: PerSeat
    pots: Pots


class Opened(Event, frozen=True):
    type = "opened"
    table: str
    kind: Kind
    game: str
    seats: int
    options: Options = {}
    format: int = 1
    seed: int | None = None
    commitment: str | None = None
    secrets: tuple[str, ...] = ()
    start: Start | None = None
    hands: int | None = None
    """A room plays exactly this many, whatever the scores. None is for the usual finish."""
    # The rest is for the table service. Invites and keys are only ever held as digests.
    pace: float = 1.0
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


class Seated(Event, frozen=True):
    type = "seated"
    seat: int
    name: str
    nonce: str = ""
    computer: str | None = None
    invite: str | None = None
    key: str | None = None
    bot: bool = False
    """The client has said that it is a program. `computer` is for the server's own."""


class PlayerChanged(Event, frozen=True):
    """A seat has a new name, or has passed to another person or a computer. Its nonce stands."""

    type = "player_changed"
    required = True
    seat: int
    name: str
    computer: str | None = None
    bot: bool = False


class Dressed(Event, frozen=True):
    type = "dressed"
    hand: int
    dealer: int
    paid: PerSeat
    pots: Pots


class Dealt(Event, frozen=True):
    type = "dealt"
    hand: int
    turn_up: Card | None
    hands: tuple[Cards, ...]
    spare: Cards
    spare_seen_by: int | None = None

    @property
    def counts(self) -> PerSeat:
        return tuple(map(len, self.hands))

    @property
    def holder(self) -> int | None:
        """The seat that was dealt the turn-up, in sight of all."""
        return next((seat for seat, cards in enumerate(self.hands) if self.turn_up in cards), None)


class Played(Event, frozen=True):
    type = "played"
    seat: int
    card: Card


class Claimed(Event, frozen=True):
    type = "claimed"
    seat: int
    pot: str
    counters: int


class Stopped(Event, frozen=True):
    type = "stopped"
    reason: StopReason


class HandEnded(Event, frozen=True):
    type = "hand_ended"
    hand: int
    out: int
    paid: PerSeat
    scores: PerSeat
    pots: Pots
    play_digest: str
    """Of the hand's cards in the order played. Without it, swapping one legal lead for another
    could leave a log that still obeys the rules."""
    secret: str | None = None


class MatchEnded(Event, frozen=True):
    type = "match_ended"
    winners: tuple[int, ...]


GameEvent: TypeAlias = (
    Opened
    | Seated
    | PlayerChanged
    | Dressed
    | Dealt
    | Played
    | Claimed
    | Stopped
    | HandEnded
    | MatchEnded
)
