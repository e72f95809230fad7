"""The table service's end of the bus: turns go out in batches, and moves come back."""

import logging
import secrets
from collections import defaultdict
from collections.abc import Callable

import msgspec

from popejoan.batcher import Batcher
from popejoan.bus import Bus
from popejoan.bus.messages import MAX_BATCH, ComputerTurn, Move, Moves, Turns, turns_queue

log = logging.getLogger(__name__)


class Workers:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._reply_to = f"popejoan.moves.{secrets.token_hex(8)}"
        self._awaited: dict[str, Callable[[Move], None]] = {}
        self._outgoing = Batcher(self._publish)

    async def start(self) -> None:
        await self._bus.consume(self._reply_to, self._receive)

    async def finish(self) -> None:
        await self._outgoing.finish()

    def ask(self, level: str, turn: ComputerTurn, on_move: Callable[[Move], None]) -> None:
        """Any number of moves may come, or none, until the turn's token is forgotten."""
        self._awaited[turn.token] = on_move
        self._outgoing.add((level, turn))

    def forget(self, token: str) -> None:
        del self._awaited[token]

    async def _publish(self, asked: list[tuple[str, ComputerTurn]]) -> None:
        by_level = defaultdict(list)
        for level, turn in asked:
            by_level[level].append(turn)
        for level, turns in by_level.items():
            for start in range(0, len(turns), MAX_BATCH):
                batch = Turns(self._reply_to, turns[start : start + MAX_BATCH])
                await self._bus.publish(turns_queue(level), msgspec.json.encode(batch))

    async def _receive(self, body: bytes) -> None:
        try:
            moves = msgspec.json.decode(body, type=Moves).moves
        except (ValueError, RecursionError) as error:
            log.warning("Dropped a worker's message that could not be read: %s", error)
            return
        for move in moves:
            if on_move := self._awaited.get(move.token):
                on_move(move)
