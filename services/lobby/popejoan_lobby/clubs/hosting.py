"""What the host's commands do to clubs. They need no lobby to be running."""

from collections import defaultdict
from collections.abc import AsyncIterator

from popejoan.log.events import TableOpened, erased_member
from popejoan.log.names import known_as
from popejoan.refusals import Refusal
from popejoan.runtime.clock import SystemClock
from popejoan.runtime.share import Unlimited
from popejoan.store import Store, erasures
from popejoan.store.clubs import clubs_of
from popejoan_lobby.clubs.domain import events, results
from popejoan_lobby.clubs.domain.records import Table
from popejoan_lobby.clubs.domain.state import Club
from popejoan_lobby.clubs.history import History
from popejoan_lobby.clubs.live import LiveClub
from popejoan_lobby.clubs.rooms import read_rooms


class HostedClub:
    def __init__(self, store: Store, club_id: str) -> None:
        self.id = club_id
        self._store, self._clock = store, SystemClock()
        self._live = LiveClub(store, self._clock, club_id)

    @classmethod
    async def of_room(cls, store: Store, table: str) -> "HostedClub | None":
        club_id = (await clubs_of(store, [table])).get(table)
        return cls(store, club_id) if club_id and await store.heads([club_id]) else None

    async def take_result(self, table: str) -> None:
        """Before a room is deleted, since the lobbies may be stopped or behind."""
        await read_rooms(self._live, [table])

    async def title(self) -> str:
        return (await self._live.current()).settings.title

    async def rooms(self) -> list[str]:
        """All of them, for a command that changes them."""
        await self._up_to_date()
        return list(await self.rounds_by_room())

    async def rounds_by_room(self) -> dict[str, int]:
        """This only reads, so it has the rooms as the lobbies left them, deleted or not."""
        tables = self._tables(await self._live.current())
        return {room.table: round_ async for round_, table in tables for room in table.result.rooms}

    async def record(self) -> bytes:
        history = History(self._live, await self._live.current(), Unlimited())
        return b"".join([line async for line in history.record()])

    async def seats_of(self, number: int) -> list[tuple[str, int]]:
        """Each room and seat that a member has had."""
        club = await self._up_to_date()
        return [
            (room.table, seat)
            async for _, table in self._tables(club)
            for seat in range(len(table.keys))
            if club.member_at(table, seat).number == number
            for room in table.result.rooms
        ]

    async def member_at(self, opened: TableOpened, seat: int) -> int | None:
        return results.member_at(await self._live.current(), opened, seat)

    async def member(self, typed: str) -> tuple[int, str]:
        """The number and latest name of a member, by their number or any name that they have had.

        A number after `#` is never a name.
        """
        await self._live.current()
        names, typed = defaultdict[int, list[str]](list), typed.strip()
        # The club's state would not do, since it drops old names and old visitors.
        async for entry in self._live.log.entries():
            if isinstance(event := entry.event, events.Joined | events.Renamed | events.Erased):
                names[event.member].append(event.name)
        found = [n for n in names if typed == f"#{n}"] or sorted(
            {*known_as(typed, names), *(n for n in names if typed == str(n))}
        )
        if len(found) == 1:
            return found[0], names[found[0]][-1]
        if not found:
            raise Refusal("unknown_member", "No member has had that name or number.")
        choices = " or ".join(f"'#{n}' ({names[n][-1]})" for n in found)
        raise Refusal("unknown_member", f"That could be more than one member. Give {choices}.")

    async def erase_member(self, number: int) -> None:
        """From the club's own log."""
        member = (await self._live.current()).members.get(number)  # It may be an old visitor's.
        if not (member and member.erased):
            erased = events.Erased(number, erased_member(number))
            await erasures.erase(self._store, self.id, erased, self._clock.now())

    async def erase_title(self) -> None:
        club, erased = await self._live.current(), events.TitleErased()
        if club.settings.title != erased.title or any(each.title for each in club.seasons):
            await erasures.erase(self._store, self.id, erased, self._clock.now())

    async def _up_to_date(self) -> Club:
        """A room may have been carried on at a new table, which no lobby has noticed yet."""
        await read_rooms(self._live, results.rooms_of(await self._live.current()))
        return await self._live.current()

    async def _tables(self, club: Club) -> AsyncIterator[tuple[int, Table]]:
        for number in range(1, club.rounds_started + 1):
            for table in (await self._live.log.round(club, number)).tables:
                yield number, table
