"""The table service's end of the bus: turns go out in batches, and moves come back."""

import logging
import secrets
from collections import defaultdict
from collections.abc import Callable

import msgspec

from popejoan.bus import Bus
from popejoan.bus.messages import MAX_BATCH, ComputerTurn, Move, Turns, read_moves, turns_queue
from popejoan.rules import Match
from popejoan.runtime.batcher import Batcher

log = logging.getLogger(__name__)


class Workers:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._reply_to = f"popejoan.moves.{secrets.token_hex(8)}"
        self._awaited: dict[str, Callable[[Move], None]] = {}
        self._outgoing = Batcher(self._publish)

    def __len__(self) -> int:
        return len(self._awaited)

    async def start(self) -> None:
        await self._bus.consume(self._reply_to, self._receive)

    async def finish(self) -> None:
        await self._outgoing.finish()

    def prepare(self, match: Match, seen: bytes, on_move: Callable[[Move], None]) -> ComputerTurn:
        """The turn in play, ready to ask. Any number of moves may come until it is forgotten.

        `seen` is the hand as the seat to play has seen it, in JSON.
        """
        turn, token = match.turn, secrets.token_hex(16)
        assert turn
        self._awaited[token] = on_move
        game, events = match.game.name, msgspec.Raw(seen)
        return ComputerTurn(token, turn.id, game, match.seats, turn.seat, turn.playable, events)

    def ask(self, level: str, turn: ComputerTurn) -> None:
        self._outgoing.add((level, turn))

    def forget(self, turn: ComputerTurn) -> None:
        del self._awaited[turn.token]

    async def _publish(self, asked: list[tuple[str, ComputerTurn]]) -> None:
        by_level = defaultdict(list)
        for level, turn in asked:
            by_level[level].append(turn)
        for level, turns in by_level.items():
            for start in range(0, len(turns), MAX_BATCH):
                batch = Turns(self._bus.address(self._reply_to), turns[start : start + MAX_BATCH])
                await self._bus.publish(turns_queue(level), msgspec.json.encode(batch))

    async def _receive(self, body: bytes) -> None:
        try:
            moves, malformed = read_moves(body)
        except (ValueError, RecursionError) as error:
            log.warning("Dropped a worker's message that could not be read: %s", error)
            return
        if malformed:
            log.warning("Dropped %d malformed moves from a worker's message.", malformed)
        for move in moves:
            if on_move := self._awaited.get(move.token):
                on_move(move)
