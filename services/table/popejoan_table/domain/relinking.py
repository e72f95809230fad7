"""A new link for a seat. One person alone can never take a seat for good."""

from collections.abc import Sequence

from popejoan.log.events import RelinkAsked, RelinkDropped, Relinked, TableEvent
from popejoan.log.tokens import invite_digest
from popejoan.protocol.messages import Consent, Relink
from popejoan.refusals import Refusal
from popejoan_table.domain import club_seats, hosting, seating
from popejoan_table.domain.context import Context
from popejoan_table.domain.state import Table


def relink(table: Table, by: int, command: Relink, context: Context) -> Sequence[TableEvent]:
    club_seats.refuse_new_links(table)
    seat, invite = command.seat, invite_digest(command.invite)
    _check(table, seat, by, invite, context)
    # After a rematch or a restore, an empty seat still belongs to the person who is expected.
    if not table.players[seat] and seat not in table.opened.reserved:
        hosting.check_host(table, by, "Only the host can make a new link for an empty seat.")
        return [_relinked(table, seat, (by,), invite, provisional=False)]
    if not context.is_absent(seat):
        raise Refusal("not_absent")
    asked = table.seats[seat].relink
    if asked and asked.by != by:
        # Otherwise a consent sent for one request could be applied to another.
        raise Refusal("relink_pending")
    if any(not context.is_absent(other) for other in set(table.can_be_asked) - {by, seat}):
        return [RelinkAsked(seat, by, invite)]
    return [_relinked(table, seat, (by,), invite, provisional=True)]


def consent(table: Table, by: int, command: Consent, context: Context) -> Sequence[TableEvent]:
    asked = table.seats[command.seat].relink if command.seat in table.people else None
    if asked is None:
        raise Refusal("no_relink_asked")
    if not command.agree:
        return [RelinkDropped(asked.seat, by)]
    if by == asked.by:
        raise Refusal("own_consent")
    _check(table, asked.seat, asked.by, asked.invite, context)
    provisional = not {asked.by, by} <= set(table.confirmed)
    return [_relinked(table, asked.seat, (asked.by, by), asked.invite, provisional=provisional)]


def _check(table: Table, seat: int, by: int, invite: str, context: Context) -> None:
    if table.match.winners:
        raise Refusal("match_over")
    if seat not in table.people or context.is_connected(seat):
        raise Refusal("cannot_relink")
    seating.check_new_invite(table, by, invite)


def _relinked(
    table: Table, seat: int, by: tuple[int, ...], invite: str, *, provisional: bool
) -> Relinked:
    return Relinked(seat, by, table.match.hand_number + 1, invite, provisional)
