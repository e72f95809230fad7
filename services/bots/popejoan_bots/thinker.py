"""Getting a strategy's move without holding up the event loop, and within a time limit."""

import asyncio
import time
from functools import partial

from anyio import CapacityLimiter, to_thread

from popejoan.bus.messages import ComputerTurn, Move
from popejoan.log.computers import EXPERT
from popejoan.runtime.child import CORES, NoAnswer, in_child, one_of
from popejoan_bots.levels import QUICK, load_expert
from popejoan_bots.loading import load
from popejoan_bots.program import Program, is_program
from popejoan_bots.thinking import THINKING_SECONDS, Answer, give_up, think

SPARE_PROCESSES = 2
"""These keep a few hung turns from blocking the rest. The expert never hangs, so it has none."""

FAULTS_BEFORE_A_REST = 3
"""A program that fails on this many turns in a row is not restarted for a while."""
FIRST_REST_SECONDS = 5
LONGEST_REST_SECONDS = 60


class Thinker:
    def __init__(self, source: str, *, on_a_server: bool = True) -> None:
        self._source = source
        self._programs = _Programs(source, on_a_server=on_a_server) if is_program(source) else None
        self._processes = asyncio.Semaphore(CORES if source == EXPERT else CORES + SPARE_PROCESSES)

    def at_once(self, turn: ComputerTurn) -> Answer | None:
        """The answer, if it is so quick to find that it needs no other process."""
        if len(turn.playable) == 1:
            return Answer(Move(turn.token, turn.turn, turn.playable[0]))
        return think(self._source, turn) if self._source in QUICK else None

    async def in_a_process(self, turn: ComputerTurn) -> Answer:
        try:
            async with one_of(self._processes, THINKING_SECONDS):
                if self._programs:
                    return await self._programs.think(turn)
                loading = load_expert if self._source == EXPERT else partial(load, self._source)
                return await in_child(partial(think, self._source, turn), THINKING_SECONDS, loading)
        except NoAnswer as error:
            return give_up(turn, f"it {error}")


class _Programs:
    """Copies of one program: as many as have had to think at the same time."""

    def __init__(self, source: str, *, on_a_server: bool) -> None:
        self._another = partial(Program, source, on_a_server=on_a_server)
        self._idle: list[Program] = []
        self._faults: set[str] = set()
        """The tokens of the failed turns, so that a turn which is asked again counts once."""
        self._rest = FIRST_REST_SECONDS
        self._resting_until = 0.0

    async def think(self, turn: ComputerTurn) -> Answer:
        if time.monotonic() < self._resting_until:
            return Answer(Move(turn.token, turn.turn, None))  # The pause has been logged once.
        program = self._idle.pop() if self._idle else self._another()
        answer = await to_thread.run_sync(program.think, turn, limiter=CapacityLimiter(1))
        if program.is_running:
            self._idle.append(program)
            self._faults, self._rest = set(), FIRST_REST_SECONDS
            return answer
        if len(self._faults) < FAULTS_BEFORE_A_REST:
            self._faults.add(turn.token)
        if len(self._faults) < FAULTS_BEFORE_A_REST or time.monotonic() < self._resting_until:
            return answer
        rest, self._rest = self._rest, min(2 * self._rest, LONGEST_REST_SECONDS)
        self._resting_until = time.monotonic() + rest
        return answer._replace(trouble=f"{answer.trouble}, and is not restarted for {rest} s")
