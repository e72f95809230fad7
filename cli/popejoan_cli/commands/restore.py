"""`popejoan restore`."""

from pathlib import Path
from typing import IO

import click

from popejoan.store import Store
from popejoan_cli.database import using, with_store
from popejoan_cli.restoring import STDIN, check_backup, planned
from popejoan_cli.settings import options, store_place, without_passwords
from popejoan_cli.terminal import say


@click.command()
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--check", is_flag=True, help="Restore nothing. Exit 1 unless the backup is whole.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@click.option("--undelete", is_flag=True, help="Also bring back what was deleted after the backup.")
@click.option("--no-backup", is_flag=True, help="Keep no backup of what is replaced.")
@click.option(
    "--mark-only",
    is_flag=True,
    help="Restore nothing. Say that the store has been rolled back by other means.",
)
@options("data", "database")
def restore(
    file: IO[bytes] | None,
    data: Path | None,
    database: str | None,
    *,
    check: bool,
    yes: bool,
    undelete: bool,
    no_backup: bool,
    mark_only: bool,
) -> None:
    """Replace the whole store with the backup in FILE, or - for standard input.

    What is replaced is first backed up beside FILE. Each unfinished room then goes on at a new
    table, from its last finished hand.
    """
    if bool(file) == mark_only or (check and mark_only):
        raise click.UsageError("Give either a backup's file or --mark-only.")
    if file and check:
        check_backup(file)
        return
    if file and file.name == STDIN and not yes:
        raise click.UsageError("A backup on standard input needs --yes.")
    place = store_place(data, database)

    def confirm(action: str) -> None:
        if not yes:
            click.confirm(f"{action} in {without_passwords(str(place))}?", abort=True, err=True)

    if file:
        with using(place), planned(file, place, undelete=undelete, no_backup=no_backup) as plan:
            plan.describe()
            confirm("Replace everything")
            plan.carry_out()
    else:
        confirm("End every hand in play")
        with_store(data, database, Store.mark_restored)
    say("Unfinished rooms will go on at new tables, from their last finished hands.")
