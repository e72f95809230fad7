"""The key that signs this host's logs. It is in the database, so a cluster shares it."""

from popejoan.audit.signing import HostKey, new_private_key
from popejoan.store.store import Store

_NEWEST = "SELECT number, private_key FROM host_keys ORDER BY number DESC LIMIT 1"
# Of several processes that add a key at once, one succeeds, and all then read that one.
_ADD = "INSERT INTO host_keys VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING number"


async def host_key(store: Store) -> HostKey:
    """The key in use, which the first caller makes."""
    while not (rows := await store.query(_NEWEST)):
        await store.write(_ADD, 1, new_private_key())
    return HostKey(rows[0]["private_key"])


async def change_host_key(store: Store) -> HostKey:
    newest = max((row["number"] for row in await store.query(_NEWEST)), default=0)
    await store.write(_ADD, newest + 1, new_private_key())
    return await host_key(store)


async def public_keys(store: Store) -> list[str]:
    """The public half of the key in use, and then of each earlier key, newest first."""
    await host_key(store)
    rows = await store.query("SELECT private_key FROM host_keys ORDER BY number DESC")
    return [HostKey(row["private_key"]).public_key for row in rows]
