"""Asking for one table's computer moves: at its pace, and again until a worker answers."""

from dataclasses import dataclass
from math import ceil
from typing import Protocol

from popejoan.bus.messages import ComputerTurn, Move
from popejoan.durations import SECOND
from popejoan.http import costs
from popejoan.http.quota import Quota
from popejoan.log.computers import STANDARD
from popejoan.runtime import metrics
from popejoan.runtime.alarm import Alarm
from popejoan.runtime.clock import Clock
from popejoan_table.bots.workers import Workers
from popejoan_table.domain.state import Table
from popejoan_table.domain.timeouts import FORCED_CARD, after_showing

# Play must resume within 5 s of a worker's start, so this is well under that.
ASK_AGAIN_AFTER = 2 * SECOND
ATTEMPTS = 3
"""After this many bad answers or time-outs from a level, its turn goes to `standard`."""


class Owner(Protocol):
    """The table whose computers these are."""

    @property
    def state(self) -> Table: ...

    @property
    def waited(self) -> int: ...

    @property
    def quota(self) -> Quota: ...

    def hand_for_worker(self) -> bytes: ...

    def on_move(self, move: Move) -> None: ...

    def on_workers_silent(self, *, silent: bool) -> None: ...


@dataclass
class _Request:
    """Its times are readings of the clock's `elapsed`."""

    level: str
    turn: ComputerTurn
    auto: bool
    quota: Quota
    due: int | None
    """When it is next to be sent, or None while it waits for one of its quota's slots."""
    for_standard: ComputerTurn | None = None
    """The same turn under another token, so that an answer shows which level gave it."""
    first_sent_at: int | None = None
    times_sent: int = 0


class BotTurns:
    def __init__(self, owner: Owner, workers: Workers, clock: Clock) -> None:
        self._owner = owner
        self._workers = workers
        self._clock = clock
        self._alarm = Alarm(clock, self._on_alarm)
        self._request: _Request | None = None

    @property
    def asking_since(self) -> int | None:
        return self._request.first_sent_at if self._request else None

    def follow(self, table: Table) -> None:
        """Call with each new state. Withdraws a request that no longer applies."""
        if request := self._request:
            turn = table.match.turn
            stands = turn and turn.id == request.turn.turn and table.auto == request.auto
            if stands and _level_to_play(table) == request.level:
                return
            self._withdraw()
            self._owner.on_workers_silent(silent=False)
        if (pause := _pause_for_pace(table)) is not None:
            self._alarm.set_within(pause - self._owner.waited)

    def ask(self) -> bool:
        """Ask for the computer's card that is next. False if it has been asked for already."""
        if self._request:
            return False
        owner, table = self._owner, self._owner.state
        level, quota = _level_to_play(table), owner.quota
        assert level
        turn = self._prepare()
        wait = ceil(quota.play.delay * SECOND)
        quota.play.charge(costs.COMPUTERS_CARD)
        self._request = _Request(level, turn, table.auto, quota, self._clock.elapsed() + wait)
        self._on_alarm()
        return True

    def level_of(self, move: Move) -> str | None:
        """The level that sent this move, if it is a legal answer. A bad one uses up an attempt."""
        if (request := self._request) is None:
            return None
        is_fallback = request.for_standard and move.token == request.for_standard.token
        if move.token != request.turn.token and not is_fallback:
            return None
        if move.turn == request.turn.turn and move.card in request.turn.playable:
            metrics.WORKER_TIME.observe(
                (self._clock.elapsed() - (request.first_sent_at or 0)) / SECOND
            )
            return STANDARD if is_fallback else request.level
        # Once the turn has gone to `standard`, a bad answer does not bring the next request
        # forward. Otherwise a broken `standard` would be asked in a tight loop.
        if request.times_sent <= ATTEMPTS:
            request.due = self._clock.elapsed()
            self._alarm.set_within(0)
        return None

    def close(self) -> None:
        self._alarm.close()
        self._withdraw()
        del self._owner  # The reference cycle would keep the table until a full collection.

    def _prepare(self) -> ComputerTurn:
        owner = self._owner
        return self._workers.prepare(owner.state.match, owner.hand_for_worker(), owner.on_move)

    def _on_alarm(self) -> None:
        if request := self._request:
            due, now = request.due, self._clock.elapsed()
        else:
            due, now = _pause_for_pace(self._owner.state), self._owner.waited
        if due is None:
            return
        if due > now:
            self._alarm.set_within(due - now)
        elif request is None:
            self.ask()
        elif request.times_sent or len(request.turn.playable) == 1:
            self._send(request)
        else:
            request.due = None
            request.quota.leads[request.level].request(self, lambda: self._send(request))

    def _send(self, request: _Request) -> None:
        now = self._clock.elapsed()
        if request.times_sent >= ATTEMPTS and request.level != STANDARD:
            request.for_standard = request.for_standard or self._prepare()
            self._workers.ask(STANDARD, request.for_standard)
        # If `standard` is silent too, both levels are asked, and the first answer is taken.
        if request.times_sent != ATTEMPTS or not request.for_standard:
            self._workers.ask(request.level, request.turn)
        request.first_sent_at = request.first_sent_at or now
        request.times_sent += 1
        request.due = now + ASK_AGAIN_AFTER
        self._alarm.set_within(ASK_AGAIN_AFTER)
        if now - request.first_sent_at >= ASK_AGAIN_AFTER:
            # A missing or hung worker must not block the same address's other tables.
            request.quota.leads[request.level].release(self)
            self._owner.on_workers_silent(silent=True)

    def _withdraw(self) -> None:
        if request := self._request:
            self._request = None
            self._workers.forget(request.turn)
            if request.for_standard:
                self._workers.forget(request.for_standard)
            request.quota.leads[request.level].release(self)


def _pause_for_pace(table: Table) -> int | None:
    if table.auto and _level_to_play(table):
        pace = round(table.opened.pace * SECOND)
        return after_showing(table, pace, each_card=min(pace, FORCED_CARD))
    return None


def _level_to_play(table: Table) -> str | None:
    turn = table.match.turn
    return table.computer_at(turn.seat) if turn else None
