"""The list of rooms: a projection of the feed, which can be built again from the logs."""

import logging
import unicodedata
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from functools import partial, reduce
from typing import Any

import msgspec
from msgspec.structs import replace

from popejoan.feed.follower import Follower
from popejoan.feed.items import Item
from popejoan.feed.rooms import Room, evolve
from popejoan.feed.stream import LOCK, Feed
from popejoan.protocol.tables import Status
from popejoan.rules import Refusal
from popejoan.store.database import Execute, Statement, marks, values_of
from popejoan.store.mapper import DAMAGED

log = logging.getLogger(__name__)

_ROOMS_IN_A_PAGE = 500
_ROOMS_BUILT_AT_A_TIME = 50

_ROOMS = msgspec.json.Decoder(Room)
_UNLISTED = """FROM tables WHERE kind = 'room' AND id > $1
               AND NOT EXISTS (SELECT 1 FROM listing WHERE table_id = id)"""
# A rebuild runs beside the follower, and must not put back an older state or a deleted room.
_SAVE = """INSERT INTO listing (table_id, n, opened_at, status, names, room) {rows}
    ON CONFLICT (table_id) DO UPDATE
    SET n = excluded.n, status = excluded.status, names = excluded.names, room = excluded.room
    WHERE listing.n <= excluded.n"""
# Cards and deals are not in the feed, so an unfinished room's latest are read from its log.
_LATEST = """CASE WHEN status = 'playing' THEN (
    SELECT state FROM stored_events WHERE originator_id = table_id AND topic IN ({topics})
    ORDER BY originator_version DESC LIMIT 1
) END"""
_PAGE = f"""SELECT room, opened_at, table_id,
        {_LATEST.format(topics="'dressed'")} AS deal,
        {_LATEST.format(topics="'dressed', 'played'")} AS card
    FROM listing WHERE (opened_at, table_id) < ($1, $2)
        AND status LIKE $3 AND names LIKE $4 ESCAPE '!'
    ORDER BY opened_at DESC, table_id DESC LIMIT {_ROOMS_IN_A_PAGE}"""


class Listing:
    def __init__(self, feed: Feed) -> None:
        self._store = feed.store
        # With no lease, so that a command need not wait for a server's next turn.
        self.catch_up = Follower(feed, "listing", self._fold, leased=False).catch_up

    async def rooms(
        self, status: Status | None = None, name: str = ""
    ) -> AsyncIterator[list[Room]]:
        """In pages, newest first. `name` is part of some person's name."""
        literal = _searchable(name).translate({ord(each): f"!{each}" for each in "!%_"})
        before = (2**63 - 1, "")
        while rows := await self._store.query(_PAGE, *before, status or "%", f"%{literal}%"):
            yield [_with_latest(row) for row in rows]
            before = (rows[-1]["opened_at"], rows[-1]["table_id"])

    async def clear(self) -> None:
        # By the ids' first hex digit, so that no statement holds SQLite for long.
        for digit in "123456789abcdef":
            await self._store.write("DELETE FROM listing WHERE table_id < $1", digit)
        await self._store.write("DELETE FROM listing")

    async def listed(self) -> int:
        return int((await self._store.query("SELECT count(*) AS rooms FROM listing"))[0]["rooms"])

    async def unlisted(self) -> int:
        """How many rooms `build` has to do. After an upgrade or a restore, that is all."""
        [row] = await self._store.query(f"SELECT count(*) AS rooms {_UNLISTED}", "")
        return int(row["rooms"])

    async def build(self) -> AsyncIterator[int]:
        """List the rooms that are missing, from their logs. Yields how many more are done."""
        sql, after = f"SELECT id {_UNLISTED} ORDER BY id LIMIT {_ROOMS_BUILT_AT_A_TIME}", ""
        while tables := [row["id"] for row in await self._store.query(sql, after)]:
            rooms = [room for table in tables if (room := await self._from_log(table))]
            if rooms:
                await self._store.transact(partial(_save_unless_deleted, rooms=rooms))
            after = tables[-1]
            yield len(tables)

    async def _fold(self, items: Sequence[Item]) -> list[Statement]:
        tables = list({item.table for item in items})
        sql = f"SELECT table_id, room FROM listing WHERE table_id IN ({marks(len(tables))})"
        rooms: dict[str, Room | None] = {}
        for row in await self._store.query(sql, *tables):
            with suppress(msgspec.DecodeError):  # Then it is made again, as if it were unlisted.
                rooms[row["table_id"]] = _ROOMS.decode(row["room"])
        for item in items:
            rooms[item.table] = await self._after(item, rooms)
        return _saving([room for room in rooms.values() if room]) + [
            ("DELETE FROM listing WHERE table_id = $1", [table])
            for table, room in rooms.items()
            if room is None
        ]

    async def _after(self, item: Item, rooms: dict[str, Room | None]) -> Room | None:
        """None for a room that is deleted or damaged."""
        if item.entry is None:
            return None
        if item.table in rooms or item.n == 1:
            with suppress(*DAMAGED):
                return evolve(rooms.get(item.table), item.entry)
        return await self._from_log(item.table)

    async def _from_log(self, table: str) -> Room | None:
        try:
            return reduce(evolve, await self._store.milestones(table), None)
        except DAMAGED:
            log.exception("Could not list a damaged room.", extra={"table": table})
            return None


def _save_unless_deleted(execute: Execute, rooms: list[Room]) -> None:
    execute(LOCK)  # So that the follower hears of any later deletion only after this commit.
    sql = f"SELECT id FROM tables WHERE id IN ({marks(len(rooms))})"
    existing = {row["id"] for row in execute(sql, *(room.table for room in rooms))}
    for sql, values in _saving([room for room in rooms if room.table in existing]):
        execute(sql, *values)


def _saving(rooms: list[Room]) -> list[Statement]:
    # In one order everywhere, so that two transactions cannot deadlock.
    listed, values = values_of(sorted(map(_row, rooms)))
    return [(_SAVE.format(rows=listed), values)] if rooms else []


def _row(room: Room) -> tuple[str, int, int, str, str, str]:
    players = (*room.players, *room.former_players)
    people = (each.name for each in players if each and not each.computer)
    names, encoded = "\n".join(map(_searchable, people)), msgspec.json.encode(room).decode()
    return room.table, room.n, room.opened_at, room.status, names, encoded


def _searchable(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _with_latest(row: Any) -> Room:
    try:
        room = _ROOMS.decode(row["room"])
    except msgspec.DecodeError:
        raise Refusal("damaged", "The list of rooms is damaged. Run `popejoan rebuild`.") from None
    if row["deal"] is not None:
        with suppress(*DAMAGED):
            deal, card = map(msgspec.json.decode, (row["deal"], row["card"]))
            room = replace(
                room, hand=deal["hand"], last_activity=max(room.last_activity, card["at"])
            )
    return room
