"""A hint is the expert's lead from a person's own view. A worker is asked for it as for a move."""

import asyncio

from msgspec.structs import replace

from popejoan.bus.messages import Move
from popejoan.durations import SECOND
from popejoan.http.quota import Quota
from popejoan.log.computers import EXPERT
from popejoan.refusals import Refusal
from popejoan.review.reasons import KeepsLead, Reason, WinsPot
from popejoan.rules import Card, Match
from popejoan.runtime.clock import Clock
from popejoan_table.bots.workers import Workers

HINT_TIMEOUT = 3 * SECOND


async def hint(workers: Workers, clock: Clock, quota: Quota, match: Match, seen: bytes) -> Move:
    answers: asyncio.Queue[Move | None] = asyncio.Queue()
    asked = workers.prepare(match, seen, answers.put_nowait)
    timer = clock.call_later(HINT_TIMEOUT, lambda: answers.put_nowait(None))
    quota.leads[EXPERT].request(asked.token, lambda: workers.ask(EXPERT, asked))
    try:
        move = await answers.get()
    finally:
        timer.cancel()
        workers.forget(asked)
        quota.leads[EXPERT].release(asked.token)
    if move is None or not {move.card, *(move.worth or ())} <= set(asked.playable):
        raise Refusal("no_hint")
    if move.reason and not _is_about(move.reason, move.card, match):
        return replace(move, reason=None)
    return move


def _is_about(reason: Reason, card: Card | None, match: Match) -> bool:
    """Whether a worker's reason is for the advised card, and names this turn's cards and pots."""
    turn, hand = match.turn, match.hand
    assert turn
    assert hand
    if isinstance(reason, WinsPot) and match.pots.get(reason.pot) != reason.counters:
        return False
    if isinstance(reason, KeepsLead) and reason.stop not in hand.held[turn.seat]:
        return False
    return reason.card == card != reason.than and reason.than in turn.playable
