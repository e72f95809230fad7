"""Who played each hand, so that nobody is given the hands, luck or leads of another."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, get_args

import msgspec

from popejoan import rules
from popejoan.log import events, seats
from popejoan.log.computers import STANDARD, computer
from popejoan.log.events import Entry, TableEvent, TableOpened
from popejoan.log.seats import Player, Seat, SeatEvent, Seats

_READ = (*get_args(SeatEvent), events.LedFor, rules.Dressed, rules.HandEnded)
_BY_TYPE: dict[str, type[TableEvent]] = {cls.type: cls for cls in (*_READ, rules.Played)}
TYPES = (TableOpened.type, *(cls.type for cls in _READ))
"""The events that credit depends on. Only `HandCredit.plays` needs the cards too."""


@dataclass
class HandCredit:
    players: list[Player]
    """Whom each seat's cards were dealt to. That is a computer if no key held the seat."""
    helped: set[int] = field(default_factory=set)
    """The seats in which a computer chose a lead for the player, or replaced them."""
    plays: set[int] = field(default_factory=set)
    """The numbers of the `played` events that a seat's player made themselves."""

    def is_by_a_person(self, seat: int) -> bool:
        return not self.players[seat].computer and seat not in self.helped


class Credit:
    def __init__(self, first: Seats) -> None:
        self.seats = first
        self.hands: dict[int, HandCredit] = {}
        self._hand = 0
        self._is_led_for = False

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Credit":
        first, *rest = entries
        assert isinstance(first.event, TableOpened)
        credit = cls(seats.begin(first.event))
        for entry in rest:
            credit._add(entry.n, entry.event)
        return credit

    @classmethod
    def of_public(cls, log: Iterable[Mapping[str, Any]]) -> "Credit":
        """An audit does not check the table's own events, so any that make no sense are skipped."""
        opened, *rest = log
        numbers = range(opened["seats"])
        credit = cls(Seats(tuple(Seat() for _ in numbers)))
        for fields in rest:
            if (kind := _BY_TYPE.get(fields["type"])) and fields.get("seat", 0) in numbers:
                with suppress(msgspec.ValidationError):
                    credit._add(fields["n"], msgspec.convert(fields, kind))
        return credit

    def _add(self, n: int, event: TableEvent) -> None:
        hand = self.hands.get(self._hand)
        match event:
            case rules.Played() if hand:
                seat = self.seats[event.seat]
                plays_itself = seat.computer or not seat.computer_in(self._hand)
                is_theirs = plays_itself and seat.player == hand.players[event.seat]
                if is_theirs and not self._is_led_for:
                    hand.plays.add(n)
                self._is_led_for = False
            case events.LedFor() if hand:
                hand.helped.add(event.seat)
                self._is_led_for = True
            case rules.Dressed():
                self._hand = event.hand
                numbers = range(len(self.seats.each))
                self.hands[event.hand] = HandCredit([self._dealt_to(seat) for seat in numbers])
            case rules.HandEnded():
                self._hand = 0
            case _ if isinstance(event, SeatEvent):
                self.seats = seats.evolve(self.seats, event)
                if hand and isinstance(event, rules.PlayerChanged) and event.computer:
                    hand.helped.add(event.seat)

    def _dealt_to(self, number: int) -> Player:
        seat = self.seats[number]
        if seat.player and (seat.computer or seat.is_dealt(self._hand)):
            return seat.player
        return Player(computer(number, STANDARD).name, STANDARD)
