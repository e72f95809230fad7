"""A hint: the expert's lead from a person's own view, asked of a worker like any other move."""

import asyncio
from collections.abc import Sequence

from popejoan.bus.messages import Move
from popejoan.durations import SECOND
from popejoan.log.computers import EXPERT
from popejoan.log.events import Entry
from popejoan.rules import Refusal
from popejoan_table.domain import commands
from popejoan_table.domain.state import Table
from popejoan_table.live.dependencies import Dependencies

HINT_TIMEOUT = 3 * SECOND


async def hint(
    deps: Dependencies, table: Table, entries: Sequence[Entry], seat: int, turn: int
) -> Move:
    commands.check_computer_table(table)
    if commands.current_turn(table, turn).seat != seat:
        raise Refusal("not_your_turn", "It is not your turn.")
    answers: asyncio.Queue[Move | None] = asyncio.Queue()
    asked = deps.workers.prepare(table.match, entries, answers.put_nowait)
    timer = deps.clock.call_at(deps.clock.now() + HINT_TIMEOUT, lambda: answers.put_nowait(None))
    deps.workers.ask(EXPERT, asked)
    try:
        move = await answers.get()
    finally:
        timer.cancel()
        deps.workers.forget(asked)
    if move is None or not {move.card, *(move.worth or ())} <= set(asked.playable):
        raise Refusal("no_hint", "No expert is at hand to give a hint.")
    return move
