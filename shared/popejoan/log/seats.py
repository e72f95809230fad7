"""Who holds each seat, and which links open it: the one fold that tables, reviews, exports and
clubs share. Keys and links are digests, and are empty in a fold of a public log.
"""

from collections.abc import Collection, Iterator
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from popejoan import rules
from popejoan.log import events
from popejoan.log.computers import STANDARD

SeatEvent: TypeAlias = (
    rules.Seated
    | rules.PlayerChanged
    | events.Reseated
    | events.Relinked
    | events.MemberRelinked
    | events.Reclaimed
    | events.Removed
    | events.Vacated
    | events.StoodIn
    | events.TookBack
    | events.HostChanged
    | events.GroupLinked
    | events.Erased
)


class Player(Struct, frozen=True, gc=False):
    name: str
    computer: str | None = None
    bot: bool = False


class Holder(Struct, frozen=True, gc=False):
    key: str
    link: str
    """The link by which the key took the seat."""


class Loan(Struct, frozen=True, gc=False):
    """What a lent seat goes back to. Its own key takes it back, and so does any of its `links`."""

    links: tuple[str, ...]
    holder: Holder | None = None
    player: Player | None = None
    from_hand: int = 1
    lenders: frozenset[int] = frozenset()
    """The seat that lent it, and whoever had lent that seat in turn."""


class Seat(Struct, frozen=True, gc=False):
    player: Player | None = None
    holder: Holder | None = None
    from_hand: int = 1
    """The first hand whose cards the holder may see and play."""
    loan: Loan | None = None
    stood_in: bool = False
    for_latecomer: bool = False
    """The seat was meant for a person, who may still take it over from its computer."""
    reserved: bool = False
    """It is kept for someone from an earlier table or a club, so the group's links pass it by."""

    @property
    def computer(self) -> str | None:
        return self.player.computer if self.player else None

    @property
    def needs_a_name(self) -> bool:
        """It is false for a seat that has been given a new link, whose player keeps their name."""
        return self.player is None or self.player.computer is not None

    def is_dealt(self, hand: int) -> bool:
        """Whether the cards of this hand are the holder's."""
        return self.holder is not None and hand >= self.from_hand

    def computer_in(self, hand: int) -> str | None:
        """The level that plays the seat now, or None if its holder does."""
        if self.holder is not None and hand >= self.from_hand and not self.stood_in:
            return None
        return self.computer or STANDARD


class Seats(Struct, frozen=True, gc=False):
    each: tuple[Seat, ...]
    host: int | None = None
    """It is None while a room whose host has left waits for another person."""
    links: dict[str, int | None] = {}
    """The links that still work, each with its seat, or with None for the next open seat."""
    group_links: frozenset[str] = frozenset()
    """The links that any number of people may use, including those that are void."""
    spent_links: frozenset[str] = frozenset()
    unseated_keys: frozenset[str] = frozenset()
    """The keys of people who have left or lost their seats. Rejoining must not seat them again."""

    def __getitem__(self, seat: int) -> Seat:
        return self.each[seat]

    def __iter__(self) -> Iterator[Seat]:
        return iter(self.each)

    def links_to(self, seat: int) -> tuple[str, ...]:
        """The links that open this seat alone, except those that would take it back from a loan."""
        loan = self[seat].loan
        owners = loan.links if loan else ()
        return tuple(link for link, its in self.links.items() if its == seat and link not in owners)

    @property
    def open(self) -> list[int]:
        """The seats that the group's links can give. The host's is kept for the host's own link."""
        return [
            number
            for number, seat in enumerate(self)
            if (seat.player is None or (seat.computer and seat.for_latecomer))
            and not (seat.reserved or (number == self.host and self.links_to(number)))
        ]


def begin(opened: events.TableOpened) -> Seats:
    group = frozenset(filter(None, (opened.group_invite, *opened.more_group_invites)))
    links: dict[str, int | None] = {link: n for n, link in enumerate(opened.invites) if link}
    links.update((*opened.more_invites, *opened.reclaiming_invites, *dict.fromkeys(group).items()))
    each = []
    for number in range(opened.seats):
        owners = tuple(link for link, seat in opened.reclaiming_invites if seat == number)
        lenders = frozenset(lender for seat, lender in opened.lenders if seat == number)
        seat = Seat(
            loan=Loan(owners, lenders=lenders) if owners else None,
            for_latecomer=number in opened.for_latecomers or number in links.values(),
            reserved=number in opened.reserved,
        )
        each.append(seat)
    return Seats(tuple(each), opened.host, links, group)


def evolve(seats: Seats, event: SeatEvent) -> Seats:
    match event:
        case rules.Seated(computer=None):
            seats = _with(seats, event.seat, player=Player(event.name, None, event.bot))
            return _arrived(seats, event.seat, Holder(event.key or "", event.invite or ""))
        case rules.Seated() | rules.PlayerChanged():
            return _player_changed(seats, event.seat, Player(event.name, event.computer, event.bot))
        case events.Reseated():
            from_hand = event.from_hand or seats[event.seat].from_hand
            seats = _with(seats, event.seat, from_hand=from_hand)
            return _arrived(seats, event.seat, Holder(event.key, event.invite))
        case events.Relinked():
            loan = _loan(seats, event) if event.provisional else None
            seats = _relinked(seats, event.seat, event.invite, loan)
            return _with(seats, event.seat, from_hand=event.from_hand)
        case events.MemberRelinked():
            return _relinked(seats, event.seat, event.invite, None)
        case events.Reclaimed():
            return _reclaimed(seats, event)
        case events.Removed():
            seats = _spend(seats, seats.group_links)
            if event.borrower:
                return seats
            return _with(_emptied(seats, event.seat), event.seat, for_latecomer=True)
        case events.Vacated():
            return _vacated(seats, event)
        case events.StoodIn() | events.TookBack():
            return _with(seats, event.seat, stood_in=isinstance(event, events.StoodIn))
        case events.HostChanged():
            return replace(seats, host=event.seat)
        case events.GroupLinked():
            seats = _spend(seats, seats.group_links if event.replace else ())
            links, group = seats.links | {event.invite: None}, seats.group_links | {event.invite}
            return replace(seats, links=links, group_links=group)
        case events.Erased():
            return _erased(seats, event)


def _with(seats: Seats, seat: int, **changes: Any) -> Seats:
    changed = replace(seats[seat], **changes)
    return replace(seats, each=(*seats.each[:seat], changed, *seats.each[seat + 1 :]))


def _spend(seats: Seats, spent: Collection[str]) -> Seats:
    links = {link: seat for link, seat in seats.links.items() if link not in spent}
    return replace(seats, links=links, spent_links=seats.spent_links.union(spent))


def _unseated(seats: Seats, seat: int) -> Seats:
    """The seat's holder has gone, with any unused link. Its owner's links outlast a borrower."""
    if holder := seats[seat].holder:
        seats = replace(seats, unseated_keys=seats.unseated_keys | {holder.key})
    return _with(_spend(seats, seats.links_to(seat)), seat, holder=None, stood_in=False)


def _emptied(seats: Seats, seat: int) -> Seats:
    return _unseated(_with(seats, seat, loan=None, reserved=False), seat)


def _arrived(seats: Seats, seat: int, holder: Holder) -> Seats:
    own, loan = seats.links_to(seat), seats[seat].loan
    if holder.link in own:
        # A club's member may have several keys from 0.2.0, of which the older outrank the newer.
        older = own[: own.index(holder.link)]
        seats, loan = _spend(seats, own[len(older) :]), Loan(older) if older else loan
    else:
        # Another link took this seat, so the seat's own link now opens any seat that is open.
        seats = replace(seats, links=seats.links | dict.fromkeys(own))
        seats = _spend(seats, {holder.link} - seats.group_links)
    # A key is its holder's link to the next table, so it must open no other seat here.
    seats = _spend(seats, [holder.key] if holder.key in seats.links else [])
    player = seats[seat].player
    if seats.host is None and player and not player.bot and not loan:
        seats = replace(seats, host=seat)
    return _with(seats, seat, holder=holder, loan=loan, stood_in=False, for_latecomer=False)


def _player_changed(seats: Seats, seat: int, player: Player) -> Seats:
    if player.computer and not seats[seat].needs_a_name and not seats[seat].for_latecomer:
        # In 0.2.0 a vote gave a person's seat to a computer, with no `removed` before it.
        has_begun = all(each.player for each in seats)
        seats = _spend(_emptied(seats, seat), seats.group_links if has_begun else ())
    return _with(seats, seat, player=player)


def _loan(seats: Seats, event: events.Relinked) -> Loan:
    seat, lenders = seats[event.seat], set(event.by[:1])
    for number, other in enumerate(seats):
        if other.loan and number in event.by[:1]:
            lenders |= other.loan.lenders
    loan = seat.loan or Loan(seats.links_to(event.seat), seat.holder, seat.player, seat.from_hand)
    return replace(loan, lenders=frozenset(lenders))


def _relinked(seats: Seats, seat: int, link: str, loan: Loan | None) -> Seats:
    seats = _with(seats, seat, holder=None, loan=loan, stood_in=False)
    seats = _spend(seats, seats.links_to(seat))
    return replace(seats, links=seats.links | {link: seat}, spent_links=seats.spent_links - {link})


def _reclaimed(seats: Seats, event: events.Reclaimed) -> Seats:
    loan = seats[event.seat].loan or Loan(())  # A public log does not show a table's first loans.
    from_hand = event.from_hand or loan.from_hand
    seats = _unseated(seats, event.seat)
    return _with(seats, event.seat, holder=loan.holder, from_hand=from_hand, loan=None)


def _vacated(seats: Seats, event: events.Vacated) -> Seats:
    holder = seats[event.seat].holder
    seats = _with(_emptied(seats, event.seat), event.seat, player=None, for_latecomer=True)
    if holder and event.by == event.seat and holder.link not in seats.group_links:
        # Someone who leaves by mistake can come back by the same link, or pass it on.
        seats = _relinked(seats, event.seat, holder.link, None)
    return replace(seats, host=None) if seats.host == event.seat else seats


def _erased(seats: Seats, event: events.Erased) -> Seats:
    """Erasure rewrites the stored names too, but this fold may already have read the old ones."""

    def renamed(player: Player | None) -> Player | None:
        return replace(player, name=event.name) if player and not player.computer else player

    seat = seats[event.seat]
    loan = seat.loan and replace(seat.loan, player=renamed(seat.loan.player))
    return _with(seats, event.seat, player=renamed(seat.player), loan=loan)
