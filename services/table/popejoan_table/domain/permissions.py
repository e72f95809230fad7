"""What each seat may do about the seats and links of its room.

The same checks refuse a command and make the list that a socket is sent, so the two cannot differ.
Each returns the reason for a refusal, or None.
"""

from collections.abc import Callable

from popejoan.durations import is_within
from popejoan.protocol.frames import Permission
from popejoan.refusals import Refusal
from popejoan_table.domain import limits, timeouts
from popejoan_table.domain.context import ABSENT_AFTER, Context
from popejoan_table.domain.state import Table


def allowed(table: Table, by: int, context: Context) -> list[Permission]:
    if table.expired_at is not None:
        return []
    may: list[Permission] = [
        {"type": kind} for kind, refusal in _ALONE.items() if not refusal(table, by, context)
    ]
    if not _replace_group_links(table, by, context):
        may.append({"type": "group_link", "replace": True})
    for kind, refusal_at in _AT_A_SEAT.items():
        seats = (n for n in range(table.match.seats) if not refusal_at(table, by, n, context))
        may += ({"type": kind, "seat": seat} for seat in seats)
    return may


def check(table: Table, by: int, asked: Permission, context: Context) -> None:
    if "seat" in asked:
        # Asking about a seat that does not exist is refused as asking about one's own is.
        seat = asked["seat"] if asked["seat"] in range(table.match.seats) else by
        reason = _AT_A_SEAT[asked["type"]](table, by, seat, context)
    else:
        refusal = _replace_group_links if asked.get("replace") else _ALONE[asked["type"]]
        reason = refusal(table, by, context)
    if reason:
        raise Refusal(reason)


def next_change(table: Table, context: Context) -> int | None:
    """The soonest that time alone could change what a seat may do, whatever cards are played."""
    waits = [ABSENT_AFTER - away for away in context.away_for if away is not None]
    if table.status == "playing":
        stand_in = timeouts.after_showing(table, timeouts.STAND_IN_AFTER) - context.waited
        waits += [stand_in, timeouts.STAND_IN_AFTER]
    elif table.follows_another:
        waits.append(table.waiting_since + ABSENT_AFTER - context.now)
    return min((wait for wait in waits if wait > 0), default=None)


def is_host(table: Table, seat: int) -> bool:
    """Whether this seat has the host's two powers: to remove a person, and to void a link."""
    return seat == table.seats.host and not table.seats[seat].loan and not table.in_club


def is_host_absent(table: Table, context: Context) -> bool:
    if (host := table.seats.host) is None:
        return True
    seat = table.seats[host]
    is_a_program = seat.player and (seat.player.bot or seat.player.computer)
    # An absence is counted from when a table is loaded, which may be long after it was opened.
    never_came = table.follows_another and not seat.player and not _is_new(table, context)
    return bool(seat.loan or is_a_program or never_came) or context.is_absent(host)


def _is_new(table: Table, context: Context) -> bool:
    return is_within(ABSENT_AFTER, table.waiting_since, context.now)


def _rename(table: Table, by: int, _: Context) -> str | None:
    return "match_begun" if table.status != "waiting" else _within_allowance(table, by)


def _leave(table: Table, _by: int, _: Context) -> str | None:
    if table.status != "waiting":
        return "match_begun"
    return "too_many_departures" if table.departures >= limits.DEPARTURES else None


def _take_back(table: Table, by: int, _: Context) -> str | None:
    return None if table.seats[by].stood_in else "no_stand_in"


def _rematch(table: Table, _by: int, _: Context) -> str | None:
    return None if table.match.winners else "match_not_over"


def _group_link(table: Table, by: int, context: Context) -> str | None:
    if table.in_club:
        return "club_table"
    if table.rematch:
        return "match_over"
    return (
        _new_link(table, by)
        if by == table.seats.host or is_host_absent(table, context)
        else "not_host"
    )


def _replace_group_links(table: Table, by: int, context: Context) -> str | None:
    return _group_link(table, by, context) or (None if is_host(table, by) else "not_host")


def _fill(table: Table, by: int, seat: int, context: Context) -> str | None:
    if table.seats[seat].player:
        return "seat_taken"
    if by == table.seats.host:
        return None
    if table.in_club:
        return "table_too_new" if _is_new(table, context) else None
    if is_host_absent(table, context):
        return None
    is_host_on_the_way = table.follows_another and not context.is_connected(table.seats.host or 0)
    return "table_too_new" if is_host_on_the_way else "not_host"


def _relink(table: Table, by: int, seat: int, context: Context) -> str | None:
    """The host's link voids the old one. Anyone else's is a loan."""
    if table.in_club:
        return "club_table"
    if table.match.winners:
        return "match_over"
    if seat == by:
        return "cannot_relink"
    if not is_host(table, by):
        if table.seats[seat].needs_a_name and not table.seats[seat].reserved:
            return "not_host"
        if context.is_connected(seat):
            return "cannot_relink"
        if not context.is_absent(seat):
            return "not_absent"
    return _new_link(table, by)


def _free(table: Table, by: int, seat: int, _: Context) -> str | None:
    if table.status != "waiting":
        return "match_begun"
    if not is_host(table, by):
        return "club_table" if table.in_club else "not_host"
    its = table.seats[seat]
    if seat == by or its.computer or not (its.player or its.reserved):
        return "cannot_free"
    # The host's limit is twice the guests', so that guests who come and go cannot use it up.
    return "too_many_departures" if table.departures >= 2 * limits.DEPARTURES else None


def _oust(table: Table, by: int, seat: int, _: Context) -> str | None:
    if not is_host(table, by):
        return "club_table" if table.in_club else "not_host"
    if table.match.winners:
        return "match_over"
    return "cannot_oust" if seat == by or table.seats[seat].needs_a_name else None


def _stand_in(table: Table, by: int, seat: int, context: Context) -> str | None:
    turn = table.match.turn
    if turn is None or turn.seat != seat or seat == by or table.computer_at(seat):
        return "cannot_stand_in"
    is_recent = context.waited < timeouts.after_showing(table, timeouts.STAND_IN_AFTER)
    return "turn_too_recent" if is_recent else None


def _new_link(table: Table, by: int) -> str | None:
    return "too_many_links" if table.usage[by].links_made >= limits.LINKS else None


def _within_allowance(table: Table, by: int) -> str | None:
    return "too_many_changes" if table.usage[by].side_events >= limits.SIDE_EVENTS else None


_ALONE: dict[str, Callable[[Table, int, Context], str | None]] = {
    "rename": _rename,
    "leave": _leave,
    "take_back": _take_back,
    "rematch": _rematch,
    "group_link": _group_link,
}
_AT_A_SEAT: dict[str, Callable[[Table, int, int, Context], str | None]] = {
    "fill": _fill,
    "relink": _relink,
    "free": _free,
    "oust": _oust,
    "stand_in": _stand_in,
}
