"""A table's state: the match, and who may act in it. Made only by folding the log."""

from msgspec import Struct

from popejoan import rules
from popejoan.log import events
from popejoan.log.lifetimes import ROOM_LIFETIME
from popejoan.log.seats import Seats
from popejoan.protocol.tables import Status


class Usage(Struct, frozen=True, gc=False):
    """A seat's settings, and how much of its allowances it has used."""

    autoplay: bool = False
    said: tuple[tuple[int, str | None], ...] = ()
    """The time and id of each of its last few lines of chat."""
    side_events: int = 0
    """The count of its events that do not advance the game, which it could repeat without end."""
    links_made: int = 0


class Table(Struct, frozen=True, gc=False):
    opened: events.TableOpened
    match: rules.Match
    seats: Seats
    usage: tuple[Usage, ...]
    active_at: int
    """The time of the last play, arrival or deal."""
    waiting_since: int
    """When the current wait began: for a card, for the next hand, or for players to arrive."""
    run: int = 0
    """How many forced cards the table played just before the wait. Pages need time to show them."""
    chat: tuple[events.SaidEarlier, ...] = ()
    """The last few lines, for the table that follows this one."""
    latecomers: frozenset[int] = frozenset()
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
    def awaited(self) -> set[int]:
        """Between hands, the people who have still to ask for the next."""
        return {seat for seat in range(self.match.seats) if not self.computer_at(seat)} - self.ready

    def sees_cards(self, seat: int) -> bool:
        return self.match.hand_number >= self.seats.each[seat].from_hand

    def computer_at(self, seat: int) -> str | None:
        """The level that plays this seat in this hand, or None if its person does."""
        return self.seats.each[seat].computer_in(self.match.hand_number)
