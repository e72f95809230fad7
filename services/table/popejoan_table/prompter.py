"""Getting one table's computers to play: at its pace, and again until a worker answers."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import orjson
from msgspec import Raw

from popejoan import views
from popejoan.bus.messages import ComputerTurn, Move
from popejoan.clock import SECOND
from popejoan.events import Entry
from popejoan_table.state import Table
from popejoan_table.workers import Workers

# Well under 5 s, the longest that play may lag behind a worker's appearing.
ASK_AGAIN_AFTER = 2 * SECOND


@dataclass
class _Prompt:
    level: str
    turn: ComputerTurn
    auto: bool
    sent_at: int = 0
    times_sent: int = 0


class Prompter:
    def __init__(self, workers: Workers, on_move: Callable[[Move], None]) -> None:
        self._workers = workers
        self._on_move = on_move
        self._prompt: _Prompt | None = None

    @property
    def asking(self) -> bool:
        return self._prompt is not None

    @property
    def unanswered(self) -> bool:
        """Whether a turn has timed out, as it does when no worker is running."""
        return self._prompt is not None and self._prompt.times_sent > 1

    def awaits(self, move: Move) -> bool:
        return self._prompt is not None and self._prompt.turn.token == move.token

    def due_at(self, table: Table) -> int | None:
        """When to `ask` next."""
        if self._prompt:
            return self._prompt.sent_at + ASK_AGAIN_AFTER
        if table.auto and _level_to_play(table):
            return table.waiting_since + round(table.match.opened.pace * SECOND)
        return None

    def ask(self, table: Table, entries: Sequence[Entry], now: int) -> None:
        if self._prompt is None:
            turn, level, match = table.turn, _level_to_play(table), table.match
            assert turn
            assert level
            seen = Raw(orjson.dumps(views.for_worker(entries, turn.seat)))
            token = secrets.token_hex(16)
            request = ComputerTurn(
                token, turn.id, match.game.name, match.seats, turn.seat, turn.playable, seen
            )
            self._prompt = _Prompt(level, request, table.auto)
        self._prompt.sent_at = now
        self._prompt.times_sent += 1
        self._workers.ask(self._prompt.level, self._prompt.turn, self._on_move)

    def follow(self, table: Table) -> None:
        """Withdraw the prompt if events have overtaken it, so that a late move is dropped."""
        prompt = self._prompt
        if prompt and not (
            table.turn
            and table.turn.id == prompt.turn.turn
            and table.auto == prompt.auto
            and _level_to_play(table)
        ):
            self.withdraw()

    def withdraw(self) -> None:
        if self._prompt:
            self._workers.forget(self._prompt.turn.token)
            self._prompt = None


def _level_to_play(table: Table) -> str | None:
    turn = table.turn
    return table.computer_at(turn.seat) if turn else None
