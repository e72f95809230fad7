"""The contents of an export's files: whole logs, or a row for each seat in each hand."""

from collections.abc import Sequence
from contextlib import suppress

import click

from popejoan.audit.signing import HostKey, signed_log
from popejoan.log.events import TableOpened
from popejoan.log.views import log_as_json_lines
from popejoan.refusals import Refusal
from popejoan.spreadsheet import CSV_START, Cell, csv_lines, xlsx
from popejoan.store import Store
from popejoan.store.mapper import DAMAGED
from popejoan_cli.hand_rows import HEADER, NEEDED_TYPES, hand_rows
from popejoan_lobby.clubs.hosting import HostedClub

_WORKBOOK_ROWS = 200_000
"""A workbook is built in memory."""


class Logs:
    def __init__(self, store: Store, key: HostKey | None) -> None:
        self._store, self._key = store, key
        self.parts: list[bytes] = []

    async def add(self, table: str) -> bool:
        """False if there is no such table."""
        if entries := await self._store.read(table):
            key = self._key
            self.parts.append(signed_log(entries, key) if key else log_as_json_lines(entries))
        return bool(entries)

    def take(self, *, is_last: bool) -> bytes:
        """The next part of a file. After its last, another file begins."""
        parts, self.parts = self.parts, []
        return b"".join(parts)


class Rows:
    def __init__(self, store: Store, format_: str) -> None:
        self._store, self._format = store, format_
        self._rows: list[Sequence[Cell]] = [HEADER]
        self._rounds: dict[str, dict[str, int]] = {}
        """By club, the round of each of its rooms."""

    async def add(self, table: str) -> bool:
        if entries := await self._store.milestones(table, *NEEDED_TYPES):
            opened = entries[0].event
            assert isinstance(opened, TableOpened)
            self._rows += list(hand_rows(entries, await self._round_of(opened)))
        if self._format == "xlsx" and len(self._rows) > _WORKBOOK_ROWS:
            raise click.ClickException(
                f"A workbook may have {_WORKBOOK_ROWS:,} rows. Take a shorter range, or CSV."
            )
        return bool(entries)

    def take(self, *, is_last: bool) -> bytes:
        if self._format == "xlsx" and not is_last:
            return b""
        rows, self._rows = self._rows, [HEADER] if is_last else []
        if self._format == "xlsx":
            return xlsx({"Hands": rows})
        return (CSV_START if rows[:1] == [HEADER] else b"") + csv_lines(rows)

    async def _round_of(self, opened: TableOpened) -> int | None:
        if not opened.club:
            return None
        if opened.club not in self._rounds:
            club, self._rounds[opened.club] = HostedClub(self._store, opened.club), {}
            with suppress(Refusal, *DAMAGED):  # The room may have outlived its club.
                self._rounds[club.id] = await club.rounds_by_room()
        return self._rounds[opened.club].get(opened.table)
