"""Erasing names, chat and titles from stored logs, and deleting logs, so that they stay gone.

An erasure is the one thing that changes a stored event. It is also kept as a fact of its own, with
no name in it, which outlives its log and is applied to whatever `popejoan restore` brings back.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import msgspec
from eventsourcing.persistence import StoredEvent

from popejoan.event import Event
from popejoan.log.events import EarlierChatErased, Entry, Restored
from popejoan.store import packing
from popejoan.store.mapper import DAMAGED, TABLE_EVENTS
from popejoan.store.sql import EVENT_COLUMNS, Execute, execute_all, inserting
from popejoan.store.store import Store

Fields: TypeAlias = dict[str, Any]

DELETED = "deleted"


class Erasure(NamedTuple):
    log: str
    topic: str
    state: str
    """With `topic`, the event that says what was erased. A deletion has none."""
    until: int
    """It covers the events up to this time. Its person may give their name again later."""
    keys: str = ""
    """The hashes of its people's keys, with spaces between. A backup may have those people in other
    rooms or under other numbers, and someone else in their place."""


def _seat(erased: Fields, topic: str, fields: Fields) -> Fields:
    if fields.get("seat") != erased["seat"] or fields.get("computer"):
        return {}
    renamed, unsaid = {"name": erased["name"]}, {"text": ""}
    of_chat = {"said": unsaid, "said_earlier": renamed | unsaid}
    return {"seated": renamed, "player_changed": renamed, **of_chat}.get(topic, {})


def _earlier_chat(erased: Fields, topic: str, fields: Fields) -> Fields:
    return _seat(erased, topic, fields) if topic == "said_earlier" else {}


def _title(_: Fields, topic: str, fields: Fields) -> Fields:
    return {"title": ""} if topic == "opened" and fields.get("title") else {}


def _member(erased: Fields, _: str, fields: Fields) -> Fields:
    is_theirs = fields.get("member") == erased["member"] and "name" in fields
    return {"name": erased["name"]} if is_theirs else {}


def _club_title(erased: Fields, topic: str, fields: Fields) -> Fields:
    if topic == "season_started":
        return {"title": ""}
    is_founding = topic == "club_founded"
    return {"settings": fields["settings"] | {"title": erased["title"]}} if is_founding else {}


_CHANGES: dict[str, Callable[[Fields, str, Fields], Fields]] = {
    "erased": _seat,
    "earlier_chat_erased": _earlier_chat,
    "title_erased": _title,
    "member_erased": _member,
    "club_title_erased": _club_title,
}
"""By an erasure's topic: from its fields, and an event's topic and fields, to those that change."""

MAY_HOLD_ERASURES = f"""SELECT {EVENT_COLUMNS} FROM stored_events
                        WHERE topic IN {(*_CHANGES, packing.PACKED)}"""
_KEEP = "INSERT INTO erasures (log, topic, state, until, keys) {} ON CONFLICT DO NOTHING"
_APPEND = f"""INSERT INTO stored_events ({EVENT_COLUMNS})
    SELECT $1, max(originator_version) + 1, $2, $3 FROM stored_events WHERE originator_id = $1
    ON CONFLICT DO NOTHING RETURNING originator_version"""
_TOPIC = "SELECT topic FROM stored_events WHERE originator_id = $1 AND originator_version = $2"


async def erase(store: Store, log: str, event: Event, now: int) -> bool:
    """Add an erasure's event to a log, and change the earlier ones. False if there is no such log.

    A process that holds the table or the club finds its log longer, and so reads it again.
    """
    return await store.transact(partial(_erase, log=log, event=event, now=now))


async def delete(store: Store, log: str, now: int) -> bool:
    """Delete a table or a club. False if there was none."""

    def work(execute: Execute) -> bool:
        if not execute(packing.LOCK_LOG, log):
            return False
        erasures = [*found_in(packing.rows_after(execute, log, 0, None))]
        execute_all(execute, inserting(_KEEP, [*erasures, Erasure(log, DELETED, "", now)]))
        execute("DELETE FROM tables WHERE id = $1", log)
        return True

    return await store.transact(work)


async def is_deleted(store: Store, log: str) -> bool:
    """By the host. Another tool's restore may have brought it back since."""
    sql = f"""SELECT log FROM erasures WHERE log = $1 AND topic = '{DELETED}'
              AND NOT EXISTS (SELECT 1 FROM tables WHERE id = $1)"""
    return bool(await store.query(sql, log))


def found_in(rows: Iterable[StoredEvent]) -> Iterator[Erasure]:
    """Schema 5 kept an erasure in its log alone, so logs are searched before they are removed.

    Such an erasure covers events of any time, since its own may be from a clock that was behind.
    """
    for row in rows:
        with suppress(*DAMAGED):
            for event in packing.unpacked([row], _CHANGES):
                if event.topic in _CHANGES:
                    log = str(event.originator_id)
                    yield Erasure(log, event.topic, event.state.decode(), packing.ALL)


def after_erasure(event: StoredEvent, erasure: Erasure) -> StoredEvent:
    """Fields that this release does not know are kept."""
    fields = msgspec.json.decode(event.state)
    changes = _CHANGES[erasure.topic](msgspec.json.decode(erasure.state), event.topic, fields)
    if not changes or fields["at"] > erasure.until:
        return event
    state = msgspec.json.encode(fields | changes)
    return StoredEvent(event.originator_id, event.originator_version, event.topic, state)


def _erase(execute: Execute, log: str, event: Event, now: int) -> bool:
    if not execute(packing.LOCK_LOG, log):
        return False
    # The event comes first, since it holds up the log's own commits until the rest is done.
    added = _append(execute, Entry(log, 0, now, event))
    if execute(_TOPIC, log, added.originator_version - 1)[0]["topic"] == Restored.type:
        # A room counts as restored only while `restored` is its last event.
        _append(execute, Entry(log, 0, now, Restored()))
    erasure = Erasure(log, added.topic, added.state.decode(), packing.ALL)
    whose = {name: getattr(event, name) for name in ("seat", "member") if hasattr(event, name)}
    keys = set() if whose else {log}  # A title goes from its own log, and from those that follow.
    is_quoted = isinstance(event, EarlierChatErased)  # The seat's keys here are someone else's.
    after, latest = 0, now  # A server's clock may be ahead of this one.
    while rows := packing.rows_after(execute, log, after, packing.EVENTS_IN_A_ROW):
        for row in rows:
            events = list(packing.unpacked([row]))
            for fields in (msgspec.json.decode(each.state) for each in events):
                latest = max(latest, fields["at"])
                if fields.get("key") and whose.items() <= fields.items() and not is_quoted:
                    keys.add(fields["key"])
            if (changed := [after_erasure(each, erasure) for each in events]) != events:
                is_packed = row.topic == packing.PACKED
                packing.update(execute, packing.packed(changed) if is_packed else changed[0])
        after = rows[-1].originator_version
    execute("DELETE FROM snapshots WHERE log = $1", log)
    kept = erasure._replace(until=latest, keys=" ".join(sorted(keys)))
    execute_all(execute, inserting(_KEEP, [kept]))
    return True


def _append(execute: Execute, entry: Entry[Event]) -> StoredEvent:
    row = TABLE_EVENTS.to_stored_event(entry)
    while not (added := execute(_APPEND, entry.table, row.topic, row.state)):
        pass  # The log's own commit took that number.
    return StoredEvent(entry.table, added[0]["originator_version"], row.topic, row.state)
