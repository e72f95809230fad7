"""A table's state: the match, and who may act in it. Made only by folding the log."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, Literal, assert_never

from msgspec import Struct
from msgspec.structs import replace

from popejoan import rules
from popejoan.log import events
from popejoan.log.computers import STANDARD
from popejoan.log.events import Entry
from popejoan.log.lifetimes import ROOM_LIFETIME
from popejoan_table.domain import limits


class SeatState(Struct, frozen=True, gc=False):
    """What the table knows of a seat beyond the rules. Keys and invites are digests."""

    computer: str | None = None
    key: str | None = None
    invite: str | None = None
    from_hand: int = 1
    """The first hand whose cards the holder of `key` may see and play."""
    stood_in: bool = False
    autoplay: bool = False
    relink: events.RelinkAsked | None = None
    said_at: tuple[int, ...] = ()
    """The times of its last few lines of chat."""
    side_events: int = 0
    """The count of its events that do not advance the game, which it could repeat without end."""


class Table(Struct, frozen=True, gc=False):
    match: rules.Match
    seats: tuple[SeatState, ...]
    invites: dict[str, int | None]
    """Those that still open a seat, and which: None is for the next free one."""
    active_at: int
    """The last play, arrival or deal."""
    waiting_since: int
    """When the current wait began: for a card, for the next hand, or for players to arrive."""
    spent_invites: frozenset[str] = frozenset()
    ready: frozenset[int] = frozenset()
    auto: bool = True
    rematch: str | None = None
    expired_at: int | None = None

    @property
    def is_room(self) -> bool:
        return self.match.opened.kind == "room"

    @property
    def is_rematch(self) -> bool:
        """A rematch is the only kind of room with no group invite: its people use their keys."""
        return self.is_room and self.match.opened.group_invite is None

    @property
    def status(self) -> Literal["waiting", "playing", "finished", "expired"]:
        if self.expired_at is not None:
            return "expired"
        if self.match.winners:
            return "finished"
        return "playing" if self.match.hand_number else "waiting"

    @property
    def between_hands(self) -> bool:
        return self.match.hand is None and self.status == "playing"

    @property
    def expires_at(self) -> int | None:
        unfinished = self.expired_at is None and not self.match.winners
        return self.active_at + ROOM_LIFETIME if unfinished and self.is_room else None

    @property
    def people(self) -> list[int]:
        """The seats that belong to people, whether or not they have arrived."""
        return [seat for seat, held in enumerate(self.seats) if not held.computer]

    def sees_cards(self, seat: int) -> bool:
        return self.match.hand_number >= self.seats[seat].from_hand

    def computer_at(self, seat: int) -> str | None:
        """The level that plays this seat in this hand, or None if its person does."""
        held = self.seats[seat]
        covered = held.stood_in or self.match.hand_number < held.from_hand
        return held.computer or (STANDARD if covered else None)


def rebuild(entries: Sequence[Entry]) -> Table:
    opened, at = entries[0].event, entries[0].at
    assert isinstance(opened, rules.Opened)
    invites: dict[str, int | None] = {
        invite: seat for seat, invite in enumerate(opened.invites) if invite
    }
    if opened.group_invite:
        invites[opened.group_invite] = None
    table = Table(rules.begin(opened), (SeatState(),) * opened.seats, invites, at, at)
    return reduce(evolve, entries[1:], table)


def evolve(table: Table, entry: Entry) -> Table:
    event, at = entry.event, entry.at
    match event:
        case rules.Played() | rules.Dealt():
            match = rules.evolve(table.match, event)
            return replace(table, match=match, active_at=at, waiting_since=at)
        case (
            rules.Stopped()
            | rules.Claimed()
            | rules.Dressed()
            | rules.MatchEnded()
            | rules.Opened()
        ):
            return replace(table, match=rules.evolve(table.match, event))
        case rules.HandEnded():
            return replace(table, match=rules.evolve(table.match, event), ready=frozenset())
        case rules.Seated():
            table = replace(table, match=rules.evolve(table.match, event))
            table = _with_seat(table, event.seat, computer=event.computer)
            return _arrived(table, event.seat, event.invite, event.key, at)
        case events.Reseated():
            return _arrived(table, event.seat, event.invite, event.key, at)
        case events.Ready():
            return replace(table, ready=table.ready | {event.seat})
        case events.AutoSwitched():
            return replace(_count_side_event(table, table.match.opened.host), auto=event.on)
        case events.AutoplaySwitched():
            return _with_seat(_count_side_event(table, event.seat), event.seat, autoplay=event.on)
        case events.StoodIn():
            return _with_seat(table, event.seat, stood_in=True)
        case events.TookBack():
            return _returned(table, event.seat, at)
        case events.RelinkAsked():
            return _with_seat(_count_side_event(table, event.by), event.seat, relink=event)
        case events.RelinkDropped():
            return _with_seat(table, event.seat, relink=None)
        case events.Relinked():
            return _relinked(_count_side_event(table, event.by[0]), event)
        case events.Rematched():
            return replace(table, rematch=event.table)
        case events.Expired():
            return replace(table, match=replace(table.match, turn=None), expired_at=at)
        case events.Said():
            said_at = (*table.seats[event.seat].said_at, at)[-limits.CHAT_LINES :]
            return _with_seat(_count_side_event(table, event.seat), event.seat, said_at=said_at)
        case events.Unknown():
            return table
        case _:
            assert_never(event)


def _count_side_event(table: Table, by: int) -> Table:
    return _with_seat(table, by, side_events=table.seats[by].side_events + 1)


def _with_seat(table: Table, seat: int, **changes: Any) -> Table:
    seats = list(table.seats)
    seats[seat] = replace(seats[seat], **changes)
    return replace(table, seats=tuple(seats))


def _invites_to(table: Table, seat: int) -> set[str]:
    return {invite for invite, its_seat in table.invites.items() if its_seat == seat}


def _arrived(table: Table, seat: int, invite: str | None, key: str | None, at: int) -> Table:
    if invite is None:  # A computer has the seat, so its link is void.
        spent = _invites_to(table, seat)
    else:
        spent = {invite} - {table.match.opened.group_invite}
    # If the group's link took this seat, its own link will do for any that is still free.
    invites = {
        other: None if its_seat == seat else its_seat
        for other, its_seat in table.invites.items()
        if other not in spent
    }
    table = replace(table, invites=invites, spent_invites=table.spent_invites | spent, active_at=at)
    return _returned(_with_seat(table, seat, invite=invite, key=key), seat, at)


def _returned(table: Table, seat: int, at: int) -> Table:
    """A person is back in their seat. If the turn is theirs, it starts afresh."""
    if table.match.turn and table.match.turn.seat == seat:
        table = replace(table, waiting_since=at)
    return _with_seat(table, seat, stood_in=False)


def _relinked(table: Table, event: events.Relinked) -> Table:
    void = _invites_to(table, event.seat)
    invites = {invite: seat for invite, seat in table.invites.items() if invite not in void}
    table = replace(
        table,
        invites=invites | {event.invite: event.seat},
        spent_invites=table.spent_invites | void,
    )
    return _with_seat(
        table, event.seat, key=None, invite=None, relink=None, from_hand=event.from_hand
    )
