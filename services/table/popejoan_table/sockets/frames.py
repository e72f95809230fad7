"""The frames that the table service sends on a socket."""

from collections.abc import Callable, Sequence

import msgspec
import orjson

from popejoan.bus.messages import Move
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.protocol.frames import Frame, HintFrame, Permission, Waits
from popejoan.refusals import Refusal
from popejoan_table.domain import context, timeouts
from popejoan_table.domain.state import Table
from popejoan_table.domain.views import of_seats, turn_for

_encode: Callable[[Frame], bytes] = orjson.dumps
"""The annotation makes mypy check each frame against its type, at no cost when it runs."""

_WAITS: Waits = {
    "deal": timeouts.DEAL_AFTER,
    "autoplay": timeouts.AUTOPLAY_AFTER,
    "stand_in": timeouts.STAND_IN_AFTER,
    "forced_card": timeouts.FORCED_CARD,
    "fill": context.ABSENT_AFTER,
    "absent": context.ABSENT_AFTER,
}


def welcome(table: Table, seat: int | None, now: int) -> bytes:
    return _encode(
        {
            "type": "welcome",
            "seat": seat,
            "now": now,
            "waits": _WAITS,
            "is_rematch": table.is_rematch,
            "in_club": table.in_club,
        }
    )


def pong(now: int) -> bytes:
    return _encode({"type": "pong", "now": now})


def events(seen: list[views.View], table: Table, seat: int | None) -> bytes:
    """`table` is the state after the events, and `seat` is None for a watcher."""
    turn = turn_for(table.match, seat if seat is not None and table.sees_cards(seat) else None)
    return _encode({"type": "events", "events": seen, "turn": turn})


def history(entries: Sequence[Entry], table: Table, seat: int | None) -> bytes:
    """An `events` frame of these entries, as one seat or a watcher sees them."""
    return events(_seen(entries, table, seat), table, seat)


class HistoryInParts:
    """The text of an `events` frame, for a history whose entries come a page at a time."""

    def __init__(self, table: Table, seat: int | None) -> None:
        self._table, self._seat = table, seat
        start, _, self._end = history([], table, seat).partition(b"[]")
        self._separator = start + b"["

    def part(self, entries: Sequence[Entry]) -> bytes:
        separator, self._separator = self._separator, b","
        return separator + orjson.dumps(_seen(entries, self._table, self._seat))[1:-1]

    def end(self) -> bytes:
        return b"]" + self._end


def _seen(entries: Sequence[Entry], table: Table, seat: int | None) -> list[views.View]:
    if seat is None:
        return [views.for_watcher(entry) for entry in entries]
    return [views.for_seat(entry, seat, table.seats[seat].from_hand) for entry in entries]


def invite(seat: int, *, new_player: bool) -> bytes:
    return _encode({"type": "invite", "seat": seat, "new_player": new_player})


def moved(table: str) -> bytes:
    return _encode({"type": "moved", "table": table})


def seats(table: Table, may: list[Permission] | None) -> bytes:
    return _encode(of_seats(table, may))


def hint(move: Move) -> bytes:
    assert move.card
    frame: HintFrame = {
        "type": "hint",
        "turn": move.turn,
        "card": move.card,
        "worth": move.worth,
        "reason": move.reason,
    }
    return orjson.dumps(frame, default=msgspec.to_builtins)


def status(left_at: Sequence[int | None], *, waiting_for_computer: bool) -> bytes:
    return _encode(
        {
            "type": "status",
            "connected": [seat for seat, left in enumerate(left_at) if left is None],
            "left_at": left_at,
            "waiting_for_computer": waiting_for_computer,
        }
    )


def error(refusal: Refusal) -> bytes:
    return _encode({"type": "error", **refusal.as_json()})
