"""Opening rooms and computer tables, and the links that lead to them."""

import secrets
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from aiohttp import web

from popejoan import rules
from popejoan.digest import digest
from popejoan.http.quota import QUOTA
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


@dataclass
class Tables:
    """Only digests of the invites are stored."""

    store: Store
    clock: Clock
    levels: Collection[str]
    site: Callable[[web.Request], str]
    """It gives the address that links start with."""
    on_opened: OnOpened

    async def open_room(self, request: web.Request, new: NewRoom) -> OpenedRoom:
        request[QUOTA].openings.spend(self.clock.elapsed())
        opened = rules.open_room(
            new_table_id(), new.game, new.seats, new_secret(), new.hands, **new.options
        )
        if len(new.computers) >= new.seats:
            raise Refusal("no_seat_for_a_person")
        group, site = new_invite(), self.site(request)
        opened = at_a_table(opened, title=clean_title(new.title or ""), group_invite=digest(group))
        assert opened.commitment
        return {
            **await self._open(opened, new, new.computers, site),
            "commitment": opened.commitment,
            "group": _invitation(site, opened.table, group),
            "watch": f"{site}/t/{opened.table}",
        }

    async def open_computer_table(
        self, request: web.Request, new: NewComputerTable
    ) -> OpenedComputerTable:
        request[QUOTA].openings.spend(self.clock.elapsed())
        seed = secrets.randbelow(_PICKED_SEEDS) if new.seed is None else new.seed
        opened = rules.open_computer_table(new_table_id(), new.game, new.seats, seed, **new.options)
        levels = [new.level] * (new.seats - 1)
        return {**await self._open(opened, new, levels, self.site(request)), "seed": seed}

    async def _open(
        self, opened: rules.Opened, new: NewTable, levels: Sequence[str], site: str
    ) -> OpenedTable:
        for level in levels:
            check_level(level, self.levels)
        invites = [new_invite() for _ in range(opened.seats - len(levels))]
        computers = [computer(seat, level) for seat, level in enumerate(levels, len(invites))]
        opened = at_a_table(
            opened, pace=new.pace, forced=new.forced, invites=tuple(map(digest, invites))
        )
        entries = first_entries(opened, computers, self.clock.now())
        await self.store.commit(entries)
        self.on_opened(entries)
        return {
            "table": opened.table,
            "invites": [
                {"seat": seat, **_invitation(site, opened.table, invite)}
                for seat, invite in enumerate(invites)
            ],
        }


def _invitation(site: str, table: str, invite: str) -> Invitation:
    # The invite goes in the fragment, which browsers never send, so no proxy logs it and no link
    # preview uses it.
    return {"invite": invite, "link": f"{site}/t/{table}#invite={invite}"}
