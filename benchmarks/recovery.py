"""How long it takes to get over things, and what is left behind."""

import asyncio
import gc
import signal
import sys
import time
from collections.abc import AsyncIterator
from functools import partial
from typing import Any

import psutil

from benchmarks.harness import Figures, bench, many, pin
from popejoan.durations import DAY, HOUR, MINUTE
from popejoan.store.sqlite import SQLiteDatabase
from tests.support.clock import ManualClock
from tests.support.cluster import Cluster
from tests.support.players import Site, all_play_until, match_over, on_turn
from tests.support.ports import CLOSED_PORT
from tests.support.reconnecting_players import ReconnectingPlayer
from tests.support.rig import eventually, running_rig

ROOMS = 2000
CARDS_BEFORE_THE_RESTART = 10


async def reconnect() -> AsyncIterator[Figures]:
    """From a `kill -9` until every room has all four seats back and has played a card."""
    async with bench("postgres") as at:
        server, site = await at.serve()

        async def begin(_: int) -> tuple[Figures, list[Any]]:
            players = await site.sit_all(room := await site.room(4))
            await all_play_until(
                players, lambda p: len(p.seen("played")) >= CARDS_BEFORE_THE_RESTART
            )
            return room, players

        async def resume(room: Figures, players: list[Any]) -> None:
            back = await asyncio.gather(*(site.rejoin(room, player) for player in players))
            await on_turn(back).play()

        rooms = await many(ROOMS, begin)
        gc.freeze()
        started = time.perf_counter()
        await server.kill()
        await server.start()
        pin(server.process.pid)
        await asyncio.gather(*(resume(*each) for each in rooms))
        yield {"rooms": ROOMS, "all playing again s": round(time.perf_counter() - started, 1)}


async def failover() -> AsyncIterator[Figures]:
    """The longest wait for a card at 100 rooms behind nginx, with no broker, as one of two table
    processes goes and comes back. Clients notice silence as the page does."""
    for fault in (signal.SIGTERM, signal.SIGKILL, signal.SIGSTOP):
        async with bench("postgres") as at:
            cluster = Cluster(at.folder, at.place, f"amqp://127.0.0.1:{CLOSED_PORT}/", bots=0)
            async with cluster.running():
                site, victim = Site(at.http, cluster.url), cluster.tables[0]
                rooms = [await site.room() for _ in range(100)]
                players = [
                    ReconnectingPlayer(site, room, s, lambda: 0.3)
                    for room in rooms
                    for s in range(3)
                ]
                playing = asyncio.gather(*(player.play_match() for player in players))
                await asyncio.sleep(2)
                victim.process.send_signal(fault)
                await asyncio.sleep(20 if fault == signal.SIGSTOP else 4)
                yield {"fault": fault.name, "longest stall s": _longest_stall(players)}

                await victim.kill()
                await victim.start()
                await asyncio.sleep(3)
                _longest_stall(players)
                # One seat in each room reconnects, and so may land apart from the others.
                for player in players[::3]:
                    await player.reconnect()
                await asyncio.sleep(6)
                yield {
                    "fault": "seats on two processes",
                    "longest stall s": _longest_stall(players),
                }
                playing.cancel()
                await asyncio.gather(playing, return_exceptions=True)


def _longest_stall(players: list[Any]) -> float:
    """Since this was last asked, counting any that has not ended."""
    stalls = []
    for player in players:
        if player.events[-1]["type"] != "match_ended":
            player.arrivals.append(time.monotonic())
        stalls.append(player.longest_stall)
        del player.arrivals[:-1]
    return float(round(max(stalls), 1))


async def leaks() -> AsyncIterator[Figures]:
    """10,000 tables: one in twenty is played out, and the rest abandoned in three ways."""
    async with (
        bench("sqlite") as at,
        running_rig(partial(SQLiteDatabase, at.folder), ManualClock()) as rig,
    ):
        await rig.start_worker("standard")

        async def use(number: int) -> None:
            if number % 20 == 0:
                players = await rig.sit_all(await rig.room(computers=2))
                await all_play_until(players, match_over)
            elif number % 3 == 0:
                players = [await rig.sit(await rig.computer_table(level="guest", seed=42), 0)]
            else:
                players = await rig.sit_all(await rig.room()) if number % 3 == 1 else []
                players = players or [await rig.sit(await rig.room(), 0)]
            for player in players:
                await player.socket.close()

        tables = 0
        for count in (500, 4500, 5000):
            await many(count, use)
            await eventually(lambda: not rig.tables.connections)
            for wait in (HOUR, 2 * DAY, 7 * DAY, MINUTE, MINUTE):
                await rig.skip(wait)
            rig.bus.messages.clear()
            gc.collect()
            yield {
                "after tables": (tables := tables + count),
                "in memory": len(rig.tables.registry),
                "turns awaited": len(rig.tables.deps.workers),
                "tasks": len(asyncio.all_tasks()),
                "timers": len(rig.clock),
                "allocated blocks": sys.getallocatedblocks(),
                "resident MiB": psutil.Process().memory_info().rss // 2**20,
            }
