"""What the host's commands do to clubs. They need no lobby to be running."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from popejoan.rules import Refusal
from popejoan.runtime.clock import SystemClock
from popejoan.store import Store
from popejoan_lobby.clubs.domain import events, members, results
from popejoan_lobby.clubs.domain.records import Table
from popejoan_lobby.clubs.domain.state import Club
from popejoan_lobby.clubs.live import LiveClub
from popejoan_lobby.clubs.rooms import erase_seat, opening_of, read_rooms


class NamedMember(NamedTuple):
    number: int
    name: str
    """Their latest."""
    erased: bool


class HostedClub:
    def __init__(self, store: Store, club_id: str) -> None:
        self.id = club_id
        self._store = store
        self._live = LiveClub(store, SystemClock(), club_id)

    @classmethod
    async def of_room(cls, store: Store, table: str) -> "HostedClub | None":
        opened = await opening_of(store, table)
        club_id = opened.club if opened else None
        return cls(store, club_id) if club_id and await store.heads([club_id]) else None

    async def take_result(self, table: str) -> None:
        """Before a room is deleted, since the lobbies may be stopped or behind."""
        await read_rooms(self._store, self._live, [table])

    async def rooms(self) -> list[str]:
        tables = self._tables(await self._live.current())
        return [room.table async for table in tables for room in table.result.rooms]

    async def member(self, typed: str) -> NamedMember:
        """By number, or by any name that they have had. A number after `#` is never a name."""
        typed, numbers, last_named = typed.strip().casefold(), set[int](), dict[int, NamedMember]()
        # Not from the club's state, which drops old names and old visitors.
        async for event in self._live.log.events(await self._live.current()):
            if isinstance(event, events.Joined | events.Renamed | events.Erased):
                erased = isinstance(event, events.Erased)
                last_named[event.member] = NamedMember(event.member, event.name, erased)
                if typed in (str(event.member), event.name.casefold()):
                    numbers.add(event.member)
        found = [each for each in last_named.values() if typed == f"#{each.number}"] or [
            last_named[number] for number in sorted(numbers)
        ]
        if len(found) == 1:
            return found[0]
        if not found:
            raise Refusal("unknown_member", "No member has had that name or number.")
        choices = " or ".join(f"'#{each.number}' ({each.name})" for each in found)
        raise Refusal("unknown_member", f"That could be more than one member. Give {choices}.")

    async def erase_seat(self, table: str, seat: int) -> int | None:
        return await erase_seat(self._store, self._live, table, seat)

    async def erase_member(self, number: int) -> list[tuple[str, int]]:
        """From the club's own log. Returns each room and seat that they have had."""
        await read_rooms(self._store, self._live, results.rooms_of(await self._live.current()))
        club = await self._live.change(lambda club, _: members.erase(club, number))
        return [
            (room.table, seat)
            async for table in self._tables(club)
            for seat, owner in enumerate(club.owner(keys[-1]) for keys in table.keys)
            if number in (owner.number, owner.disowned_by)
            for room in table.result.rooms
        ]

    async def _tables(self, club: Club) -> AsyncIterator[Table]:
        for number in range(1, club.rounds_started + 1):
            for table in (await self._live.log.round(club, number)).tables:
                yield table
