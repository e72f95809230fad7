"""`popejoan export`."""

import asyncio
import sys
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from pathlib import Path

import click

from popejoan.audit.signing import HostKey
from popejoan.durations import SECOND
from popejoan.log.events import CLUB_ID
from popejoan.runtime.clock import SystemClock
from popejoan.runtime.errors import Forbidden
from popejoan.store import Store
from popejoan.store.host_keys import host_key
from popejoan_cli.database import UnreadLog, no_such_table, on_the_store, reading
from popejoan_cli.exporting import Logs, Rows
from popejoan_cli.ids import table_or_club_id
from popejoan_cli.terminal import pluralise, progress_bar, say
from popejoan_cli.times import Span, day_or_time
from popejoan_lobby.clubs.hosting import HostedClub

_LATEST = 2**63 - 1
_STORED_WITHIN = 10 * SECOND
"""From the time in an event until its commit has either succeeded or been given up."""


@click.command()
@click.argument("table", required=False, callback=table_or_club_id)
@click.option(
    "--from",
    "first",
    metavar="TIME",
    callback=day_or_time,
    help="Matches that finished on or after this day or time. UTC, unless a zone follows it.",
)
@click.option(
    "--to",
    "last",
    metavar="TIME",
    callback=day_or_time,
    help="Matches that finished on or before this day or time.",
)
@click.option("--all", "everything", is_flag=True, help="Every finished match.")
@click.option(
    "--format",
    "format_",
    type=click.Choice(["jsonl", "csv", "xlsx"], case_sensitive=False),
    default="jsonl",
    help="Whole logs (the default), or a row for each seat in each hand.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write a file for each table in this folder, instead of all to standard output.",
)
@on_the_store
async def export(
    store: Store,
    table: str | None,
    first: Span | None,
    last: Span | None,
    format_: str,
    out: Path | None,
    *,
    everything: bool,
) -> None:
    """Write the signed log of TABLE, or of every match that finished in a range of time.

    TABLE may also be a club's id or link. Its record is then written, with all its rooms' logs, for
    `popejoan verify` to check.
    """
    if [bool(table), bool(first or last), everything].count(True) != 1:
        raise click.UsageError(
            "Give one of: a table or a club, a range of time (--from, --to), or --all."
        )
    start, end = first.start if first else 0, last.end if last else _LATEST
    if first and end <= start:
        raise click.UsageError("--to is before --from.")
    if format_ == "xlsx" and not out and sys.stdout.isatty():
        raise click.UsageError("A workbook cannot be shown. Give --out FOLDER, or add > FILE.xlsx.")
    output = Logs(store, await _key(store)) if format_ == "jsonl" else Rows(store, format_)
    club = HostedClub(store, table) if table and CLUB_ID.fullmatch(table) else None
    if club and isinstance(output, Logs):
        output.parts.append(await club.record())
    given = await club.rounds_by_room() if club else [table] if table else None
    written = damaged = 0
    async for each in _tables(store, given, start, end, out):
        try:
            with reading(each):
                is_kept = await output.add(each)
        except UnreadLog as error:
            error.show()
            damaged += 1
            continue
        if not is_kept and each == table:
            raise no_such_table(table)
        written += is_kept
        if not out:
            sys.stdout.buffer.write(output.take(is_last=False))
        elif is_kept and not club:
            _write(out, f"{each}.{format_}", output.take(is_last=True))
    if not out:
        sys.stdout.buffer.write(output.take(is_last=True))
    elif club:
        _write(out, f"{club.id}.{format_}", output.take(is_last=True))
    if out or not written:
        say(f"Exported {pluralise(written, 'log')}.", err=True)
    if damaged:
        raise click.exceptions.Exit(1)


async def _tables(
    store: Store, given: Iterable[str] | None, start: int, end: int, out: Path | None
) -> AsyncIterator[str]:
    """The given tables, or else every match that finished from `start` until `end`."""
    if given is not None:
        for table in given:
            yield table
        return
    if 0 <= (since_end := SystemClock().now() - end) < _STORED_WITHIN:
        say("Waiting a few seconds, for any match that has only just finished.", err=True)
        await asyncio.sleep((_STORED_WITHIN - since_end) / SECOND)
    # A bar would be drawn among the lines, if they went to the same terminal.
    has_bar = out or not sys.stdout.isatty()
    total = await store.count_finished(start, end) if has_bar else 0
    with progress_bar("Matches", range(total)) as bar:
        async for each in store.finished(start, end):
            yield each
            bar.update(1)


def _write(out: Path, name: str, content: bytes) -> None:
    draft = out / f"{name}.partial"  # A log that is cut short may still verify.
    try:
        out.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(out / name)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise click.ClickException(f"Cannot write in {out}: {error.strerror}.") from None


async def _key(store: Store) -> HostKey | None:
    try:
        return await host_key(store)
    except Forbidden as error:
        say(f"These logs are not signed, for want of the host's key: {error.cause}.", err=True)
        return None
