"""The `popejoan` command."""

import os
import sys
from collections import UserDict
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import click

from popejoan_cli import commands
from popejoan_cli.settings import without_passwords
from popejoan_cli.terminal import allow_any_encoding, say

_PIPE_CLOSED = 141  # As a shell reports SIGPIPE. click would exit with 1, which means "unsound".


class _OnDemand(UserDict[str, Any]):
    """Each command by its name. Only the module of the one that is run is imported."""

    def __init__(self) -> None:
        files = {each.name: each.name for each in iter_modules(commands.__path__)}
        servers = dict.fromkeys(("serve", "lobby", "table", "bots"), files.pop("servers"))
        super().__init__(files | servers)

    def __getitem__(self, name: str) -> Any:
        return getattr(import_module(f"{commands.__name__}.{self.data[name]}"), name)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # For the flush at exit.
            if isinstance(error, BrokenPipeError):
                sys.exit(_PIPE_CLOSED)
            what = f"use {error.filename}" if error.filename else "write"
            say(f"popejoan: Cannot {what}: {error.strerror or error}.", err=True)
            # From the commands that judge logs, 1 would mean that a log is unsound.
            sys.exit(2 if ctx.invoked_subcommand in ("verify", "replay", "review") else 1)


@click.group(
    cls=_Commands,
    commands=_OnDemand(),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="popejoan")
def popejoan() -> None:
    """The card game Pope Joan, online."""


def main() -> None:
    """Run a command. A failure that is not our own bug is one line on standard error."""
    allow_any_encoding()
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
