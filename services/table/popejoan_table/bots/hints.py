"""A hint: the expert's lead from a person's own view, asked of a worker like any other move."""

import asyncio
from collections.abc import Sequence

from popejoan.bus.messages import Move
from popejoan.durations import SECOND
from popejoan.log.computers import EXPERT
from popejoan.log.events import Entry
from popejoan.rules import Refusal
from popejoan.runtime.clock import Clock
from popejoan_table.bots.workers import Workers
from popejoan_table.domain import commands
from popejoan_table.domain.state import Table

HINT_TIMEOUT = 3 * SECOND


async def hint(
    workers: Workers, clock: Clock, table: Table, entries: Sequence[Entry], seat: int, turn: int
) -> Move:
    commands.check_computer_table(table)
    if commands.current_turn(table, turn).seat != seat:
        raise Refusal("not_your_turn", "It is not your turn.")
    answers: asyncio.Queue[Move | None] = asyncio.Queue()
    asked = workers.prepare(table.match, entries, answers.put_nowait)
    timer = clock.call_at(clock.now() + HINT_TIMEOUT, lambda: answers.put_nowait(None))
    workers.ask(EXPERT, asked)
    try:
        move = await answers.get()
    finally:
        timer.cancel()
        workers.forget(asked)
    if move is None or not {move.card, *(move.worth or ())} <= set(asked.playable):
        raise Refusal("no_hint", "No expert is available to give a hint.")
    return move
