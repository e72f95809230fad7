"""The opening of a table that follows another: a rematch, or a room after a restore.

Each person's key is their invite to the new table, where they sit with a fresh nonce.
"""

from hmac import compare_digest

from msgspec.structs import replace

from popejoan import rules
from popejoan.log.computers import computer
from popejoan.log.events import TableOpened, at_a_table
from popejoan.refusals import Refusal
from popejoan.rules import Seated
from popejoan_table.domain.state import Table


def rematch(table: Table, new_id: str, secret: str, host: int) -> TableOpened:
    if not table.match.winners:
        raise Refusal("match_not_over")
    return replace(_successor(table, new_id, secret), host=host)


def proves_restore(table: Table, secret: str) -> bool:
    """Only the store knows a hand's secret until that hand ends. So whoever shows the secret of an
    unfinished hand has seen it end, and the store has gone back since.

    Earlier hands' secrets prove nothing, since anyone can make them by hashing a later one.
    """
    unpublished = table.opened.secrets[table.last_hand.hand if table.last_hand else 0 :]
    is_unpublished = any(compare_digest(secret.encode(), each.encode()) for each in unpublished)
    return is_unpublished and table.expires_at is not None


def after_restore(table: Table, new_id: str, secret: str) -> TableOpened:
    """The old secrets may have been published, so the hand in play is dealt afresh."""
    old, opened = table.opened, _successor(table, new_id, secret)
    for_any_seat = [invite for invite, seat in table.invites.items() if seat is None]
    group = table.group_invites.intersection(for_any_seat)
    single = [(invite, None) for invite in for_any_seat if invite not in group]
    opened = replace(
        opened,
        continues=old.table,
        club=old.club,
        more_invites=(*opened.more_invites, *single),
        more_group_invites=tuple(sorted(group)),
    )
    if old.club:  # The order is kept, because it says which of a member's keys outranks which.
        in_order = (each for each in old.reclaiming_invites if each in opened.reclaiming_invites)
        opened = replace(opened, reclaiming_invites=tuple(in_order))
    return rules.carry_on(opened, table.last_hand) if table.last_hand else opened


def computers(table: Table) -> list[Seated]:
    return [computer(n, seat.computer) for n, seat in enumerate(table.seats) if seat.computer]


def _successor(table: Table, new_id: str, secret: str) -> TableOpened:
    old = table.opened
    # Whoever could still take a seat here can take it there: by an unused link, or an old key.
    links = [(invite, seat) for invite, seat in table.invites.items() if seat is not None]
    reclaiming = [
        (invite, number)
        for number, seat in enumerate(table.seats)
        if seat.former
        for invite in (seat.former.holder.key, *sorted(seat.former.invites))
        if invite
    ]
    return at_a_table(
        rules.open_room(new_id, old.game, old.seats, secret, old.hands, **old.options),
        pace=old.pace,
        title=old.title or None,
        forced=old.forced,
        host=table.host,
        invites=tuple(seat.holder.key for seat in table.seats),
        more_invites=tuple(links),
        reclaiming_invites=tuple(reclaiming),
        reserved=tuple(sorted({*old.reserved, *(n for n in table.people if table.players[n])})),
    )
