"""What table services tell each other. A notice is a row in `jobs` that lasts a few seconds."""

import secrets
from collections.abc import Collection
from typing import Literal, NamedTuple, TypeAlias

from popejoan.durations import HOUR
from popejoan.store.sql import execute_all, inserting
from popejoan.store.store import Store

_KINDS = "kind IN ('arrived', 'holding')"
_POST = """INSERT INTO jobs (kind, subject, holder, since) {}
    ON CONFLICT (kind, subject) DO UPDATE SET holder = excluded.holder, since = excluded.since"""
# The clocks of two machines may differ, so a notice is left to its poster unless that has died.
_TAKE_DOWN = f"""DELETE FROM jobs
    WHERE {_KINDS} AND abs(since - $2) >= CASE holder WHEN $1 THEN $3 ELSE {HOUR} END"""

Kind: TypeAlias = Literal["arrived", "holding"]
"""The poster is ready for tables, or the proxy has sent it a socket for the table in `subject`."""


class Notice(NamedTuple):
    kind: Kind
    subject: str
    poster: str
    at: int


class Notices:
    def __init__(self, store: Store) -> None:
        self.poster = secrets.token_hex(8)
        self._store = store

    async def post(self, notices: Collection[tuple[Kind, str]], now: int) -> None:
        """Each replaces any other of its kind and subject. The order keeps posts from deadlock."""
        statements = inserting(_POST, [(*notice, self.poster, now) for notice in sorted(notices)])
        await self._store.transact(lambda execute: execute_all(execute, statements))

    async def read(self) -> set[Notice]:
        sql = f"SELECT kind, subject, holder, since FROM jobs WHERE {_KINDS}"
        rows = await self._store.query(sql)
        return {Notice(row["kind"], row["subject"], row["holder"], row["since"]) for row in rows}

    async def take_down(self, now: int, age: int) -> None:
        """This process's notices of that age or more, and any that a dead process left."""
        await self._store.write(_TAKE_DOWN, self.poster, now, age)
