"""One `standard` worker over real RabbitMQ, asked the turns of real hands."""

import asyncio
import itertools
import time
from collections.abc import AsyncIterator

import msgspec

from benchmarks.harness import Figures, bench, cpu_seconds, timed
from popejoan.bus.messages import MAX_BATCH, ComputerTurn, Moves, Turns, turns_queue
from popejoan.bus.rabbit import RabbitBus
from popejoan.log import views
from popejoan.log.computers import STANDARD
from popejoan.log.events import Entry
from tests.support.hands import computer_table
from tests.support.servers import PrivateRabbitMQ

SECONDS = 5


def real_turns() -> list[ComputerTurn]:
    turns = []
    for seed in range(200):
        table = computer_table(seed)
        while turn := table.match.turn:
            entries = [
                Entry("", n, 1_800_000_000_000, each) for n, each in enumerate(table.events, 1)
            ]
            seen = msgspec.Raw(msgspec.json.encode(views.for_worker(entries, turn.seat)))
            turns.append(
                ComputerTurn("0" * 32, turn.id, "pope-joan", 4, turn.seat, turn.playable, seen)
            )
            table.play(turn.playable[seed % len(turn.playable)])
    return turns


async def standard() -> AsyncIterator[Figures]:
    turns = itertools.cycle(real_turns())
    with PrivateRabbitMQ() as broker:
        async with bench("sqlite") as at:
            worker = await at.start("bots", "--broker", broker.url, "--levels", STANDARD)
            bus, replies = RabbitBus(broker.url), asyncio.Queue[bytes]()
            await bus.connect()
            await bus.consume("benchmark", replies.put)

            async def ask(count: int) -> int:
                batch = Turns("benchmark", list(itertools.islice(turns, count)))
                await bus.publish(turns_queue(STANDARD), msgspec.json.encode(batch))
                return len(msgspec.json.decode(await replies.get(), type=Moves).moves)

            yield {"case": "round trip when idle"} | await timed(2000, lambda _: ask(1))
            for size in (10, MAX_BATCH):
                moves, cpu, end = 0, cpu_seconds(worker.process.pid), time.monotonic() + SECONDS
                while time.monotonic() < end:
                    moves += sum(await asyncio.gather(*(ask(size) for _ in range(8))))
                rate = moves / (cpu_seconds(worker.process.pid) - cpu)
                yield {"case": f"batches of {size}", "moves a CPU-second": round(rate)}
            await bus.close()
