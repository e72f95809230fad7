"""Players who never give up: whatever goes wrong, they join again with `after`."""

import asyncio
import secrets
import time
from contextlib import suppress
from itertools import pairwise

import aiohttp

from tests.support.players import NAMES, Closed, Player, match_over, new_key

TROUBLE = (Closed, aiohttp.ClientError, OSError)


class ReconnectingPlayer:
    """Notices a silent server as the page does: by a ping that is not answered."""

    def __init__(self, site, table, seat, think=lambda: 0):
        self.events, self.arrivals = [], []
        self._site, self._table, self._think = site, table, think
        invite = table["invites"][seat]["invite"]
        self._join = {"key": new_key(), "invite": invite, "name": NAMES[seat]}
        self._join["nonce"] = secrets.token_hex(8)

    @property
    def longest_stall(self):
        return max((later - earlier for earlier, later in pairwise(self.arrivals)), default=0)

    async def play(self):
        while not (self.events and self.events[-1]["type"] == "match_ended"):
            with suppress(*TROUBLE):
                await self._visit()
            await asyncio.sleep(0.25)

    async def _visit(self):
        connecting = self._site.http.ws_connect(
            f"{self._site.table_url(self._table)}/ws", timeout=aiohttp.ClientWSTimeout(ws_close=0.1)
        )
        async with await asyncio.wait_for(connecting, 10) as socket:
            player, self.socket = Player(socket), socket
            player.events = self.events
            await player.send("join", **self._join, after=len(self.events))
            asked = None
            while not match_over(player):
                seen = len(self.events)
                frame = await self._receive(player)
                assert frame.get("code", "stale_turn") == "stale_turn", frame
                if len(self.events) > seen:
                    self.arrivals.append(time.monotonic())
                if frame["type"] != "events":
                    continue
                ended = player.seen("hand_ended")
                if player.my_turn:
                    await asyncio.sleep(self._think())
                    await player.send(
                        "play", turn=player.turn["id"], card=player.turn["playable"][0]
                    )
                elif not player.turn and ended and asked != (asked := ended[-1]["hand"]):
                    await player.send("next", hand=asked)

    async def _receive(self, player):
        try:
            return await player.receive(5)
        except TimeoutError:
            await player.send("ping")
            return await player.receive(7)
