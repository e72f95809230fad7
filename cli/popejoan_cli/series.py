"""A series: a room, its rematches, and the rooms that carried any of them on after a restore."""

from collections.abc import Sequence
from typing import NamedTuple

from popejoan.log.events import (
    CarriedOn,
    Entry,
    Rematched,
    Reseated,
    Said,
    TableOpened,
    erased_name,
)
from popejoan.log.names import is_same_name
from popejoan.rules import PlayerChanged, Seated
from popejoan.store import Store
from popejoan_cli.database import DamagedLog, reading
from popejoan_table.domain.fold import rebuild


class SeatRecord(NamedTuple):
    """What one room's log holds of the people who have had a seat."""

    table: str
    names: list[str]
    """Those that have not been erased."""
    lines: int
    keys: set[str]


class RoomLog:
    """The events of a room that say who was there, and where they came from or went."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.first = entries[0]
        assert isinstance(self.first.event, TableOpened)
        self.table, self.opened = self.first.table, self.first.event
        self.events = [entry.event for entry in entries]

    @classmethod
    async def read(cls, store: Store, table: str) -> "RoomLog | None":
        """Raises `DamagedLog`."""
        with reading(table):
            entries = await store.milestones(
                table, Said.type, Reseated.type, Rematched.type, CarriedOn.type
            )
        return cls(entries) if entries else None

    @property
    def people(self) -> list[tuple[int, str]]:
        """Each seat and name that a person has had."""
        arrivals = (each for each in self.events if isinstance(each, Seated | PlayerChanged))
        return list(dict.fromkeys((each.seat, each.name) for each in arrivals if not each.computer))

    @property
    def later_tables(self) -> list[str]:
        return [each.table for each in self.events if isinstance(each, Rematched | CarriedOn)]

    def record_of(self, seat: int) -> SeatRecord:
        names = [
            name for number, name in self.people if number == seat and name != erased_name(seat)
        ]
        said = (each for each in self.events if isinstance(each, Said))
        arrivals = (each for each in self.events if isinstance(each, Seated | Reseated))
        keys = {each.key for each in arrivals if each.seat == seat and each.key}
        return SeatRecord(
            self.table, names, sum(each.seat == seat and bool(each.text) for each in said), keys
        )


async def series_of(store: Store, start: RoomLog, damaged: list[DamagedLog]) -> list[RoomLog]:
    """From `start` outwards. A room that is deleted or `damaged` hides those beyond it."""
    rooms = [start]
    for room in rooms:
        known = {each.table for each in rooms}
        earlier = room.opened.continues
        has_earlier = any(room.table in each.later_tables for each in rooms)
        if rebuild([room.first]).is_rematch and not has_earlier:
            earlier = await store.rematched_as(room.table, room.first.at)
        for table in (*room.later_tables, earlier):
            try:
                if table and table not in known and (found := await RoomLog.read(store, table)):
                    rooms.append(found)
            except DamagedLog as error:
                damaged.append(error)
    return rooms


def same_person(series: Sequence[RoomLog], seat: int) -> list[SeatRecord]:
    """A person keeps their seat through a series, and either their key or their name."""
    first, *others = (room.record_of(seat) for room in series)
    theirs = [first]
    for record in theirs:
        for other in list(others):
            has_name = any(is_same_name(one, two) for one in record.names for two in other.names)
            if has_name or record.keys & other.keys:
                others.remove(other)
                theirs.append(other)
    return theirs
