"""The worker: stateless between turns, so any number can start and stop."""

import asyncio
import logging
import os
from collections.abc import Mapping

import msgspec
from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from popejoan.bus import Bus
from popejoan.bus.messages import ComputerTurn, Move, Moves, Turns, turns_queue
from popejoan.runtime import metrics
from popejoan.runtime.batcher import Batcher
from popejoan_bots.levels import QUICK
from popejoan_bots.thinking import THINKING_SECONDS, Answer, give_up, think, think_in_child

log = logging.getLogger(__name__)

# More than one for each core, so that a few hung turns do not block the rest.
PROCESSES_FOR_A_LEVEL = (os.cpu_count() or 1) + 2


async def start_worker(bus: Bus, levels: Mapping[str, str]) -> None:
    """Play these levels, each by the strategy that its text names, until the bus is closed."""
    for level, source in levels.items():
        await bus.consume(turns_queue(level), _Level(bus, level, source).answer)


class _Level:
    def __init__(self, bus: Bus, name: str, source: str) -> None:
        self._bus = bus
        self._name = name
        self._source = source
        self._processes = asyncio.Semaphore(PROCESSES_FOR_A_LEVEL)
        self._in_progress: set[str] = set()

    async def answer(self, body: bytes) -> None:
        try:
            batch = msgspec.json.decode(body, type=Turns)
        except (ValueError, RecursionError) as error:
            log.warning("Dropped a message that could not be read: %s", error)
            return

        async def publish(moves: list[Move]) -> None:
            metrics.MOVES.labels(self._name).inc(len(moves))
            await self._bus.publish(batch.reply_to, msgspec.json.encode(Moves(moves)))

        async def think_and_reply(turn: ComputerTurn) -> None:
            try:
                replies.add(self._move(await self._think_in_child(turn)))
            finally:
                self._in_progress.remove(turn.token)

        # Each move leaves as soon as it is ready, with whichever others are.
        replies = Batcher(publish)
        async with asyncio.TaskGroup() as thinking:
            for turn in batch.turns:
                if len(turn.playable) == 1:
                    replies.add(Move(turn.token, turn.turn, turn.playable[0]))
                elif self._source in QUICK:
                    replies.add(self._move(think(self._source, turn)))
                elif turn.token not in self._in_progress:  # Otherwise this is a repeat.
                    self._in_progress.add(turn.token)
                    thinking.create_task(think_and_reply(turn))
        await replies.finish()

    async def _think_in_child(self, turn: ComputerTurn) -> Answer:
        try:
            await asyncio.wait_for(self._processes.acquire(), THINKING_SECONDS)
        except TimeoutError:
            return give_up(turn, "every process was busy")
        try:
            # The semaphore is the limit. anyio's own would be shared with every other level.
            return await to_process.run_sync(
                think_in_child, self._source, msgspec.json.encode(turn), limiter=CapacityLimiter(1)
            )
        except BrokenWorkerProcess:
            return give_up(turn, f"it crashed, or thought for over {THINKING_SECONDS} s")
        finally:
            self._processes.release()

    def _move(self, answer: Answer) -> Move:
        if answer.trouble:
            log.warning("The %s level could not play a turn: %s.", self._name, answer.trouble)
        return answer.move
