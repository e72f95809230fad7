"""The sockets at one table, with each one's seat."""

from collections.abc import Sequence
from operator import or_

from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.rules import Refusal
from popejoan_table.domain import limits
from popejoan_table.domain.state import Table
from popejoan_table.sockets import frames
from popejoan_table.sockets.connection import Connection


class Audience:
    def __init__(self) -> None:
        self.seats: dict[Connection, int | None] = {}
        """Each socket's seat, or None for a watcher's."""
        self.connected: frozenset[int] = frozenset()
        self._waiting_for_computer = False

    def check_room_to_watch(self, connection: Connection, *, invited: bool) -> None:
        watchers = sum(
            seat is None for other, seat in self.seats.items() if other is not connection
        )
        if watchers >= limits.WATCHERS + invited * limits.WATCHERS_WITH_AN_INVITE:
            raise Refusal("too_many_watchers", f"A table may have {limits.WATCHERS} watchers.")

    def one_too_many(self, seat: int | None) -> Connection | None:
        """Take out a seat's oldest socket, if it has no room for another."""
        own = [connection for connection, its_seat in self.seats.items() if its_seat == seat]
        if seat is None or len(own) < limits.SOCKETS_FOR_A_SEAT:
            return None
        del self.seats[own[0]]
        return own[0]

    def add(self, connection: Connection, seat: int | None) -> None:
        self.seats[connection] = seat
        if not self._update_connected():
            connection.send(self._status())

    def remove(self, connection: Connection) -> None:
        self.seats.pop(connection, None)
        self._update_connected()

    def tell(self, entries: Sequence[Entry], table: Table) -> None:
        """Send one command's events, encoded once for all who see the same."""
        public = [views.for_watcher(entry) for entry in entries]
        common = frames.events(public, table, None)
        personal = not views.PERSONAL.isdisjoint([type(entry.event) for entry in entries])
        to_play = table.match.turn and table.match.turn.seat
        for connection, seat in self.seats.items():
            if seat is None or not (personal or seat == to_play):
                connection.send(common)
            elif not personal:
                connection.send(frames.events(public, table, seat))
            else:
                from_hand = table.seats[seat].from_hand
                own = [views.only_for_seat(entry, seat, from_hand) for entry in entries]
                connection.send(frames.events(list(map(or_, public, own)), table, seat))

    def say_if_waiting(self, *, for_computer: bool) -> None:
        if for_computer != self._waiting_for_computer:
            self._waiting_for_computer = for_computer
            self._announce()

    def _update_connected(self) -> bool:
        """Announce who is connected, if that has changed."""
        connected = frozenset(seat for seat in self.seats.values() if seat is not None)
        changed, self.connected = connected != self.connected, connected
        if changed:
            self._announce()
        return changed

    def _announce(self) -> None:
        frame = self._status()
        for connection in self.seats:
            connection.send(frame)

    def _status(self) -> bytes:
        return frames.status(self.connected, waiting_for_computer=self._waiting_for_computer)
