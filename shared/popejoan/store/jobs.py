"""The queue of work to do later. Any process may take a job, and holds it for a time.

A lease only saves repeated work: every job is safe to do twice.
"""

import secrets
from typing import Literal, NamedTuple

from popejoan.durations import SECOND
from popejoan.store.sql import Statement, inserting
from popejoan.store.store import Store

# A job that was put off at a time still to come was put off by a clock that has since gone back.
_IS_FREE = f"(jobs.free_at <= $2 OR jobs.since > $2 + {5 * SECOND})"
# A job that is added again starts afresh, so that whoever holds it does not cross it off.
_ADD = """INSERT INTO jobs (kind, subject, club, since, free_at) {}
    ON CONFLICT (kind, subject) DO UPDATE SET holder = '', free_at = excluded.free_at"""
_FREE = f"""SELECT subject, club, free_at FROM jobs WHERE kind = $1 AND {_IS_FREE}
    ORDER BY count(*) OVER (PARTITION BY club), free_at LIMIT 200"""
_HOLD = "SET holder = $3, since = $2, free_at = $5"
_MAY_HOLD = f"jobs.kind = $1 AND jobs.subject = $4 AND (jobs.holder = $3 OR {_IS_FREE})"
_TAKE = f"UPDATE jobs {_HOLD} WHERE {_MAY_HOLD} RETURNING subject"
_ADD_AND_TAKE = f"""INSERT INTO jobs (kind, since, holder, subject, free_at)
    VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (kind, subject) DO UPDATE {_HOLD} WHERE {_MAY_HOLD} RETURNING subject"""
_DONE = "DELETE FROM jobs WHERE kind = $1 AND subject = $2 AND holder = $3"


class Job(NamedTuple):
    subject: str
    club: str
    free_at: int


class Jobs:
    """One process's side of the jobs of one kind."""

    def __init__(self, store: Store, kind: Literal["review", "result", "follow"]) -> None:
        self._store, self._kind = store, kind
        self._holder = secrets.token_hex(8)

    def adding(self, club_of: dict[str, str], now: int) -> list[Statement]:
        """A job for each of these rooms, to commit with whatever made it necessary."""
        return inserting(_ADD, [(self._kind, *each, now, now) for each in sorted(club_of.items())])

    async def free(self, now: int) -> list[Job]:
        """Those that nobody holds. The clubs with the fewest come first."""
        rows = await self._store.query(_FREE, self._kind, now)
        return [Job(row["subject"], row["club"], row["free_at"]) for row in rows]

    async def hold(self, subject: str, now: int, wait: int, *, add: bool = False) -> bool:
        """Take a job, or keep it, for the time `wait`. False if another process holds it."""
        values = (self._kind, now, self._holder, subject, now + wait)
        return bool(await self._store.write(_ADD_AND_TAKE if add else _TAKE, *values))

    async def finish(self, subject: str) -> None:
        await self._store.write(_DONE, self._kind, subject, self._holder)
