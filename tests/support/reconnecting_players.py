"""Players who never give up: the client, with a record of how long it was kept waiting."""

import asyncio
import time
from contextlib import suppress
from itertools import pairwise

import aiohttp

from popejoan.client import Link, TableClient, Ticket, Unreachable, new_key
from tests.support.players import NAMES


class ReconnectingPlayer(TableClient):
    def __init__(self, site, table, seat, think=lambda: 0, key=None, name=None):
        """A club's member gives their `key`, which is also their invite."""
        invites = (key or table["invites"][seat]["invite"],)
        name = name or NAMES[seat]
        ticket = Ticket(key=key or new_key(), name=name, invites=invites, nonce=new_key())
        super().__init__(site.http, Link(site.tables_url, table["table"]), ticket, _only_outages)
        self.arrivals, self._think = [], think

    @property
    def longest_stall(self):
        return max((later - earlier for earlier, later in pairwise(self.arrivals)), default=0)

    async def play_match(self):
        async for events in self.updates():
            if events:
                self.arrivals.append(time.monotonic())
            if self.playable:
                await asyncio.sleep(self._think())
                await self.play(self.playable[0])
        assert self.events[-1]["type"] == "match_ended"


def _only_outages(trouble):
    """The client would get over a log that had lost events. A test must not."""
    assert isinstance(trouble, Unreachable), trouble


async def retry(attempt):
    while True:
        with suppress(AssertionError, aiohttp.ClientError, OSError):
            return await asyncio.wait_for(attempt(), 15)
        await asyncio.sleep(0.5)
