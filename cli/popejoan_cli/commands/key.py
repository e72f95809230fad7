"""`popejoan key`."""

import click

from popejoan.store import Store
from popejoan.store.host_keys import change_host_key, public_keys
from popejoan_cli.database import on_the_store
from popejoan_cli.terminal import say

_QUESTION = "Sign with a new key from now on? Anyone who has kept the present one must be told"


@click.command()
@click.option("--all", "everything", is_flag=True, help="Then each earlier key, newest first.")
@click.option("--change", is_flag=True, help="Make a new key, for one that has leaked.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@on_the_store
async def key(store: Store, *, everything: bool, change: bool, yes: bool) -> None:
    """Print the public key that checks this host's logs."""
    if change and (yes or click.confirm(_QUESTION, abort=True, err=True)):
        await change_host_key(store)
        say("Changed. Servers need no restart. Take a new backup.", err=True)
    keys = await public_keys(store)
    for each in keys if everything else keys[:1]:
        say(each)
