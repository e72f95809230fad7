"""The frames that the table service sends on a socket."""

from collections.abc import Sequence

import msgspec
import orjson

from popejoan.bus.messages import Move
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.rules import Refusal
from popejoan_table.domain import context, gathering, ousting, timeouts
from popejoan_table.domain.state import Table

_WAITS = {
    "deal": timeouts.DEAL_AFTER,
    "autoplay": timeouts.AUTOPLAY_AFTER,
    "stand_in": timeouts.STAND_IN_AFTER,
    "forced_card": timeouts.FORCED_CARD,
    "fill": gathering.FILL_AFTER,
    "absent": context.ABSENT_AFTER,
    "vote": ousting.VOTE_LASTS,
}


def welcome(table: Table, seat: int | None, now: int) -> bytes:
    facts = {"waits": _WAITS, "is_rematch": table.is_rematch, "in_club": table.in_club}
    return orjson.dumps({"type": "welcome", "seat": seat, "now": now} | facts)


def pong(now: int) -> bytes:
    return orjson.dumps({"type": "pong", "now": now})


def events(seen: list[views.View], table: Table, seat: int | None) -> bytes:
    """`table` is the state after the events, and `seat` is None for a watcher."""
    turn = views.turn(table.match, seat if seat is not None and table.sees_cards(seat) else None)
    return orjson.dumps({"type": "events", "events": seen, "turn": turn})


def history(entries: Sequence[Entry], table: Table, seat: int | None) -> bytes:
    """An `events` frame of these entries, as one seat or a watcher sees them."""
    return events(_seen(entries, table, seat), table, seat)


class HistoryInParts:
    """The text of a `history` frame, for entries that come a page at a time."""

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
    return [views.for_seat(entry, seat, table.seats[seat].holder.from_hand) for entry in entries]


def invite(seat: int, *, new_player: bool) -> bytes:
    return orjson.dumps({"type": "invite", "seat": seat, "new_player": new_player})


def hint(move: Move) -> bytes:
    advice = {"card": move.card, "worth": move.worth, "reason": msgspec.to_builtins(move.reason)}
    return orjson.dumps({"type": "hint", "turn": move.turn} | advice)


def status(left_at: Sequence[int | None], *, waiting_for_computer: bool) -> bytes:
    return orjson.dumps(
        {
            "type": "status",
            "connected": [seat for seat, left in enumerate(left_at) if left is None],
            "left_at": left_at,
            "waiting_for_computer": waiting_for_computer,
        }
    )


def error(refusal: Refusal) -> bytes:
    return orjson.dumps({"type": "error", "code": refusal.code, "message": refusal.message})
