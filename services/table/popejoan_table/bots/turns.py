"""Asking for one table's computer moves: at its pace, and again until a worker answers."""

from dataclasses import dataclass
from math import ceil
from typing import Protocol

from popejoan.bus.messages import ComputerTurn, Move
from popejoan.durations import SECOND, end_of_wait
from popejoan.http.quota import Quota
from popejoan.log.computers import STANDARD
from popejoan.runtime.alarm import Alarm
from popejoan.runtime.clock import Clock
from popejoan_table.bots.workers import Workers
from popejoan_table.domain.state import Table
from popejoan_table.domain.timeouts import FORCED_CARD, after_showing

# Well under 5 s, within which play must resume once a worker starts.
ASK_AGAIN_AFTER = 2 * SECOND
ATTEMPTS = 3
"""Bad answers or time-outs that a level is allowed, before its turn goes to `standard`."""
CARD_COST = 600e-6
"""The CPU time, in seconds, to ask for a computer's card and commit it."""


class Owner(Protocol):
    """The table whose computers these are."""

    @property
    def state(self) -> Table: ...

    @property
    def quota(self) -> Quota: ...

    def hand_for_worker(self) -> bytes: ...

    def on_move(self, move: Move) -> None: ...

    def on_workers_silent(self, *, silent: bool) -> None: ...


@dataclass
class _Request:
    level: str
    turn: ComputerTurn
    auto: bool
    quota: Quota
    since: int
    wait: int | None
    """From `since` until it is next sent. None while it waits for one of its quota's slots."""
    first_sent_at: int | None = None
    times_sent: int = 0

    def due_at(self, now: int) -> int | None:
        return None if self.wait is None else end_of_wait(self.since, self.wait, now)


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

    def follow(self, table: Table, now: int) -> None:
        """Call with each new state. Withdraws a request that no longer applies."""
        if request := self._request:
            turn = table.match.turn
            stands = turn and turn.id == request.turn.turn and table.auto == request.auto
            if stands and _level_to_play(table):
                return
            self._withdraw()
            self._owner.on_workers_silent(silent=False)
        if (due_at := _due_by_pace(table, now)) is not None:
            self._alarm.set_by(due_at)

    def ask(self) -> bool:
        """Ask for the computer's card that is next. False if it has been asked for already."""
        if self._request:
            return False
        owner, table = self._owner, self._owner.state
        level, quota = _level_to_play(table), owner.quota
        assert level
        turn = self._workers.prepare(table.match, owner.hand_for_worker(), owner.on_move)
        wait = ceil(quota.play.delay * SECOND)
        quota.play.charge(CARD_COST)
        self._request = _Request(level, turn, table.auto, quota, self._clock.now(), wait)
        self._on_alarm()
        return True

    def accepts(self, move: Move) -> bool:
        """Whether this is a legal answer to the turn being asked. A bad one uses up an attempt."""
        request = self._request
        if request is None or move.token != request.turn.token:
            return False
        if move.turn == request.turn.turn and move.card in request.turn.playable:
            return True
        # After that only time-outs count, or a broken `standard` would be asked in a tight loop.
        if request.times_sent <= ATTEMPTS:
            request.wait = 0
            self._alarm.set_by(0)
        return False

    def close(self) -> None:
        self._alarm.close()
        self._withdraw()
        del self._owner  # The reference cycle would keep the table until a full collection.

    def _on_alarm(self) -> None:
        request, now = self._request, self._clock.now()
        due_at = request.due_at(now) if request else _due_by_pace(self._owner.state, now)
        if due_at is None or due_at > now:
            self._alarm.set_by(due_at)
        elif request is None:
            self.ask()
        elif request.times_sent or len(request.turn.playable) == 1:
            self._send(request)
        else:
            request.wait = None
            request.quota.leads[request.level].request(self, lambda: self._send(request))

    def _send(self, request: _Request) -> None:
        now = self._clock.now()
        levels = [STANDARD if request.times_sent >= ATTEMPTS else request.level]
        if request.times_sent > ATTEMPTS and request.level != STANDARD:
            levels.append(request.level)  # With `standard` silent too, take whichever comes first.
        for level in levels:
            self._workers.ask(level, request.turn)
        request.first_sent_at = request.first_sent_at or now
        request.times_sent += 1
        request.since, request.wait = now, ASK_AGAIN_AFTER
        self._alarm.set_by(now + ASK_AGAIN_AFTER)
        if now >= end_of_wait(request.first_sent_at, ASK_AGAIN_AFTER, now):
            # A missing or hung worker must not block the same address's other tables.
            request.quota.leads[request.level].release(self)
            self._owner.on_workers_silent(silent=True)

    def _withdraw(self) -> None:
        if request := self._request:
            self._request = None
            self._workers.forget(request.turn)
            request.quota.leads[request.level].release(self)


def _due_by_pace(table: Table, now: int) -> int | None:
    if table.auto and _level_to_play(table):
        pace = round(table.match.opened.pace * SECOND)
        return after_showing(table, pace, now, each_card=min(pace, FORCED_CARD))
    return None


def _level_to_play(table: Table) -> str | None:
    turn = table.match.turn
    return table.computer_at(turn.seat) if turn else None
