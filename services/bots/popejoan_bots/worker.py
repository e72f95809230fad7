"""The worker: stateless between turns, so any number can start and stop."""

import asyncio
import logging
from collections.abc import Mapping

import msgspec

from popejoan.bus import Bus
from popejoan.bus.messages import ComputerTurn, Move, Moves, Turns, read_or_drop, turns_queue
from popejoan.bus.review_messages import REVIEWS_QUEUE
from popejoan.log.computers import EXPERT
from popejoan.rules import GAMES
from popejoan.runtime import metrics
from popejoan.runtime.batcher import Batcher
from popejoan_bots.offline import sample_turn
from popejoan_bots.reviewer import Cores, Reviewer
from popejoan_bots.thinker import Thinker
from popejoan_bots.thinking import Answer

log = logging.getLogger(__name__)


async def start_worker(
    bus: Bus, levels: Mapping[str, str], turn_seconds: float | None = None
) -> None:
    """Play these levels, each by the strategy that its text names, until the bus is closed.

    A worker that plays the built-in expert also reviews hands, since a review uses the expert.
    Raises `BadStrategy`, before it has taken any turn, if a strategy can play none of the games.
    """
    cores, samples = Cores(), list(map(sample_turn, GAMES))
    thinkers = {level: Thinker(levels[level], turn_seconds, on_a_server=True) for level in levels}
    for thinker in thinkers.values():
        await thinker.start(samples)
    for level, thinker in thinkers.items():
        await bus.consume(turns_queue(level), _Level(bus, level, thinker, cores).answer)
    if levels.get(EXPERT) == EXPERT:
        await bus.consume(REVIEWS_QUEUE, Reviewer(bus, cores).answer)


class _Level:
    def __init__(self, bus: Bus, name: str, thinker: Thinker, cores: Cores) -> None:
        self._bus = bus
        self._cores = cores
        self._name = name
        self._thinker = thinker
        self._in_progress: set[str] = set()

    async def answer(self, body: bytes) -> None:
        if not (batch := read_or_drop(body, Turns)):
            return

        async def publish(moves: list[Move]) -> None:
            metrics.MOVES.labels(self._name).inc(sum(move.card is not None for move in moves))
            await self._bus.publish(batch.reply_to, msgspec.json.encode(Moves(moves)))

        async def think_and_reply(turn: ComputerTurn) -> None:
            try:
                with self._cores.using_one():
                    replies.add(self._move(await self._thinker.in_a_process(turn)))
            finally:
                self._in_progress.remove(turn.token)

        # Each move leaves as soon as it is ready, with whichever others are.
        replies = Batcher(publish)
        async with asyncio.TaskGroup() as thinking:
            for turn in batch.turns:
                if answer := self._thinker.at_once(turn):
                    replies.add(self._move(answer))
                elif turn.token not in self._in_progress:  # Otherwise this is a repeat.
                    self._in_progress.add(turn.token)
                    thinking.create_task(think_and_reply(turn))
        await replies.finish()

    def _move(self, answer: Answer) -> Move:
        if answer.trouble:
            log.warning("The %s level could not play a turn: %s.", self._name, answer.trouble)
        return answer.move
