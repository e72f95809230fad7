"""Asking for one table's computer moves: at its pace, and again until a worker answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from popejoan.bus.messages import ComputerTurn, Move
from popejoan.durations import SECOND
from popejoan.log.computers import STANDARD
from popejoan.log.events import Entry
from popejoan_table.bots.workers import Workers
from popejoan_table.domain.state import Table

# Well under 5 s, within which play must resume once a worker starts.
ASK_AGAIN_AFTER = 2 * SECOND
ATTEMPTS = 3
"""Bad answers or time-outs that a level is allowed, before its turn goes to `standard`."""


@dataclass
class _Request:
    level: str
    turn: ComputerTurn
    auto: bool
    first_sent_at: int
    due_at: int = 0
    times_sent: int = 0
    timed_out: bool = False


class BotTurns:
    def __init__(self, workers: Workers, on_move: Callable[[Move], None]) -> None:
        self._workers = workers
        self._on_move = on_move
        self._request: _Request | None = None

    @property
    def asking_since(self) -> int | None:
        return self._request.first_sent_at if self._request else None

    @property
    def unanswered(self) -> bool:
        """Whether a turn has timed out, as it does when no worker is running."""
        return self._request is not None and self._request.timed_out

    def due_at(self, table: Table) -> int | None:
        """When to `ask` next."""
        if self._request:
            return self._request.due_at
        if table.auto and _level_to_play(table):
            return table.waiting_since + round(table.match.opened.pace * SECOND)
        return None

    def ask(self, table: Table, entries: Sequence[Entry], now: int) -> None:
        if self._request is None:
            level = _level_to_play(table)
            assert level
            turn = self._workers.prepare(table.match, entries, self._on_move)
            self._request = _Request(level, turn, table.auto, now)
        request = self._request
        levels = [STANDARD if request.times_sent >= ATTEMPTS else request.level]
        if request.times_sent > ATTEMPTS and request.level != STANDARD:
            levels.append(request.level)  # With `standard` silent too, take whichever comes first.
        for level in levels:
            self._workers.ask(level, request.turn)
        request.timed_out = now >= request.first_sent_at + ASK_AGAIN_AFTER
        request.due_at = now + ASK_AGAIN_AFTER
        request.times_sent += 1

    def accepts(self, move: Move) -> bool:
        """Whether this is a legal answer to the turn being asked. A bad one uses up an attempt."""
        request = self._request
        if request is None or move.token != request.turn.token:
            return False
        if move.turn == request.turn.turn and move.card in request.turn.playable:
            return True
        # After that only time-outs count, or a broken `standard` would be asked in a tight loop.
        if request.times_sent <= ATTEMPTS:
            request.due_at = 0
        return False

    def withdraw_if_stale(self, table: Table) -> bool:
        """Withdraw a request that no longer applies, so that a late move is dropped."""
        request, turn = self._request, table.match.turn
        if request is None:
            return False
        stands = turn and turn.id == request.turn.turn and table.auto == request.auto
        if stands and _level_to_play(table):
            return False
        self._withdraw()
        return True

    def close(self) -> None:
        self._withdraw()
        self._on_move = lambda _: None

    def _withdraw(self) -> None:
        if self._request:
            self._workers.forget(self._request.turn)
            self._request = None


def _level_to_play(table: Table) -> str | None:
    turn = table.match.turn
    return table.computer_at(turn.seat) if turn else None
