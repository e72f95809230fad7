"""A table's state: the match, and who may act in it. Made only by folding the log."""

from msgspec import Struct

from popejoan import rules
from popejoan.log import events
from popejoan.log.computers import STANDARD
from popejoan.log.lifetimes import ROOM_LIFETIME
from popejoan.protocol.tables import Status


class Holder(Struct, frozen=True, gc=False):
    """Who has a seat. Keys and invites are digests."""

    key: str | None = None
    invite: str | None = None
    from_hand: int = 1
    """The first hand whose cards the holder may see and play."""


class Former(Struct, frozen=True, gc=False):
    """Whoever had a seat before a provisional link, and can still reclaim it."""

    holder: Holder
    invites: frozenset[str]
    """The invites that they had not yet used."""


class SeatState(Struct, frozen=True, gc=False):
    """What the table knows of a seat beyond the rules."""

    holder: Holder = Holder()
    former: Former | None = None
    computer: str | None = None
    vacated: bool = False
    for_latecomer: bool = False
    """The seat was meant for a person, who may still take it over from its computer."""
    stood_in: bool = False
    autoplay: bool = False
    relink: events.RelinkAsked | None = None
    oust_votes: tuple[tuple[int, int], ...] = ()
    """The seats that have voted to give this one to a computer, each with the time of its vote."""
    said: tuple[tuple[int, str | None], ...] = ()
    """The time and id of each of its last few lines of chat."""
    side_events: int = 0
    """The count of its events that do not advance the game, which it could repeat without end."""
    links_made: int = 0


class Table(Struct, frozen=True, gc=False):
    opened: events.TableOpened
    match: rules.Match
    seats: tuple[SeatState, ...]
    host: int
    invites: dict[str, int | None]
    """The invites that still work, each with its seat, or with None for the next free seat."""
    group_invites: frozenset[str]
    """The invites that any number of people may use, including those that have been replaced."""
    active_at: int
    """The time of the last play, arrival or deal."""
    waiting_since: int
    """When the current wait began: for a card, for the next hand, or for players to arrive."""
    run: int = 0
    """How many forced cards the table played just before the wait. Pages need time to show them."""
    spent_invites: frozenset[str] = frozenset()
    unseated_keys: frozenset[str] = frozenset()
    """The keys of people who have left or lost their seats. Rejoining must not seat them again."""
    departures: int = 0
    ready: frozenset[int] = frozenset()
    auto: bool = True
    last_hand: rules.Start | None = None
    """How the match stood after its last finished hand."""
    rematch: str | None = None
    reviewed: bool = False
    restored: bool = False
    carried_on: str | None = None
    extended_to: int = 0
    expired_at: int | None = None

    @property
    def is_room(self) -> bool:
        return self.opened.kind == "room"

    @property
    def in_club(self) -> bool:
        return self.opened.club is not None

    @property
    def is_rematch(self) -> bool:
        """Only a rematch has no group invite while being neither a club's room nor restored."""
        opened = self.opened
        return self.is_room and not (opened.group_invite or opened.continues or opened.club)

    @property
    def follows_another(self) -> bool:
        """Whether its people are expected from another table or a club, not chosen by a host."""
        return self.is_room and self.opened.group_invite is None

    @property
    def status(self) -> Status:
        if self.expired_at is not None:
            return "expired"
        if self.match.winners:
            return "finished"
        return "playing" if self.match.hands_dealt else "waiting"

    @property
    def between_hands(self) -> bool:
        return self.match.hand is None and self.status == "playing"

    @property
    def expires_at(self) -> int | None:
        if self.expired_at is None and not self.match.winners and self.is_room:
            return max(self.active_at + ROOM_LIFETIME, self.extended_to)
        return None

    @property
    def players(self) -> list[rules.Seated | None]:
        """Who is in each seat now. The match itself remembers a vacated seat, for its nonce."""
        pairs = zip(self.match.players, self.seats, strict=True)
        return [None if seat.vacated else player for player, seat in pairs]

    @property
    def people(self) -> list[int]:
        """The seats that belong to people, whether or not they have arrived."""
        return [number for number, seat in enumerate(self.seats) if not seat.computer]

    @property
    def confirmed(self) -> list[int]:
        """The seats whose holders count as a second person in a vote or a consent. A provisional
        holder does not, since that may be whoever made the link.
        """
        return [n for n, seat in enumerate(self.seats) if seat.holder.key and not seat.former]

    @property
    def can_be_asked(self) -> list[int]:
        """The confirmed seats that are not bots. A bot is always here and never answers, so waiting
        for its consent or its vote, or making it host, would leave the others stuck.
        """
        players = self.match.players
        return [n for n in self.confirmed if (player := players[n]) and not player.bot]

    @property
    def awaited(self) -> set[int]:
        """Between hands, the people who have still to ask for the next."""
        return {seat for seat in self.people if not self.computer_at(seat)} - self.ready

    def sees_cards(self, seat: int) -> bool:
        return self.match.hand_number >= self.seats[seat].holder.from_hand

    def computer_at(self, seat: int) -> str | None:
        """The level that plays this seat in this hand, or None if its person does."""
        state = self.seats[seat]
        covered = state.stood_in or self.match.hand_number < state.holder.from_hand
        return state.computer or (STANDARD if covered else None)
