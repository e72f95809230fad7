"""The list of rooms: a projection of the feed, which can be built again from the logs."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from functools import reduce
from typing import Any

import msgspec
from msgspec.structs import replace

from popejoan.feed.follower import Follower
from popejoan.feed.items import Item
from popejoan.feed.rooms import Room, evolve
from popejoan.feed.stream import Feed
from popejoan.log.names import searchable
from popejoan.protocol.tables import Status
from popejoan.refusals import NewerTable, Refusal
from popejoan.store.listing import Listed, ListingRows, changing
from popejoan.store.mapper import DAMAGED
from popejoan.store.sql import Statement

log = logging.getLogger(__name__)

_ROOMS = msgspec.json.Decoder(Room)


class Listing:
    def __init__(self, feed: Feed) -> None:
        self._store = feed.store
        self.rows = ListingRows(feed.store)
        self.newer: set[str] = set()
        self.damaged: set[str] = set()
        """The rooms that have been left out, as a later release's or as damaged."""
        # It takes no lease, so that a command need not wait for a server's next turn.
        self.catch_up = Follower(feed, "listing", self._fold, leased=False).catch_up

    async def rooms(
        self, status: Status | None = None, name: str = ""
    ) -> AsyncIterator[list[Room]]:
        """In pages, newest first. `name` is part of some person's name."""
        part = searchable(name)
        async for rows in self.rows.pages(status, part):
            rooms = [_with_latest(row) for row in rows]
            if part:
                rooms = [room for room in rooms if any(part in each for each in _names_in(room))]
            if rooms:
                yield rooms

    async def build(self) -> AsyncIterator[int]:
        """List the rooms that are missing, from their logs. Yields how many more are done."""
        after = ""
        while tables := await self.rows.unlisted(after):
            rooms = [await self._from_log(table) for table in tables]
            await self.rows.save_unless_deleted([_listed(room) for room in rooms if room])
            after = tables[-1]
            yield len(tables)

    async def _fold(self, items: Sequence[Item]) -> list[Statement]:
        rooms: dict[str, Room | None] = {}
        for table, encoded in (await self.rows.rooms({item.table for item in items})).items():
            with suppress(msgspec.DecodeError):  # Then it is made again, as if it were unlisted.
                rooms[table] = _ROOMS.decode(encoded)
        for item in items:
            rooms[item.table] = await self._after(item, rooms)
        deleted = [table for table, room in rooms.items() if room is None]
        return changing([_listed(room) for room in rooms.values() if room], deleted)

    async def _after(self, item: Item, rooms: dict[str, Room | None]) -> Room | None:
        """None for a room that is deleted or cannot be read."""
        if item.entry is None:
            return None
        if item.table in rooms or item.n == 1:
            with suppress(NewerTable, *DAMAGED):
                return evolve(rooms.get(item.table), item.entry)
        return await self._from_log(item.table)

    async def _from_log(self, table: str) -> Room | None:
        try:
            return reduce(evolve, await self._store.milestones(table), None)
        except NewerTable:
            self.newer.add(table)
        except DAMAGED:
            self.damaged.add(table)
            log.exception("Could not list a damaged room.", extra={"table": table})
        return None


def _names_in(room: Room) -> list[str]:
    players = (*room.players, *room.former_players)
    return [searchable(each.name) for each in players if each and not each.computer]


def _listed(room: Room) -> Listed:
    encoded = msgspec.json.encode(room).decode()
    return Listed(room.table, room.n, room.opened_at, room.status, _names_in(room), encoded)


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
