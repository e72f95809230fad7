"""The `popejoan` command."""

import io
import sys

import click

from popejoan_cli.commands import arena, backup, delete, export, replay, restore, servers, verify
from popejoan_cli.settings import without_passwords
from popejoan_cli.terminal import say


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="popejoan")
def popejoan() -> None:
    """The card game Pope Joan, online."""


for command in (
    servers.serve,
    servers.lobby,
    servers.table,
    servers.bots,
    arena.arena,
    verify.verify,
    replay.replay,
    export.export,
    delete.delete,
    backup.backup,
    restore.restore,
):
    popejoan.add_command(command)


def main() -> None:
    """Run a command. A failure that is not our own bug is one line on standard error."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A terminal may lack a name's letters.
    try:
        sys.exit(popejoan.main(standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except click.ClickException as error:
        say(f"popejoan: {without_passwords(error.format_message())}", err=True)
        sys.exit(error.exit_code)
    except click.Abort:
        sys.exit(130)
