"""Rooms that play flat out, by clients lean enough to keep a server busy."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any

from benchmarks.harness import Figures, cpu_seconds, percentiles
from popejoan.client import Link, TableClient, Ticket, new_key
from tests.support.players import NAMES, Site

WARM_UP_SECONDS = 2


class Load:
    def __init__(self, sites: Sequence[Site], watchers: int = 0, **room: Any) -> None:
        self._sites, self._watchers, self._room = sites, watchers, room
        self._cards = 0
        self._latencies: list[float] = []

    async def measure(self, rooms: int, pids: Sequence[int], seconds: int = 5) -> Figures:
        """Latency is from a person's command until the last socket at the table has its events."""
        playing = asyncio.gather(*(self._keep_playing(number) for number in range(rooms)))
        await asyncio.wait([playing], timeout=WARM_UP_SECONDS)
        self._cards, self._latencies, cpu = 0, [], cpu_seconds(*pids)
        await asyncio.wait([playing], timeout=seconds)
        cards, cpu = self._cards, cpu_seconds(*pids) - cpu
        if playing.done():
            playing.result()
        playing.cancel()
        await asyncio.gather(playing, return_exceptions=True)
        return {
            "cards a second": round(cards / seconds),
            "cards a CPU-second": round(cards / cpu),
            "cores busy": round(cpu / seconds, 2),
        } | percentiles(self._latencies)

    async def _keep_playing(self, number: int) -> None:
        site = self._sites[number % len(self._sites)]
        while True:
            room = await site.room(**self._room)
            tickets: list[Ticket | None] = [
                Ticket(key=new_key(), name=NAMES[each["seat"]], invites=(each["invite"],))
                for each in room["invites"]
            ]
            tickets += [None] * self._watchers
            link = Link(site.tables_url, room["table"])
            clients = [TableClient(site.http, link, ticket, _fail) for ticket in tickets]
            in_flight: dict[int, list[float]] = {}
            await asyncio.gather(*(self._attend(each, clients, in_flight) for each in clients))

    async def _attend(
        self, client: TableClient, all_: Sequence[TableClient], in_flight: dict[int, list[float]]
    ) -> None:
        counts, sockets, played = client is all_[0], len(all_), 0
        async for events in client.updates():
            for event in events:
                if event["type"] == "played":
                    played += 1
                    self._cards += counts
                    if command := in_flight.get(played):
                        command[1] += 1
                        if command[1] == sockets:
                            self._latencies.append(time.perf_counter() - command[0])
            if client.playable:
                in_flight[played + 1] = [time.perf_counter(), 0]
                await client.play(client.playable[0])


def _fail(trouble: Exception) -> None:
    """A client that quietly joined again would spoil the figures."""
    raise trouble
