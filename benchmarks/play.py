"""Cards, flat out. CPU time is that of every server involved, PostgreSQL's included."""

from collections.abc import AsyncIterator

import psutil

from benchmarks.harness import LOAD_CORE, Figures, StoreName, bench, pin
from benchmarks.load import Load
from tests.support.cluster import Cluster
from tests.support.players import Site
from tests.support.servers import PrivateRabbitMQ

CASES: list[tuple[StoreName, str, int, int, int]] = [
    ("postgres", "pope-joan", 4, 100, 0),
    ("postgres", "pope-joan", 3, 100, 0),
    ("postgres", "pope-joan", 8, 100, 0),
    ("postgres", "pope-joan-hoyle", 4, 100, 0),
    ("postgres", "newmarket", 4, 100, 0),
    ("sqlite", "pope-joan", 4, 100, 0),
    ("slow postgres", "pope-joan", 4, 100, 0),
    ("postgres", "pope-joan", 4, 1, 0),
    ("sqlite", "pope-joan", 4, 1, 0),
    ("postgres", "pope-joan", 4, 1, 200),
]


async def people() -> AsyncIterator[Figures]:
    for store, game, seats, rooms, watchers in CASES:
        async with bench(store) as at:
            server, site = await at.serve()
            load = Load([site], watchers, seats=seats, game=game)
            case = {
                "store": store,
                "game": game,
                "seats": seats,
                "rooms": rooms,
                "watchers": watchers,
            }
            yield case | await load.measure(rooms, [server.process.pid, *at.pids])


async def quick_play() -> AsyncIterator[Figures]:
    cases: list[tuple[StoreName, int, int, int]] = [
        ("postgres", 4, 100, 0),
        ("postgres", 8, 100, 0),
        ("sqlite", 4, 100, 0),
        ("postgres", 4, 1, 0),
        ("postgres", 4, 100, 3),
    ]
    for store, seats, rooms, count in cases:
        async with bench(store) as at:
            server, site = await at.serve()
            load = Load([site], seats=seats, computers=count, forced="automatic")
            case = {"store": store, "seats": seats, "rooms": rooms, "computers": count}
            yield case | await load.measure(rooms, [server.process.pid, *at.pids])


async def computers() -> AsyncIterator[Figures]:
    """Rooms of one person and three `standard` computers, and for scale, rooms of people."""
    async with bench("postgres") as at:
        server, site = await at.serve()
        figures = await Load([site], seats=4, computers=3).measure(
            100, [server.process.pid, *at.pids]
        )
        yield {"through": "one process", "computers": 3} | figures
    with PrivateRabbitMQ() as broker:
        for through, count, forced in [
            ("RabbitMQ", 3, "manual"),
            ("RabbitMQ", 3, "automatic"),
            ("RabbitMQ and nginx", 3, "manual"),
            ("nginx", 0, "manual"),
        ]:
            async with bench("postgres") as at:
                cluster = Cluster(at.folder, at.place, broker.url, tables=1, bots=1)
                async with cluster.running():
                    pids = [child.pid for child in psutil.Process().children()]
                    pin(*pids)
                    site = Site(at.http, cluster.lobbies[0].url, cluster.tables[0].url)
                    if "nginx" in through:
                        site = Site(at.http, cluster.url)
                    load = Load([site], seats=4, computers=count, forced=forced)
                    case = {"through": through, "computers": count, "forced": forced}
                    yield case | await load.measure(100, pids)


async def two_processes() -> AsyncIterator[Figures]:
    """Few rooms on a slow disk, where waiting on a lock would show as latency."""
    for rooms, copies in [(1, 1), (2, 1), (2, 2), (20, 1), (20, 2)]:
        async with bench("slow postgres") as at:
            started = [await at.serve() for _ in range(copies)]
            pids = [server.process.pid for server, _ in started]
            if copies == 2:
                pin(pids[1], core=LOAD_CORE)
            figures = await Load([site for _, site in started], seats=4).measure(
                rooms, pids + at.pids
            )
            yield {"processes": copies, "rooms": rooms} | figures
