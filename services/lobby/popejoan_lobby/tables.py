"""Opening rooms and computer tables, and the links that lead to them."""

import secrets
from collections.abc import Callable, Collection, Sequence
from typing import TypeAlias

from popejoan import rules
from popejoan.digest import digest
from popejoan.log.computers import check_level, computer
from popejoan.log.events import Entry, at_a_table
from popejoan.log.text import clean_title
from popejoan.protocol.opening import (
    Invitation,
    NewComputerTable,
    NewRoom,
    NewTable,
    OpenedComputerTable,
    OpenedRoom,
    OpenedTable,
)
from popejoan.refusals import Refusal
from popejoan.runtime.clock import Clock
from popejoan.store import Store
from popejoan.store.opening import first_entries, new_invite, new_secret, new_table_id

# A seed that the server picks is short enough to read out to a friend. It is no secret.
_PICKED_SEEDS = 1_000_000

OnOpened: TypeAlias = Callable[[Sequence[Entry]], None]
"""It is called with a new table's log, before anyone else knows of the table."""


class Tables:
    """`site` is the address that links start with. Only digests of the invites are stored."""

    def __init__(
        self, store: Store, clock: Clock, levels: Collection[str], on_opened: OnOpened
    ) -> None:
        self._on_opened = on_opened
        self._store = store
        self._clock = clock
        self._levels = levels

    async def open_room(self, new: NewRoom, site: str) -> OpenedRoom:
        opened = rules.open_room(
            new_table_id(), new.game, new.seats, new_secret(), new.hands, **new.options
        )
        if len(new.computers) >= new.seats:
            raise Refusal("no_seat_for_a_person")
        group = new_invite()
        opened = at_a_table(opened, title=clean_title(new.title or ""), group_invite=digest(group))
        assert opened.commitment
        return {
            **await self._open(opened, new, new.computers, site),
            "commitment": opened.commitment,
            "group": _invitation(site, opened.table, group),
            "watch": _page(site, opened.table),
        }

    async def open_computer_table(self, new: NewComputerTable, site: str) -> OpenedComputerTable:
        seed = secrets.randbelow(_PICKED_SEEDS) if new.seed is None else new.seed
        opened = rules.open_computer_table(new_table_id(), new.game, new.seats, seed, **new.options)
        levels = [new.level] * (new.seats - 1)
        return {**await self._open(opened, new, levels, site), "seed": seed}

    async def _open(
        self, opened: rules.Opened, new: NewTable, levels: Sequence[str], site: str
    ) -> OpenedTable:
        for level in levels:
            check_level(level, self._levels)
        invites = [new_invite() for _ in range(opened.seats - len(levels))]
        computers = [computer(seat, level) for seat, level in enumerate(levels, len(invites))]
        opened = at_a_table(
            opened, pace=new.pace, forced=new.forced, invites=tuple(map(digest, invites))
        )
        entries = first_entries(opened, computers, self._clock.now())
        await self._store.commit(entries)
        self._on_opened(entries)
        return {
            "table": opened.table,
            "invites": [
                {"seat": seat, **_invitation(site, opened.table, invite)}
                for seat, invite in enumerate(invites)
            ],
        }


def _page(site: str, table: str) -> str:
    return f"{site}/t/{table}"


def _invitation(site: str, table: str, invite: str) -> Invitation:
    # The invite goes in the fragment, which browsers never send, so no proxy logs it and no link
    # preview uses it.
    return {"invite": invite, "link": f"{_page(site, table)}#invite={invite}"}
