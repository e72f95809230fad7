"""Plays rooms on a real cluster while breaking every part of it, and checks that nothing was lost.
Then it takes the store back during play, and checks that no public hand is played again.

make chaos ARGS="--rooms 200 --faults 100"
"""

import argparse
import asyncio
import json
import random
import signal
import tempfile
from collections import Counter
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp
import psycopg
import uvloop

from popejoan.audit import verify
from tests.support.chaos_restores import restores_during_play
from tests.support.cluster import Cluster
from tests.support.feeds import milestones, of_table
from tests.support.logs import as_log, assert_in_log
from tests.support.players import Site
from tests.support.processes import run, spawn
from tests.support.reconnecting_players import ReconnectingPlayer, retry
from tests.support.replicated import postgres_pair, rabbitmq_cluster
from tests.support.rig import eventually

LONGEST_FAULT_SECONDS = 4
SECONDS_TO_FINISH = 600
BALANCED_WITHIN_SECONDS = 180


class FaultInjector:
    def __init__(self, cluster, postgres, rabbitmq, chance, pause):
        self._pause = pause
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
        self.faults |= {
            "add a table service": (Cluster.add_table_service, cluster),
            "remove a table service": (self._scale_in, cluster),
            "restart PostgreSQL": (self._restart_primary, postgres),
            "promote PostgreSQL's standby": (self._promote, postgres),
            "close PostgreSQL's connections": (self._close_connections, postgres),
            "lock some tables": (self._lock_tables, postgres),
            "restart RabbitMQ empty": (self._restart_empty, rabbitmq.nodes),
            "kill a RabbitMQ node": (self._kill_node, rabbitmq.nodes),
            "RabbitMQ disk alarm": (self._disk_alarm, rabbitmq.nodes),
        }

    async def inject(self, times):
        """Every kind once, in any order, and then again."""
        done = Counter()
        while done.total() < times:
            for name in self._chance.sample(list(self.faults), len(self.faults))[
                : times - done.total()
            ]:
                await asyncio.sleep(self._chance.uniform(0.2, 1.8) * self._pause)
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
        await self._let_it_last()
        victim.send_signal(signal.SIGCONT)

    async def _roll(self, copies):
        for victim in copies:
            await victim.stop()
            assert victim.process.returncode == 0
            await victim.start()

    async def _scale_in(self, cluster):
        if len(cluster.tables) == 2:  # Rolling needs two.
            await cluster.add_table_service()
        await cluster.remove_table_service()

    async def _restart_primary(self, postgres):
        await asyncio.to_thread(postgres.primary.stop)
        await asyncio.to_thread(postgres.primary.start)
        await asyncio.to_thread(postgres.wait_for_standby)

    async def _promote(self, postgres):
        await asyncio.to_thread(postgres.promote_standby)

    async def _close_connections(self, postgres):
        with postgres.primary.connect() as host:
            host.execute(
                """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"""
            )

    async def _lock_tables(self, postgres):
        async with await psycopg.AsyncConnection.connect(postgres.primary.url) as host:
            await host.execute("SELECT FROM tables WHERE status = 'open' LIMIT 5 FOR UPDATE")
            await self._let_it_last()

    async def _restart_empty(self, nodes):
        for node in nodes:
            await asyncio.to_thread(node.stop)
        for node in nodes:
            await asyncio.to_thread(node.start)

    async def _kill_node(self, nodes):
        victim = self._chance.choice(nodes)
        await asyncio.to_thread(victim.stop)
        await asyncio.to_thread(victim.start, keep_data=True)

    async def _disk_alarm(self, nodes):
        await asyncio.to_thread(nodes[0].set_disk_alarm, on=True)
        await self._let_it_last()
        await asyncio.to_thread(nodes[0].set_disk_alarm, on=False)

    async def _let_it_last(self):
        await asyncio.sleep(self._chance.uniform(0.5, LONGEST_FAULT_SECONDS))


@asynccontextmanager
async def following_the_feed(database):
    """Yields a list that has, on leaving, what one `popejoan feed --follow` printed."""
    items, process = [], await spawn("feed", "--follow", "--database", database)

    async def read():
        async for line in process.stdout:
            items.append(json.loads(line))

    reading = asyncio.create_task(read())
    try:
        yield items
        assert process.returncode is None, (await process.stderr.read()).decode()
        _, out, _ = await run("feed", "--database", database)
        whole = list(map(json.loads, out.splitlines()))
        await eventually(lambda: len(items) >= len(whole))
        assert items == whole
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await reading


async def chaos(rooms, faults, seed, think, pause, settle):
    chance, played = random.Random(seed), []

    async def keep_a_room_going():
        while True:
            room = await retry(lambda: site.room(seats=4, computers=2, pace=think))
            players = [
                ReconnectingPlayer(site, room, s, lambda: chance.uniform(0, 2 * think))
                for s in (0, 1)
            ]
            played.append((room, players))
            await asyncio.gather(*(player.play_match() for player in players))
            if injecting.done():
                return

    async def inject_and_settle():
        await eventually(lambda: items, 60)  # The follower gives up on a database that starts down.
        done = await FaultInjector(cluster, postgres, rabbitmq, chance, pause).inject(faults)
        await asyncio.sleep(settle)
        return done, await cluster.tables_metric(http, "popejoan_sockets")

    with (
        postgres_pair() as postgres,
        rabbitmq_cluster() as rabbitmq,
        tempfile.TemporaryDirectory() as folder,
    ):
        cluster = Cluster(Path(folder), postgres.url, rabbitmq.url, lobbies=2)
        connector = aiohttp.TCPConnector(limit=0)
        async with cluster.running(), aiohttp.ClientSession(connector=connector) as http:
            site = Site(http, cluster.url)
            async with (
                following_the_feed(postgres.url) as items,
                asyncio.timeout(faults * 15 + settle + SECONDS_TO_FINISH),
                asyncio.TaskGroup() as all_,
            ):
                injecting = all_.create_task(inject_and_settle())
                for _ in range(rooms):
                    all_.create_task(keep_a_room_going())
            _, out, _ = await run("tables", "--json", "--database", postgres.url)
            listed = {room["table"]: room for room in map(json.loads, out.splitlines())}
            for room, players in played:
                log = await retry(lambda room=room: site.log(room))
                assert verify(as_log(log)).status == "finished"
                assert of_table(items, room["table"]) == milestones(log)
                assert listed[room["table"]]["winners"] == log[-1]["winners"]
                for player in players:
                    assert_in_log(player.events, log)
            going_back = await restores_during_play(site, postgres, rooms, chance, think)

    everyone = [player for _, players in played for player in players]
    injected, sockets = injecting.result()
    if settle >= BALANCED_WITHIN_SECONDS:
        assert min(sockets) >= 0.4 * sum(sockets) / len(sockets), sockets
    return {
        "faults": dict(sorted(injected.items())),
        "each table service's sockets afterwards": sockets,
        "matches finished and verified": len(played),
        "events seen by clients, all in the logs": sum(len(player.events) for player in everyone),
        "items followed, equal to the logs": len(items),
        "longest stall in seconds": round(max(player.longest_stall for player in everyone), 1),
        **going_back,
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
    parser.add_argument("--pause", type=float, default=1, help="seconds between faults")
    parser.add_argument(
        "--settle",
        type=float,
        default=BALANCED_WITHIN_SECONDS,
        help="seconds of play after the last fault",
    )
    for name, value in uvloop.run(chaos(**vars(parser.parse_args()))).items():
        print(f"{name}: {value}")
