"""What one room gets from `popejoan serve`, on its defaults, while another address overloads it."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from statistics import median
from typing import Any

import aiohttp
import psutil

from benchmarks.abuse import LOADS
from benchmarks.harness import Bench, Figures, bench, cpu_seconds, family, pin
from popejoan.store import open_store
from tests.support.logs import store_long_table
from tests.support.players import Closed, Player, Site, catch_up, on_turn
from tests.support.processes import Server

SECONDS = float(os.environ.get("SECONDS_A_LOAD", "15"))
BETWEEN_CARDS = 0.03
_FAILED = (aiohttp.ClientError, OSError, Closed, AssertionError, TimeoutError)


async def neighbours() -> AsyncIterator[Figures]:
    """`LOADS=logs,audits` chooses loads."""
    async with bench("sqlite") as at:
        store = open_store(at.place)
        big_table = await store_long_table(store, hands=1000)
        await store.close()
        for load in os.environ["LOADS"].split(",") if "LOADS" in os.environ else LOADS:
            yield {"load": load} | await _beside(at, load, big_table)


async def _beside(at: Bench, load: str, big_table: str) -> Figures:
    server = await Server("serve", "--port", 0, *at.flags).start()
    abuser = None
    try:
        pid, site = server.process.pid, Site(at.http, server.url)
        pin(pid)
        learner = await site.sit(await site.computer_table(seed=43), 0)
        await hint_seconds(learner)
        idle_hint = median([await hint_seconds(learner) for _ in range(3)])
        idle, memory, cpu = median(await card_seconds(site, 1)), _mebibytes(pid), cpu_seconds(pid)
        abuser = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "benchmarks.abuse", server.url, load, big_table
        )
        playing = asyncio.create_task(card_seconds(site, SECONDS))
        peak = asyncio.create_task(_peak_mebibytes(pid, playing))
        room, failed_joins, hints = await site.room(), 0, []
        key = (await site.sit(room, 0)).key
        while not playing.done():
            try:
                await (await site.join(room, key=key)).socket.close()
            except _FAILED:
                failed_joins += 1
            if load.startswith(("experts", "hints", "all_at_once")):
                hints.append(await hint_seconds(learner))
            await asyncio.wait([playing], timeout=1)
        cards = playing.result()
        assert abuser.returncode is None, "the load ended early"
        figures = {
            "idle ms": round(1000 * idle, 2),
            "median, times idle": round(median(cards) / idle, 1),
            "worst ms": round(1000 * max(cards)),
            "failed joins": failed_joins,
            "grew MiB": round(await peak - memory),
            "cores busy": round((cpu_seconds(pid) - cpu) / SECONDS, 2),
        }
        if hints:
            figures["hint, times idle"] = round(median(hints) / idle_hint, 1)
            figures["failed hints"] = hints.count(float("inf"))
        return figures
    finally:
        if abuser and abuser.returncode is None:
            abuser.kill()
            await abuser.wait()
        for process in family([server.process.pid])[1:]:
            process.kill()
        await server.kill()


async def card_seconds(site: Site, duration: float) -> list[float]:
    """From each play until its player has the event."""
    seconds: list[float] = []
    players: list[Any] = []
    end = time.monotonic() + duration
    while time.monotonic() < end:
        if not players or players[0].seen("match_ended"):
            players = await site.sit_all(await site.room())
        elif players[0].turn:
            started = time.perf_counter()
            await on_turn(players).play()
            seconds.append(time.perf_counter() - started)
        else:
            for player in players:
                await player.do("next", hand=len(player.seen("hand_ended")))
        await catch_up(players)
        await asyncio.sleep(BETWEEN_CARDS)
    return seconds


async def hint_seconds(player: Player) -> float:
    started = time.perf_counter()
    await player.send("hint", turn=1)
    answer = await player.expect("hint", "error")
    seconds = time.perf_counter() - started
    return seconds if answer["type"] == "hint" else float("inf")


async def _peak_mebibytes(pid: int, until: asyncio.Task[list[float]]) -> float:
    peak = 0.0
    while not until.done():
        peak = max(peak, await asyncio.to_thread(_mebibytes, pid))
        await asyncio.wait([until], timeout=0.1)
    return peak


def _mebibytes(pid: int) -> float:
    """The resident memory of the server and its children, with shared pages counted once."""
    total = 0
    for process in family([pid]):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 2**20
