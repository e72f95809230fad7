"""Reading a backup of format 1, which had no last line to show that it is whole."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

import msgspec

from popejoan.store.backup.file import CUT_SHORT, EMPTY, BadBackup, Row
from popejoan.store.mapper import DAMAGED
from popejoan.store.schema import RENAMED_FOLLOWERS


def upgraded(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows as today's schema has them. Raises `BadBackup` if some can be seen to be missing."""
    jobs = set[tuple[str, str, str]]()
    for row in _checked(rows):
        match row:
            case "club_backlog", (club, room, *_):
                jobs.add(("result", room, club))
            case "unreviewed", (room, club, _):
                jobs.add(("review", room, club))
            case "tracking", (follower, _) if follower in RENAMED_FOLLOWERS.values():
                # 0.2.0 backed this up during an upgrade, but not the jobs that go with it.
                pass
            case "tracking", (follower, place):
                yield "tracking", (RENAMED_FOLLOWERS.get(follower, follower), place)
            case _:
                yield row
    yield from (("jobs", job) for job in sorted(jobs))


def _checked(rows: Iterable[Row]) -> Iterator[Row]:
    """A backup that failed lacks its last rows, and earlier rows call for most of those."""
    found, awaited, club_of = set[str](), dict[str, str](), dict[str, str]()
    clubs, needs_feed = set[str](), False
    for row in rows:
        found.add(row[0])
        match row:
            case "tables", (table, kind, status, *_):
                awaited[table] = {"finished": "match_ended", "expired": "expired"}.get(status, "")
                if kind == "club":
                    clubs.add(table)
            case "stored_events", (table, n, topic, state):
                if awaited.get(table) in ("", topic):
                    del awaited[table]
                with suppress(*DAMAGED):
                    if n == 1 and "club" in (opened := msgspec.json.decode(state)):
                        # Each server that wrote this field also started the feed as it came up.
                        needs_feed, club_of[table] = True, opened["club"]
            case "club_rooms", (room, _):
                club_of.pop(room, None)
        yield row
    if not found:
        raise BadBackup(EMPTY)
    is_called_for = awaited or needs_feed or clubs or "feed" in found
    if (is_called_for and "feed_state" not in found) or clubs.intersection(club_of.values()):
        raise BadBackup(CUT_SHORT)
