"""The same people at a new table, with a new commitment and no new links."""

from msgspec.structs import replace

from popejoan.rules import Refusal, open_room
from popejoan.store import Store
from popejoan.store.opening import new_secret, new_table_id, open_table
from popejoan_table.domain.state import Table


async def open_rematch(store: Store, table: Table, host: int, now: int) -> str:
    """Each person's key is their invite to the new table, where they sit with a fresh nonce."""
    if not table.match.winners:
        raise Refusal("not_allowed", "A rematch must wait for the end of the match.")
    old = table.match.opened
    opened = replace(
        open_room(new_table_id(), old.game, old.seats, new_secret(), **old.options),
        pace=old.pace,
        host=host,
        invites=tuple(held.key for held in table.seats),
    )
    computers = [player for player in table.match.players if player and player.computer]
    await open_table(store, opened, computers, now)
    return opened.table
