"""The sockets at one table, and who is behind each."""

from collections.abc import Sequence
from operator import or_

from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.rules import Refusal
from popejoan_table.domain import limits
from popejoan_table.domain.state import Table
from popejoan_table.sockets import frames
from popejoan_table.sockets.connection import Client


class Audience:
    def __init__(self) -> None:
        self.seats: dict[Client, int | None] = {}
        """Each socket's seat, or None for a watcher's."""
        self.connected: frozenset[int] = frozenset()
        self._waiting_for_computer = False

    def check_room_to_watch(self, client: Client, *, invited: bool) -> None:
        watchers = sum(seat is None for other, seat in self.seats.items() if other is not client)
        if watchers >= limits.WATCHERS + invited * limits.WATCHERS_WITH_AN_INVITE:
            raise Refusal("too_many_watchers", f"A table may have {limits.WATCHERS} watchers.")

    def one_too_many(self, seat: int | None) -> Client | None:
        """Take out a seat's oldest socket, if it has no room for another."""
        own = [client for client, its_seat in self.seats.items() if its_seat == seat]
        if seat is None or len(own) < limits.SOCKETS_FOR_A_SEAT:
            return None
        del self.seats[own[0]]
        return own[0]

    def add(self, client: Client, seat: int | None) -> None:
        self.seats[client] = seat
        if not self._count_heads():
            client.send(self._status())

    def remove(self, client: Client) -> None:
        self.seats.pop(client, None)
        self._count_heads()

    def tell(self, entries: Sequence[Entry], table: Table) -> None:
        """Send one command's events, encoded once for all who see the same."""
        public = [views.for_watcher(entry) for entry in entries]
        common = frames.events(public, table, None)
        personal = not views.PERSONAL.isdisjoint([type(entry.event) for entry in entries])
        to_play = table.match.turn and table.match.turn.seat
        for client, seat in self.seats.items():
            if seat is None or not (personal or seat == to_play):
                client.send(common)
            elif not personal:
                client.send(frames.events(public, table, seat))
            else:
                from_hand = table.places[seat].from_hand
                own = [views.only_for_seat(entry, seat, from_hand) for entry in entries]
                client.send(frames.events(list(map(or_, public, own)), table, seat))

    def say_if_waiting(self, *, for_computer: bool) -> None:
        if for_computer != self._waiting_for_computer:
            self._waiting_for_computer = for_computer
            self._announce()

    def _count_heads(self) -> bool:
        """Announce who is connected, if that has changed."""
        connected = frozenset(seat for seat in self.seats.values() if seat is not None)
        changed, self.connected = connected != self.connected, connected
        if changed:
            self._announce()
        return changed

    def _announce(self) -> None:
        frame = self._status()
        for client in self.seats:
            client.send(frame)

    def _status(self) -> bytes:
        return frames.status(self.connected, waiting_for_computer=self._waiting_for_computer)
