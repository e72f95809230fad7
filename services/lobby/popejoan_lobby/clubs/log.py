"""A club's log in the store.

It stands beside the tables' logs, so it is backed up and restored with them, and the database
refuses a second writer. Its id is of another length, so no table's route can reach it.
"""

import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import msgspec
from eventsourcing.persistence import StoredEvent

from popejoan.durations import DAY
from popejoan.log.lifetimes import ROOM_LIFETIME
from popejoan.rules import Refusal
from popejoan.runtime import metrics
from popejoan.store import Conflict, Store
from popejoan.store.database import EVENT_COLUMNS, Execute, before_opening, row_of, values_of
from popejoan.store.mapper import EntryMapper
from popejoan.store.opening import first_entries, new_secret
from popejoan.store.rewriting import rewrite
from popejoan_lobby.clubs.domain import events, fold, rounds
from popejoan_lobby.clubs.domain.events import EVENT_TYPES, ClubEvent
from popejoan_lobby.clubs.domain.records import Round
from popejoan_lobby.clubs.domain.state import Club

UNPLAYED_CLUB_KEPT = 90 * DAY
ABANDONED_AFTER = 365 * DAY
"""From its last event. Only then does `--keep-days` begin to count for a club."""

SNAPSHOT_EVERY = 500
_SNAPSHOT_FORMAT = 1
"""Raise it with any change to `Club` or its fold. A snapshot of another format is made again."""
_ROWS_IN_A_STATEMENT = 200
_MAPPER = EntryMapper()

_FOUND = "INSERT INTO tables (id, kind, deadline, ended) VALUES ($1, 'club', $2, $3)"
_TOUCH = "UPDATE tables SET deadline = $2, ended = $3 WHERE id = $1 RETURNING id"
_SNAPSHOT = f"SELECT state FROM snapshots WHERE log = $1 AND format = {_SNAPSHOT_FORMAT}"
# Never an older one, which could bring back a name that has been erased.
_SAVE_SNAPSHOT = f"""INSERT INTO snapshots (log, n, format, state)
    SELECT id, $2, {_SNAPSHOT_FORMAT}, $3 FROM tables WHERE id = $1
    ON CONFLICT (log) DO UPDATE SET n = excluded.n, format = excluded.format, state = excluded.state
    WHERE snapshots.n <= excluded.n"""
_EVENTS = f"""SELECT {EVENT_COLUMNS} FROM stored_events
    WHERE originator_id = $1 AND originator_version >= $2 ORDER BY originator_version LIMIT $3"""


class Version(NamedTuple):
    club: Club
    at: int
    """The time of its last event. A log that has been restored may have another at that number."""


class Logged(NamedTuple):
    event: ClubEvent
    at: int


def new_club_id() -> str:
    return secrets.token_hex(10)


class ClubLog:
    def __init__(self, store: Store, club_id: str) -> None:
        self._store = store
        self._id = club_id

    async def found(self, founded: events.Founded, now: int) -> None:
        def work(execute: Execute) -> None:
            execute(_FOUND, self._id, now + UNPLAYED_CLUB_KEPT, now + ABANDONED_AFTER)
            _insert(execute, [self._row(1, founded, now)])

        await self._store.transact(work)

    async def latest(self, known: Version | None) -> Version:
        """Reads only what follows `known`, or else the last snapshot."""
        start = known or await self._snapshot()
        version = start and await self._read_on(start)
        if version is None:
            if not (first := await self._read(1, 1)):
                raise Refusal("unknown_club", "There is no such club.")
            assert isinstance(first[0].event, events.Founded)
            start = Version(fold.begin(self._id, first[0].event), first[0].at)
            version = await self._read_on(start) or start
        if start and version.club.head - start.club.head > SNAPSHOT_EVERY:
            await self._store.transact(partial(_save_snapshot, version=version))
        return version

    async def append(self, added: Sequence[ClubEvent], after: Version) -> None:
        """`after` includes the events. A round's rooms are opened with it, all or none.

        Raises `Conflict` if the log has moved on.
        """
        club, now = after
        before = club.head - len(added)
        erasures = [event for event in added if isinstance(event, events.Erased)]
        started = [event.round for event in added if isinstance(event, events.RoundStarted)]
        tables = [table for round_ in started for table in round_.tables]
        rooms = [first_entries(*rounds.room_for(club, each, new_secret()), now) for each in tables]
        rows = [self._row(n, event, now) for n, event in enumerate(added, before + 1)]
        rows += [_MAPPER.to_stored_event(entry) for room in rooms for entry in room]
        deadline = None if club.has_results else now + UNPLAYED_CLUB_KEPT

        def work(execute: Execute) -> None:
            if not execute(_TOUCH, self._id, deadline, now + ABANDONED_AFTER):
                raise Conflict
            for room in rooms:
                for sql, values in before_opening(room[0], "room", now + ROOM_LIFETIME):
                    execute(sql, *values)
            _insert(execute, rows)
            for erased in erasures:
                rewrite(execute, self._id, partial(without_name, msgspec.structs.asdict(erased)))
            if erasures or before // SNAPSHOT_EVERY != club.head // SNAPSHOT_EVERY:
                _save_snapshot(execute, after)

        await self._store.transact(work)
        metrics.ROOMS_OPENED.inc(len(rooms))

    async def round(self, club: Club, number: int) -> Round:
        if number in club.rounds:
            return club.rounds[number]
        if number in club.closed_at:
            for event, _ in await self._read(club.closed_at[number], 1):
                if isinstance(event, events.RoundClosed):
                    return event.round
        raise Refusal("unknown_round", f"The club has no round {number}.")

    async def events(self, club: Club) -> AsyncIterator[ClubEvent]:
        """All that led to this state."""
        for first in range(1, club.head + 1, SNAPSHOT_EVERY):
            for event, _ in await self._read(first, SNAPSHOT_EVERY):
                yield event

    async def _snapshot(self) -> Version | None:
        for row in await self._store.query(_SNAPSHOT, self._id):
            with suppress(msgspec.DecodeError):
                return msgspec.json.decode(row["state"], type=Version)
        return None

    async def _read_on(self, version: Version) -> Version | None:
        """None if the log no longer has the event that `version` ends with."""
        while True:
            page = await self._read(version.club.head, SNAPSHOT_EVERY)
            if not page or page[0].at != version.at:
                return None
            for event, at in page[1:]:
                version = Version(fold.evolve(version.club, event, at), at)
            if len(page) < SNAPSHOT_EVERY:
                return version

    async def _read(self, first: int, limit: int) -> list[Logged]:
        return list(map(_logged, await self._store.query(_EVENTS, self._id, first, limit)))

    def _row(self, n: int, event: ClubEvent, at: int) -> StoredEvent:
        state = msgspec.json.encode(msgspec.structs.asdict(event) | {"at": at})
        return StoredEvent(self._id, n, event.type, state)


def _logged(row: Any) -> Logged:
    if row["topic"] not in EVENT_TYPES:
        raise Refusal("newer_table", "This club needs a later release of popejoan.")
    fields = msgspec.json.decode(row["state"])
    return Logged(msgspec.convert(fields, EVENT_TYPES[row["topic"]]), fields["at"])


def _insert(execute: Execute, rows: Sequence[StoredEvent]) -> None:
    for start in range(0, len(rows), _ROWS_IN_A_STATEMENT):
        listed, values = values_of(list(map(row_of, rows[start : start + _ROWS_IN_A_STATEMENT])))
        execute(f"INSERT INTO stored_events ({EVENT_COLUMNS}) {listed}", *values)


def _save_snapshot(execute: Execute, version: Version) -> None:
    state = msgspec.json.encode(version).decode()
    execute(_SAVE_SNAPSHOT, version.club.id, version.club.head, state)


def without_name(erased: dict[str, Any], _: str, fields: dict[str, Any]) -> dict[str, Any]:
    is_theirs = fields.get("member") == erased["member"] and "name" in fields
    return {"name": erased["name"]} if is_theirs else {}
