"""Plays rooms on a real cluster while breaking every part of it, and checks that nothing was lost.

make chaos ARGS="--rooms 200 --faults 100"
"""

import argparse
import asyncio
import random
import signal
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

import aiohttp
import uvloop

from popejoan.audit import verify
from tests.support import servers
from tests.support.cluster import Cluster
from tests.support.logs import as_log, assert_in_log
from tests.support.players import Site
from tests.support.reconnecting_players import TROUBLE, ReconnectingPlayer

LONGEST_FREEZE_SECONDS = 4
SECONDS_TO_FINISH = 600


class Saboteur:
    def __init__(self, cluster, postgres, rabbitmq, chance):
        self._chance = chance
        self.faults = {
            f"{how.__name__[1:]} {name}": (how, copies)
            for name, copies in [
                ("lobby", cluster.lobbies),
                ("table", cluster.tables),
                ("bots", cluster.bots),
            ]
            for how in (self._kill, self._freeze, self._roll)
        }
        self.faults["restart PostgreSQL"] = (self._restart, postgres)
        self.faults["restart RabbitMQ"] = (self._restart, rabbitmq)

    async def strike(self, times):
        """Every kind once, in any order, and then again."""
        done = Counter()
        while done.total() < times:
            for name in self._chance.sample(list(self.faults), len(self.faults))[
                : times - done.total()
            ]:
                await asyncio.sleep(self._chance.uniform(0.2, 1.5))
                how, victim = self.faults[name]
                await how(victim)
                done[name] += 1
        return done

    async def _kill(self, copies):
        victim = self._chance.choice(copies)
        await victim.kill()
        await victim.start()

    async def _freeze(self, copies):
        victim = self._chance.choice(copies).process
        victim.send_signal(signal.SIGSTOP)
        await asyncio.sleep(self._chance.uniform(0.5, LONGEST_FREEZE_SECONDS))
        victim.send_signal(signal.SIGCONT)

    async def _roll(self, copies):
        for victim in copies:
            await victim.stop()
            assert victim.process.returncode == 0
            await victim.start()

    async def _restart(self, server):
        await asyncio.to_thread(server.stop)
        await asyncio.to_thread(server.start)


async def persist(attempt):
    while True:
        with suppress(AssertionError, *TROUBLE):
            return await asyncio.wait_for(attempt(), 15)
        await asyncio.sleep(0.5)


async def chaos(rooms, faults, seed, think):
    chance, played = random.Random(seed), []

    async def keep_a_room_going():
        while True:
            room = await persist(lambda: site.room(seats=4, computers=2, pace=think))
            players = [
                ReconnectingPlayer(site, room, s, lambda: chance.uniform(0, 2 * think))
                for s in (0, 1)
            ]
            played.append((room, players))
            await asyncio.gather(*(player.play() for player in players))
            if striking.done():
                return

    with (
        servers.postgres() as postgres,
        servers.rabbitmq() as rabbitmq,
        tempfile.TemporaryDirectory() as folder,
    ):
        cluster = Cluster(Path(folder), postgres.url, rabbitmq.url, lobbies=2)
        connector = aiohttp.TCPConnector(limit=0)
        async with cluster.running(), aiohttp.ClientSession(connector=connector) as http:
            site = Site(http, cluster.url)
            async with (
                asyncio.timeout(faults * 15 + SECONDS_TO_FINISH),
                asyncio.TaskGroup() as all_,
            ):
                striking = all_.create_task(
                    Saboteur(cluster, postgres, rabbitmq, chance).strike(faults)
                )
                for _ in range(rooms):
                    all_.create_task(keep_a_room_going())
            for room, players in played:
                log = await persist(lambda room=room: site.log(room))
                assert verify(as_log(log)).status == "finished"
                for player in players:
                    assert_in_log(player.events, log)

    everyone = [player for _, players in played for player in players]
    return {
        "faults": dict(sorted(striking.result().items())),
        "matches finished and verified": len(played),
        "events seen by clients, all in the logs": sum(len(player.events) for player in everyone),
        "longest stall in seconds": round(max(player.longest_stall for player in everyone), 1),
        "errors logged": [
            line
            for each in cluster.services
            for line in each.log.splitlines()
            if '"warning"' not in line and '"info"' not in line
        ],
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=200)
    parser.add_argument("--faults", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--think", type=float, default=0.2, help="seconds for each card")
    for name, value in uvloop.run(chaos(**vars(parser.parse_args()))).items():
        print(f"{name}: {value}")
