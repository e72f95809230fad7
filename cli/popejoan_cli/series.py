"""A series: a room, its rematches, and the rooms that carried any of them on after a restore."""

from collections.abc import Sequence
from typing import NamedTuple

from popejoan.log.events import (
    CarriedOn,
    EarlierChatErased,
    Entry,
    Erased,
    Rematched,
    Reseated,
    Said,
    SaidEarlier,
    TableOpened,
    erased_name,
)
from popejoan.log.names import is_same_name
from popejoan.rules import PlayerChanged, Seated
from popejoan.store import Store
from popejoan_cli.database import UnreadLog, reading
from popejoan_table.domain.fold import rebuild


class SeatRecord(NamedTuple):
    """What one room's log holds of the people who have had a seat."""

    table: str
    names: list[str]
    """Those that have not been erased."""
    lines: int
    keys: set[str]
    quoted: list[str]
    """The names on the seat's lines that were carried here from an earlier room."""

    @property
    def is_erased(self) -> bool:
        return not (self.names or self.lines or self.quoted)

    def erasure(self, seat: int) -> Erased | EarlierChatErased:
        """Someone else may have the seat in a room that only quotes the person."""
        return (Erased if self.keys else EarlierChatErased)(seat, erased_name(seat))


class RoomLog:
    """The events of a room that say who was there, and where they came from or went."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.first = entries[0]
        assert isinstance(self.first.event, TableOpened)
        self.table, self.opened = self.first.table, self.first.event
        self.events = [entry.event for entry in entries]

    @classmethod
    async def read(cls, store: Store, table: str) -> "RoomLog | None":
        """Raises `UnreadLog`."""
        with reading(table):
            entries = await store.milestones(
                table, Said.type, SaidEarlier.type, Reseated.type, Rematched.type, CarriedOn.type
            )
        return cls(entries) if entries else None

    @property
    def people(self) -> list[tuple[int, str]]:
        """Each seat and name that a person has had, or that a line of carried chat bears."""
        named = (
            each
            for each in self.events
            if isinstance(each, SaidEarlier)
            or (isinstance(each, Seated | PlayerChanged) and not each.computer)
        )
        return list(dict.fromkeys((each.seat, each.name) for each in named))

    @property
    def later_tables(self) -> list[str]:
        return [each.table for each in self.events if isinstance(each, Rematched | CarriedOn)]

    def record_of(self, seat: int) -> SeatRecord:
        arrivals = [each for each in self.events if isinstance(each, Seated | PlayerChanged)]
        own = (each.name for each in arrivals if each.seat == seat and not each.computer)
        names = [name for name in dict.fromkeys(own) if name != erased_name(seat)]
        said = (each for each in self.events if isinstance(each, Said) and each.seat == seat)
        carried = (each for each in self.events if isinstance(each, SaidEarlier) and each.text)
        quoted = list(dict.fromkeys(each.name for each in carried if each.seat == seat))
        holders = (each for each in self.events if isinstance(each, Seated | Reseated))
        keys = {each.key for each in holders if each.seat == seat and each.key}
        return SeatRecord(self.table, names, sum(bool(each.text) for each in said), keys, quoted)


async def series_of(store: Store, start: RoomLog, damaged: list[UnreadLog]) -> list[RoomLog]:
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
            except UnreadLog as error:
                damaged.append(error)
    return rooms


def same_person(series: Sequence[RoomLog], seat: int) -> list[SeatRecord]:
    """A person keeps their seat through a series, and either their key or their name."""
    first, *others = (room.record_of(seat) for room in series)
    theirs = [first if first.keys else first._replace(names=first.quoted)]
    for record in theirs:
        for other in list(others):
            if _share_a_name(record.names, other.names) or record.keys & other.keys:
                others.remove(other)
                theirs.append(other)
    names = [name for record in theirs for name in record.names]
    quoting = (other for other in others if _share_a_name(names, other.quoted))
    return [*theirs, *(SeatRecord(each.table, [], 0, set(), each.quoted) for each in quoting)]


def _share_a_name(these: Sequence[str], those: Sequence[str]) -> bool:
    return any(is_same_name(one, other) for one in these for other in those)
