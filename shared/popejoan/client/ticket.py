"""What a player makes up and keeps before sitting down."""

import secrets

import aiohttp
from msgspec import Struct

from popejoan.client.requests import request
from popejoan.links import Link
from popejoan.refusals import Refusal


class Ticket(Struct, kw_only=True):
    """Whoever has a copy can take the seat. msgspec can store it."""

    key: str
    name: str
    invites: tuple[str, ...] = ()
    """Tried in order until one is known. With none, the key must hold a seat already."""
    bot: bool = False
    commitment: str | None = None
    """As the table gave it before the nonce was made."""
    nonce: str | None = None
    seat: int | None = None
    """None until the first welcome."""
    secret: str | None = None
    """The last that was published at the table. Store the ticket again after each hand."""


def new_key() -> str:
    return secrets.token_hex(16)


async def ticket_for(
    http: aiohttp.ClientSession, link: Link, name: str, *, after: Ticket | None = None
) -> Ticket:
    """A bot's ticket to a room. For a rematch or a restored room, `after` is the last table's."""
    if after:
        # The key is the invite, unless it took its seat too late for the new table to know it.
        key, invites = after.key, tuple(dict.fromkeys((after.key, *after.invites)))
    elif link.invite or link.key:
        key, invites = link.key or new_key(), (link.invite,) if link.invite else ()
    else:
        raise Refusal(
            "bad_link", "This link only lets you watch. An invitation has #invite= in it."
        )
    summary = await request(http, link.api)
    if not summary.get("commitment"):
        raise Refusal("bad_link", "This link is not to a room. A computer table has no end.")
    commitment, nonce = summary["commitment"], new_key() if invites else None
    return Ticket(key=key, name=name, invites=invites, bot=True, commitment=commitment, nonce=nonce)
