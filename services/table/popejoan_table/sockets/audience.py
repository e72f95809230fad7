"""The sockets at one table, with each one's seat."""

from collections.abc import Callable, Iterator, Sequence
from operator import or_

from popejoan.http.quota import Quota
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.refusals import Refusal
from popejoan.runtime.clock import Clock
from popejoan_table.domain import limits
from popejoan_table.domain.state import Table
from popejoan_table.sockets import frames
from popejoan_table.sockets.connection import Connection

_UNLIMITED = Quota(per_minute=0)


class Audience:
    def __init__(self, seats: int, clock: Clock) -> None:
        self._left: list[int | None] = [clock.elapsed()] * seats
        """When each seat's last socket closed or the table was loaded. None means connected."""
        self._clock = clock
        self._seats: dict[Connection, int] = {}
        self._watchers: dict[Connection, None] = {}
        self._last_told: dict[int | None, int] = {}
        """The hash of each seat's last `seats` frame."""
        self._waiting_for_computer = False
        self._last_quota = _UNLIMITED

    def __len__(self) -> int:
        return len(self._seats) + len(self._watchers)

    def __iter__(self) -> Iterator[Connection]:
        yield from self._seats
        yield from self._watchers

    @property
    def quota(self) -> Quota:
        """The quota that the table's computers are charged to.

        It is the least used of the seats' quotas, so that one seat cannot slow them for the others.
        """
        quotas = {connection.quota for connection in self._seats} or {self._last_quota}
        return quotas.pop() if len(quotas) == 1 else min(quotas, key=lambda each: each.play.delay)

    @property
    def away_for(self) -> list[int | None]:
        elapsed = self._clock.elapsed()
        return [None if left is None else elapsed - left for left in self._left]

    def check_room_to_watch(self, connection: Connection, *, invited: bool) -> None:
        watchers = len(self._watchers) - (connection in self._watchers)
        if watchers >= limits.WATCHERS + invited * limits.WATCHERS_WITH_AN_INVITE:
            raise Refusal("too_many_watchers", f"A table may have {limits.WATCHERS} watchers.")

    def one_too_many(self, seat: int | None) -> Connection | None:
        """Take out a seat's oldest socket, if it has no room for another."""
        own = [connection for connection, its_seat in self._seats.items() if its_seat == seat]
        if len(own) < limits.SOCKETS_FOR_A_SEAT:
            return None
        del self._seats[own[0]]
        return own[0]

    def add(
        self, connection: Connection, seat: int | None, before_status: Callable[[], None]
    ) -> None:
        """`before_status` runs once the socket counts as connected. Its `status` ends a join."""
        if seat is None:
            self._watchers[connection] = None
        else:
            self._seats[connection], self._last_quota = seat, connection.quota
        changed = self._note_connected()
        before_status()
        frame = self._status()
        for each in self if changed else [connection]:
            each.send(frame)

    def mute(self, connection: Connection) -> None:
        """Send a socket nothing until it is added again, but do not say that its seat has left."""
        self._seats.pop(connection, None)
        self._watchers.pop(connection, None)

    def unseat(self, seat: int) -> list[Connection]:
        """Make watchers of a seat's sockets, and return them."""
        unseated = [connection for connection, its_seat in self._seats.items() if its_seat == seat]
        for connection in unseated:
            self.mute(connection)
            self._watchers[connection] = None
        self._update_connected()
        return unseated

    def remove(self, connection: Connection) -> None:
        self.mute(connection)
        self._update_connected()

    def tell(self, entries: Sequence[Entry], table: Table) -> None:
        """Send one command's events, encoded once for all who see the same. Seats come first."""
        for entry in entries:
            if type(entry.event) in views.PERSONAL:
                self._tell_each(entries, table)
                return
        public = list(map(views.for_watcher, entries))
        common = frames.events(public, table, None)
        to_play = table.match.turn and table.match.turn.seat
        for connection, seat in self._seats.items():
            connection.send(frames.events(public, table, seat) if seat == to_play else common)
        for connection in self._watchers:
            connection.send(common)

    def _tell_each(self, entries: Sequence[Entry], table: Table) -> None:
        public = list(map(views.for_watcher, entries))
        for connection, seat in self._seats.items():
            from_hand = table.seats[seat].from_hand
            own = [views.only_for_seat(entry, seat, from_hand) for entry in entries]
            connection.send(frames.events(list(map(or_, public, own)), table, seat))
        if self._watchers:
            common = frames.events(list(map(views.for_present_watcher, entries)), table, None)
            for connection in self._watchers:
                connection.send(common)

    def tell_if_changed(
        self, frame_for: Callable[[int | None], bytes], newcomer: Connection | None
    ) -> None:
        """Send each seat its own frame, and the watchers theirs, unless they have it already."""
        seat_of: dict[Connection, int | None] = {**self._seats, **self._watchers}
        told = {seat: frame_for(seat) for seat in set(seat_of.values())}
        for connection, seat in seat_of.items():
            if connection is newcomer or hash(told[seat]) != self._last_told.get(seat):
                connection.send(told[seat])
        self._last_told = {seat: hash(frame) for seat, frame in told.items()}

    def say_if_waiting(self, *, for_computer: bool) -> None:
        if for_computer != self._waiting_for_computer:
            self._waiting_for_computer = for_computer
            self._announce()

    def _update_connected(self) -> None:
        if self._note_connected():
            self._announce()

    def _note_connected(self) -> bool:
        """Returns whether the connected seats have changed."""
        connected, elapsed = set(self._seats.values()), self._clock.elapsed()
        left = [None if seat in connected else at or elapsed for seat, at in enumerate(self._left)]
        changed, self._left = left != self._left, left
        return changed

    def _announce(self) -> None:
        frame = self._status()
        for connection in self:
            connection.send(frame)

    def _status(self) -> bytes:
        now = self._clock.now()
        left_at = [None if away is None else now - away for away in self.away_for]
        return frames.status(left_at, waiting_for_computer=self._waiting_for_computer)
