"""Getting a strategy's move without holding up the event loop, and within a time limit."""

import asyncio
import time
from collections.abc import Sequence
from functools import partial

from anyio import CapacityLimiter, to_thread

from popejoan.bus.messages import ComputerTurn, Move
from popejoan.runtime.background import Background
from popejoan.runtime.child import CORES, NoAnswer, in_child, one_of
from popejoan_bots.levels import BUILT_IN, QUICK, load_expert
from popejoan_bots.program import START_SECONDS, Program
from popejoan_bots.thinking import THINKING_SECONDS, Answer, give_up, think

MOST_COPIES = CORES + 2
"""The two spare ones keep a few hung turns from blocking the rest."""

FAULTS_BEFORE_A_REST = 3
"""A strategy whose process fails on this many turns in a row is not restarted for a while."""
FIRST_REST_SECONDS = 5
LONGEST_REST_SECONDS = 60


class Thinker:
    def __init__(self, source: str, seconds: float | None, *, on_a_server: bool) -> None:
        """`seconds` is the limit on a turn for a strategy that is not built in."""
        self._source = source
        self._processes = asyncio.Semaphore(CORES)
        self._copies = None
        if source not in BUILT_IN:
            self._copies = _Copies(source, seconds or THINKING_SECONDS, on_a_server=on_a_server)

    async def start(self, samples: Sequence[ComputerTurn]) -> None:
        """Raises `BadStrategy` unless it can play one of these turns."""
        if self._copies:
            await self._copies.start(samples)

    def at_once(self, turn: ComputerTurn) -> Answer | None:
        """The answer, if it is so quick to find that it needs no other process."""
        if len(turn.playable) == 1:
            return Answer(Move(turn.token, turn.turn, turn.playable[0]))
        return think(self._source, turn) if self._source in QUICK else None

    async def in_a_process(self, turn: ComputerTurn) -> Answer:
        if self._copies:
            return await self._copies.think(turn)
        try:
            async with one_of(self._processes, THINKING_SECONDS):
                job = partial(think, self._source, turn)
                return await in_child(job, THINKING_SECONDS, load_expert)
        except NoAnswer as error:
            return give_up(turn, f"it {error}")


class _Copies:
    """Processes of one strategy: as many as have had to think at the same time."""

    def __init__(self, source: str, seconds: float, *, on_a_server: bool) -> None:
        self._another = partial(Program, source, on_a_server=on_a_server)
        self._seconds = seconds
        self._in_a_thread = partial(to_thread.run_sync, limiter=CapacityLimiter(MOST_COPIES))
        self._count = 0
        self._idle: asyncio.Queue[Program] = asyncio.Queue()
        self._tasks = Background()
        self._faults: set[str] = set()
        """The tokens of the failed turns, so that a turn which is asked again counts once."""
        self._rest = FIRST_REST_SECONDS
        self._resting_until = 0.0

    async def start(self, samples: Sequence[ComputerTurn]) -> None:
        program, self._count = self._another(), 1
        self._sample = await self._in_a_thread(program.pass_one_of, samples)
        self._idle.put_nowait(program)

    async def think(self, turn: ComputerTurn) -> Answer:
        if time.monotonic() < self._resting_until:
            return Answer(Move(turn.token, turn.turn, None))  # The pause has been logged once.
        patience = self._seconds
        if self._idle.empty() and self._count < MOST_COPIES:
            # The turn takes whichever copy is free first, since this one may be slow to load.
            self._count, patience = self._count + 1, START_SECONDS + self._seconds
            self._tasks.start(self._add_one())
        try:
            async with asyncio.timeout(patience):
                program = await self._idle.get()
        except TimeoutError:
            return give_up(turn, "it found every process busy")
        # Even if the turn is cancelled, the copy must come back once it has answered.
        return await asyncio.shield(self._ask(program, turn))

    async def _ask(self, program: Program, turn: ComputerTurn) -> Answer:
        answer = await self._in_a_thread(program.think, turn, self._seconds)
        if not program.is_running:
            self._count -= 1
            return self._after_a_fault(answer)
        self._idle.put_nowait(program)
        self._faults, self._rest = set(), FIRST_REST_SECONDS
        return answer

    async def _add_one(self) -> None:
        """One that fails to start is offered too, so that a waiting turn learns of the fault."""
        program = self._another()
        await self._in_a_thread(program.start, self._sample)
        self._idle.put_nowait(program)

    def _after_a_fault(self, answer: Answer) -> Answer:
        if len(self._faults) < FAULTS_BEFORE_A_REST:
            self._faults.add(answer.move.token)
        if len(self._faults) < FAULTS_BEFORE_A_REST or time.monotonic() < self._resting_until:
            return answer
        rest, self._rest = self._rest, min(2 * self._rest, LONGEST_REST_SECONDS)
        self._resting_until = time.monotonic() + rest
        return answer._replace(trouble=f"{answer.trouble}, and is not restarted for {rest} s")
