"""`popejoan restore`."""

from pathlib import Path
from typing import IO

import click

from popejoan_cli.database import Tally, using
from popejoan_cli.settings import options, store_place, without_passwords
from popejoan_cli.terminal import say


@click.command()
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--yes", is_flag=True, help="Do not ask first.")
@click.option(
    "--mark-only",
    is_flag=True,
    help="Restore nothing. Say that the store has been rolled back by other means.",
)
@options("data", "database")
def restore(
    file: IO[bytes] | None, data: Path | None, database: str | None, *, yes: bool, mark_only: bool
) -> None:
    """Replace the whole store with the backup in FILE, or - for standard input.

    Each unfinished room then goes on at a new table, from its last finished hand.
    """
    from popejoan.log.events import Erased
    from popejoan.store import backup, backup_file
    from popejoan.store.erasing import without_seat
    from popejoan_lobby.clubs.domain.events import Erased as MemberErased
    from popejoan_lobby.clubs.log import without_name

    if bool(file) == mark_only:
        raise click.UsageError("Give either a backup's file or --mark-only.")
    place, tally = store_place(data, database), Tally()
    if not yes:
        if file and file.name == "<stdin>":
            raise click.UsageError("A backup on standard input needs --yes.")
        action = "Replace everything" if file else "End every hand in play"
        click.confirm(f"{action} in {without_passwords(str(place))}?", abort=True, err=True)
    with using(place):
        if not file:
            backup.mark_rooms(place)
        else:
            erasers = {Erased.type: without_seat, MemberErased.type: without_name}
            try:
                backup.replace_rows(place, tally.counting(backup_file.read(file)), erasers)
            except backup_file.BadBackup as error:
                message = f"Cannot restore {file.name}: {error}. Nothing has changed."
                raise click.ClickException(message) from None
            say(f"Restored {tally}.")
    say("Unfinished rooms will go on at new tables, from their last finished hands.")
