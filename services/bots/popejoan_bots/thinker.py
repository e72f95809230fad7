"""Thinking beside an event loop: each kind of strategy in its own way, and none for long."""

import asyncio
import os
import time

import msgspec
from anyio import BrokenWorkerProcess, CapacityLimiter, to_process, to_thread

from popejoan.bus.messages import ComputerTurn, Move
from popejoan.log.computers import EXPERT
from popejoan_bots.levels import QUICK
from popejoan_bots.program import Program, is_program
from popejoan_bots.thinking import THINKING_SECONDS, Answer, give_up, think, think_in_child

CORES = os.cpu_count() or 1
SPARE_PROCESSES = 2
"""So that a few hung turns do not block the rest. The expert never hangs, so it has none."""

FAULTS_BEFORE_A_REST = 3
"""Turns in a row that end a program, before it is no longer restarted at once."""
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
            await asyncio.wait_for(self._processes.acquire(), THINKING_SECONDS)
        except TimeoutError:
            return give_up(turn, "every process was busy")
        try:
            if self._programs:
                return await self._programs.think(turn)
            # The semaphore is the limit. anyio's own would be shared with every other level.
            return await to_process.run_sync(
                think_in_child, self._source, msgspec.json.encode(turn), limiter=CapacityLimiter(1)
            )
        except BrokenWorkerProcess:
            return give_up(turn, f"it crashed, or thought for over {THINKING_SECONDS} s")
        finally:
            self._processes.release()


class _Programs:
    """Copies of one program: as many as have had to think at the same time."""

    def __init__(self, source: str, *, on_a_server: bool) -> None:
        self._source = source
        self._on_a_server = on_a_server
        self._idle: list[Program] = []
        self._faults: set[str] = set()
        """By token, so that one hard turn, asked again and again, counts once."""
        self._rest = FIRST_REST_SECONDS
        self._resting_until = 0.0

    async def think(self, turn: ComputerTurn) -> Answer:
        if time.monotonic() < self._resting_until:
            return Answer(Move(turn.token, turn.turn, None))  # The rest has been reported.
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

    def _another(self) -> Program:
        return Program(self._source, on_a_server=self._on_a_server)
