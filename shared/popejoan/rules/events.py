"""The events of the game itself. A match is a fold of these and of nothing else.

Events hold private fields too. `popejoan.log.views` decides who sees which. The docstrings
of the public ones are published in the API's descriptions.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from popejoan.event import Event
from popejoan.rules.cards import Card, Cards

FORMAT = 2
"""The latest format. A log has the earliest that can express it: 2 needs `start` or `hands`."""

Kind: TypeAlias = Literal["room", "computer"]
StopReason: TypeAlias = Literal["top", "removed", "played", "turned", "spare"]
PerSeat: TypeAlias = tuple[int, ...]
Pots: TypeAlias = Annotated[dict[str, int], Meta(title="Pots", description="Counters, by pot.")]
Options: TypeAlias = dict[str, str]


class Start(Struct, frozen=True):
    """Where a match stood after its last finished hand, for a table that carries it on."""

    hand: int
    dealer: int
    scores: PerSeat
    pots: Pots


class Opened(Event, frozen=True):
    """A match's first event."""

    type = "opened"
    table: str
    kind: Kind
    game: str
    seats: int
    options: Options = field(default_factory=dict)
    format: int = 1
    seed: int | None = None
    """At a computer table."""
    commitment: str | None = None
    """In a room: the hash of the first hand's secret."""
    secrets: tuple[str, ...] = ()
    start: Start | None = None
    hands: int | None = None
    """A room plays exactly this many, if it is given, whatever the scores."""


class Seated(Event, frozen=True):
    """A person or a computer has sat down."""

    type = "seated"
    seat: int
    name: str
    nonce: str = ""
    """The seat's part in the shuffle."""
    computer: str | None = None
    """Its level, unless it is a person."""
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
    """A hand begins: the seats have `paid` counters into the pots."""

    type = "dressed"
    hand: int
    dealer: int
    paid: PerSeat
    pots: Pots


class Dealt(Event, frozen=True):
    """The cards have been dealt."""

    type = "dealt"
    hand: int
    turn_up: Card | None
    hands: tuple[Cards, ...]
    spare: Cards
    spare_seen_by: int | None = None
    """The seat that may look at the spare cards."""

    @property
    def counts(self) -> PerSeat:
        """How many cards each seat was dealt."""
        return tuple(map(len, self.hands))

    @property
    def holder(self) -> int | None:
        """The seat that was dealt the turn-up, in sight of all."""
        return next((seat for seat, cards in enumerate(self.hands) if self.turn_up in cards), None)


class Played(Event, frozen=True):
    """A card has been played."""

    type = "played"
    seat: int
    card: Card


class Claimed(Event, frozen=True):
    """A seat has won a pot."""

    type = "claimed"
    seat: int
    pot: str
    counters: int


class Stopped(Event, frozen=True):
    """The run cannot go on, so whoever played last leads."""

    type = "stopped"
    reason: StopReason
    """The card was the `top` of its suit, or the next is `removed` from the pack, already `played`,
    the `turned` card, or in the `spare`."""


class HandEnded(Event, frozen=True):
    """A seat has gone out, and the hand is settled."""

    type = "hand_ended"
    hand: int
    out: int
    paid: PerSeat
    """By each seat, to the one that went `out`."""
    scores: PerSeat
    pots: Pots
    play_digest: str
    """SHA-256 of the hand's cards as played, joined by spaces. Without it, swapping one legal lead
    for another could leave a log that still obeys the rules."""
    secret: str | None = None
    """In a room: what shuffled this hand, with the seats' nonces."""


class MatchEnded(Event, frozen=True):
    """A room's match is over. A tie has several `winners`."""

    type = "match_ended"
    winners: tuple[int, ...]


GameEvent: TypeAlias = (
    Seated | PlayerChanged | Dressed | Dealt | Played | Claimed | Stopped | HandEnded | MatchEnded
)
