"""Rooms that play flat out, by clients lean enough to keep a server busy."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any

import orjson

from benchmarks.harness import Figures, cpu_seconds, percentiles
from tests.support.players import NAMES, Site, new_key

WARM_UP_SECONDS = 2
MEASURED_SECONDS = 5


class Load:
    def __init__(self, sites: Sequence[Site], watchers: int = 0, **room: Any) -> None:
        self._sites, self._watchers, self._room = sites, watchers, room
        self._cards = 0
        self._latencies: list[float] = []

    async def measure(self, rooms: int, pids: Sequence[int]) -> Figures:
        """Latency is from a person's command until the last socket at the table has its events."""
        playing = asyncio.gather(*(self._keep_playing(number) for number in range(rooms)))
        await asyncio.wait([playing], timeout=WARM_UP_SECONDS)
        self._cards, self._latencies, cpu = 0, [], cpu_seconds(*pids)
        await asyncio.wait([playing], timeout=MEASURED_SECONDS)
        cards, cpu = self._cards, cpu_seconds(*pids) - cpu
        if playing.done():
            playing.result()
        playing.cancel()
        await asyncio.gather(playing, return_exceptions=True)
        return {
            "cards a second": round(cards / MEASURED_SECONDS),
            "cards a CPU-second": round(cards / cpu),
            "cores busy": round(cpu / MEASURED_SECONDS, 2),
        } | percentiles(self._latencies)

    async def _keep_playing(self, number: int) -> None:
        site = self._sites[number % len(self._sites)]
        while True:
            room = await site.room(**self._room)
            joins = [
                {"key": new_key(), "invite": each["invite"], "name": NAMES[each["seat"]]}
                for each in room["invites"]
            ] + [{}] * self._watchers
            in_flight: dict[int, list[float]] = {}
            url = f"{site.table_url(room)}/ws"
            await asyncio.gather(
                *(self._attend(site, url, join, len(joins), in_flight) for join in joins)
            )

    async def _attend(
        self,
        site: Site,
        url: str,
        join: dict[str, str],
        sockets: int,
        in_flight: dict[int, list[float]],
    ) -> None:
        counts = join.get("name") == NAMES[0]
        async with site.http.ws_connect(url) as socket:
            await socket.send_json({"type": "join"} | join)
            played = 0
            async for message in socket:
                frame = orjson.loads(message.data)
                assert frame["type"] != "error", frame
                for event in frame.get("events", ()):
                    if event["type"] == "played":
                        played += 1
                        self._cards += counts
                        if command := in_flight.get(played):
                            command[1] += 1
                            if command[1] == sockets:
                                self._latencies.append(time.perf_counter() - command[0])
                    elif event["type"] == "hand_ended" and join:
                        await socket.send_json({"type": "next", "hand": event["hand"]})
                    elif event["type"] == "match_ended":
                        return
                if (turn := frame.get("turn")) and "playable" in turn:
                    in_flight[turn["id"]] = [time.perf_counter(), 0]
                    play = {"type": "play", "turn": turn["id"], "card": turn["playable"][0]}
                    await socket.send_str(orjson.dumps(play).decode())
        raise ConnectionError("the server closed a socket")
