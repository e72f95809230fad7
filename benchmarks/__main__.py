"""Run the benchmarks named, or all of them, and print one JSON object for each case."""

import argparse
import gc
import json
import os
import resource

import uvloop

from benchmarks import (
    arena,
    audit,
    calls,
    ceiling,
    clubs,
    feed,
    host,
    neighbours,
    peers,
    play,
    recovery,
    reviewing,
    served_reviews,
    training,
    worker,
)
from benchmarks.harness import LOAD_CORE

BENCHMARKS = {
    "peers": peers.beside_colyseus,
    "play": play.people,
    "quick-play": play.quick_play,
    "computers": play.computers,
    "two-processes": play.two_processes,
    "ceiling": ceiling.for_each_card,
    "worker": worker.standard,
    "arena": arena.programs,
    "training": training.steps,
    "calls": calls.each_call,
    "store-size": calls.store_size,
    "disk": calls.disk,
    "start": calls.start_up,
    "feed": feed.delay_and_cost,
    "host": host.commands,
    "audit": audit.audit,
    "review-skill": reviewing.skill,
    "review-bias": reviewing.bias,
    "review-time": reviewing.every_table,
    "review-served": served_reviews.served,
    "reconnect": recovery.reconnect,
    "failover": recovery.failover,
    "leaks": recovery.leaks,
    "club": clubs.on_sqlite,
    "club-cluster": clubs.on_the_cluster,
    "neighbours": neighbours.neighbours,
}


async def main(names: list[str]) -> None:
    for name in names:
        async for figures in BENCHMARKS[name]():
            print(json.dumps({"benchmark": name} | figures), flush=True)


parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
chosen = parser.parse_args().names or list(BENCHMARKS)
if unknown := set(chosen) - set(BENCHMARKS):
    parser.error(f"there is no benchmark {unknown.pop()!r}")
most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
os.sched_setaffinity(0, {LOAD_CORE})
# Clients keep their events, and collecting as often as usual would slow the load.
gc.freeze()
gc.set_threshold(20_000, 1, 200)
uvloop.run(main(chosen))
