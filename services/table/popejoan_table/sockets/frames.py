"""The frames that the table service sends on a socket."""

import struct
from collections.abc import Sequence

import msgspec
import orjson
from websockets.frames import Opcode

from popejoan.bus.messages import Move
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.protocol.frames import Frame, HintFrame, Permission, Waits
from popejoan.refusals import Refusal
from popejoan_table.domain import context, timeouts
from popejoan_table.domain.state import Table
from popejoan_table.domain.views import of_seats, turn_for

_FINAL = 0x80
PING = bytes([_FINAL | Opcode.PING, 0])

_WAITS: Waits = {
    "deal": timeouts.DEAL_AFTER,
    "autoplay": timeouts.AUTOPLAY_AFTER,
    "stand_in": timeouts.STAND_IN_AFTER,
    "forced_card": timeouts.FORCED_CARD,
    "fill": context.ABSENT_AFTER,
    "absent": context.ABSENT_AFTER,
}


def framed(payload: bytes, first_byte: int = _FINAL | Opcode.TEXT) -> bytes:
    """A WebSocket frame, by section 5.2 of RFC 6455. It is made once for all who are sent it."""
    length = len(payload)
    if length < 126:
        return struct.pack("!BB", first_byte, length) + payload
    if length < 2**16:
        return struct.pack("!BBH", first_byte, 126, length) + payload
    return struct.pack("!BBQ", first_byte, 127, length) + payload


def _encode(frame: Frame) -> bytes:
    return framed(orjson.dumps(frame))


def welcome(table: Table, seat: int | None, now: int) -> bytes:
    return _encode(
        {
            "type": "welcome",
            "seat": seat,
            "now": now,
            "waits": _WAITS,
            "is_rematch": table.is_rematch,
            "in_club": table.in_club,
            "table_number": table.opened.table_number,
        }
    )


def pong(now: int) -> bytes:
    return _encode({"type": "pong", "now": now})


def events(seen: list[views.View], table: Table, seat: int | None) -> bytes:
    """`table` is the state after the events, and `seat` is None for a watcher."""
    turn = turn_for(table.match, seat if seat is not None and table.sees_cards(seat) else None)
    frame: Frame = {"type": "events", "events": seen, "turn": turn}
    return framed(orjson.dumps(frame))


def history(entries: Sequence[Entry], table: Table, seat: int | None) -> bytes:
    """An `events` frame of these entries, as one seat or a watcher sees them."""
    return events(_seen(entries, table, seat), table, seat)


class HistoryInParts:
    """An `events` frame in fragments, for a history whose entries come a page at a time."""

    def __init__(self, table: Table, seat: int | None) -> None:
        self._table, self._seat = table, seat
        self._start = b'{"type":"events","events":['
        _, _, self._end = events([], table, seat).partition(self._start)

    def part(self, entries: Sequence[Entry]) -> bytes:
        seen = orjson.dumps(_seen(entries, self._table, self._seat))[1:-1]
        start, self._start = self._start, b""
        return framed(start + seen, Opcode.TEXT) if start else framed(b"," + seen, Opcode.CONT)

    def end(self) -> bytes:
        return framed(self._end, _FINAL | Opcode.CONT)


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
    return framed(orjson.dumps(frame, default=msgspec.to_builtins))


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
