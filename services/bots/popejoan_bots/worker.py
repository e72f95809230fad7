"""The worker: keeps nothing, so any number can come and go."""

import logging
from collections.abc import Mapping
from functools import partial

import msgspec

from popejoan.bus import Bus
from popejoan.bus.messages import ComputerTurn, Move, Moves, Turns, turns_queue
from popejoan.rules import Card
from popejoan_bots.levels import Strategy
from popejoan_bots.sight import own_hand

log = logging.getLogger(__name__)


async def start_worker(bus: Bus, levels: Mapping[str, Strategy]) -> None:
    """Answer the turns of these levels until the bus is closed."""
    for level, strategy in levels.items():
        await bus.consume(turns_queue(level), partial(_answer, bus, strategy))


async def _answer(bus: Bus, strategy: Strategy, body: bytes) -> None:
    try:
        batch = msgspec.json.decode(body, type=Turns)
    except (ValueError, RecursionError) as error:
        log.warning("Dropped a message that could not be read: %s", error)
        return
    moves = []
    for turn in batch.turns:
        try:
            moves.append(Move(turn.token, turn.turn, _choose(strategy, turn)))
        except Exception as error:
            # Only its type: the exception's text could name a card of a hand in play.
            log.error("Could not play a turn: %s", type(error).__name__)
    await bus.publish(batch.reply_to, msgspec.json.encode(Moves(moves)))


def _choose(strategy: Strategy, turn: ComputerTurn) -> Card:
    if len(turn.playable) == 1:
        return turn.playable[0]
    return strategy(own_hand(turn, msgspec.json.decode(turn.events)))
