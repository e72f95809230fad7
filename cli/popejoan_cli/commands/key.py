"""`popejoan key`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from popejoan_cli.database import with_store
from popejoan_cli.settings import options
from popejoan_cli.terminal import say

if TYPE_CHECKING:
    from popejoan.store import Store

_QUESTION = "Sign with a new key from now on? Anyone who has kept the present one must be told"


@click.command()
@click.option("--all", "everything", is_flag=True, help="Then each earlier key, newest first.")
@click.option("--change", is_flag=True, help="Make a new key, for one that has leaked.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@options("data", "database")
def key(
    data: Path | None, database: str | None, *, everything: bool, change: bool, yes: bool
) -> None:
    """Print the public key that checks this host's logs."""

    async def run(store: "Store") -> None:
        from popejoan.store.host_keys import change_host_key, public_keys

        if change and (yes or click.confirm(_QUESTION, abort=True, err=True)):
            await change_host_key(store)
            say("Changed. Servers need no restart. Take a new backup.", err=True)
        keys = await public_keys(store)
        for each in keys if everything else keys[:1]:
            say(each)

    with_store(data, database, run)
