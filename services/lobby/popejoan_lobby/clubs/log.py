"""A club's log in the store.

It stands beside the tables' logs, so it is backed up and restored with them, and the database
refuses a second writer. Its id is of another length, so no table's route can reach it.
"""

import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from popejoan.durations import DAY
from popejoan.log.events import Entry
from popejoan.refusals import Refusal
from popejoan.runtime.errors import Unavailable
from popejoan.store import Store, clubs
from popejoan.store.jobs import Jobs
from popejoan.store.mapper import EntryMapper
from popejoan.store.opening import first_entries, new_secret
from popejoan.store.reading import LogChanged, Reader
from popejoan_lobby.clubs.domain import events, fold, rounds, seat_changes
from popejoan_lobby.clubs.domain.events import EVENT_TYPES, ClubEvent
from popejoan_lobby.clubs.domain.records import Round
from popejoan_lobby.clubs.domain.state import Club

UNPLAYED_CLUB_KEPT = 90 * DAY
ABANDONED_AFTER = 365 * DAY
"""From its last event. Only then does `--keep-days` begin to count for a club."""

SNAPSHOT_EVERY = 500
_SNAPSHOT_FORMAT = 5
"""Raise it with any change to `Club` or its fold. A snapshot of another format is made again."""
_CLUB_EVENTS = EntryMapper(EVENT_TYPES)


class Version(NamedTuple):
    club: Club
    at: int
    """The time of its last event. A log that has been restored may have another at that number."""


def new_club_id() -> str:
    return secrets.token_hex(10)


class ClubLog:
    def __init__(self, store: Store, club_id: str) -> None:
        self._store = store
        self._id = club_id

    async def found(self, founded: events.Founded, now: int) -> None:
        await self.append([founded], Version(fold.begin(self._id, founded), now))

    async def latest(self, known: Version | None) -> Version:
        """Reads only what follows `known`, or else the last snapshot."""
        start = known or await self._snapshot()
        try:
            version = await self._read_on(start)
        except LogChanged:
            start, version = None, await self._read_on(None)
        if version.club.head - (start.club.head if start else 0) > SNAPSHOT_EVERY:
            await self._save_snapshot(version)
        return version

    async def append(self, added: Sequence[ClubEvent], after: Version) -> None:
        """`after` includes the events. A round's rooms are opened with it, all or none.

        Raises `Conflict` if the log has moved on.
        """
        club, now = after
        before = club.head - len(added)
        entries: list[Entry[Any]] = [
            Entry(self._id, n, now, event) for n, event in enumerate(added, before + 1)
        ]
        for started in (event.round for event in added if isinstance(event, events.RoundStarted)):
            for number, table in enumerate(started.tables, 1):
                entries += first_entries(*rounds.room_for(club, number, table, new_secret()), now)
        deadline = None if club.has_results else now + UNPLAYED_CLUB_KEPT
        keeping = clubs.keeping(entries[0], deadline, now + ABANDONED_AFTER)
        # A request changes these rooms' seats next. If it fails or is killed, their jobs do it.
        rooms = seat_changes.rooms_affected(club, added)
        jobs = Jobs(self._store, "result").adding(dict.fromkeys(rooms, self._id), now)
        await self._store.commit(entries, [keeping, *jobs])
        if before // SNAPSHOT_EVERY != club.head // SNAPSHOT_EVERY:
            await self._save_snapshot(after)

    async def round(self, club: Club, number: int) -> Round:
        if number in club.rounds:
            return club.rounds[number]
        if n := club.closed_at.get(number):
            for entry in await self._store.read_as(_CLUB_EVENTS, self._id, n - 1, 1):
                if isinstance(entry.event, events.RoundClosed | events.RoundReviewed):
                    return entry.event.round
        raise Refusal("unknown_round", f"The club has no round {number}.")

    async def entries(self, after: Version | None = None) -> AsyncIterator[Entry[ClubEvent]]:
        place = (after.club.head, after.at) if after else (0, None)
        reader = Reader(self._store, _CLUB_EVENTS, self._id, *place)
        while not reader.at_end:
            for entry in await reader.next_page():
                yield entry

    async def _read_on(self, version: Version | None) -> Version:
        async for entry in self.entries(version):
            if version:
                version = Version(fold.evolve(version.club, entry.event, entry.at), entry.at)
            elif isinstance(entry.event, events.Founded):
                version = Version(fold.begin(self._id, entry.event), entry.at)
        if version is None:
            raise Refusal("unknown_club")
        return version

    async def _snapshot(self) -> Version | None:
        if state := await clubs.snapshot_of(self._store, self._id, _SNAPSHOT_FORMAT):
            with suppress(msgspec.DecodeError):
                return msgspec.json.decode(state, type=Version)
        return None

    async def _save_snapshot(self, version: Version) -> None:
        state = msgspec.json.encode(version).decode()
        with suppress(Unavailable):  # It only saves time, and the next load tries again.
            await clubs.save_snapshot(
                self._store, self._id, version.club.head, _SNAPSHOT_FORMAT, state
            )
