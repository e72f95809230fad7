"""The opening of a table that follows another: a rematch, or a room after a restore.

Each person's key is their invite to the new table, where they sit with a fresh nonce.
"""

from msgspec.structs import replace

from popejoan import rules
from popejoan.log.computers import computer
from popejoan.rules import Opened, Refusal, Seated
from popejoan_table.domain.state import Table


def rematch(table: Table, new_id: str, secret: str, host: int) -> Opened:
    if not table.match.winners:
        raise Refusal("not_allowed", "A rematch must wait for the end of the match.")
    return replace(_successor(table, new_id, secret), host=host)


def after_restore(table: Table, new_id: str, secret: str) -> Opened:
    """The old secrets may have been published, so the hand in play is dealt afresh."""
    old, opened = table.match.opened, _successor(table, new_id, secret)
    for_any_seat = [invite for invite, seat in table.invites.items() if seat is None]
    opened = replace(
        opened,
        continues=old.table,
        group_invite=next((each for each in for_any_seat if each in table.group_invites), None),
        more_invites=(*opened.more_invites, *((invite, None) for invite in for_any_seat)),
    )
    return rules.carry_on(opened, table.last_hand) if table.last_hand else opened


def computers(table: Table) -> list[Seated]:
    return [computer(n, seat.computer) for n, seat in enumerate(table.seats) if seat.computer]


def _successor(table: Table, new_id: str, secret: str) -> Opened:
    old = table.match.opened
    # Whoever could still take a seat here can take it there: by an unused link, or an old key.
    links = [(invite, seat) for invite, seat in table.invites.items() if seat is not None]
    former = [(s.former.key, n) for n, s in enumerate(table.seats) if s.former and s.former.key]
    return replace(
        rules.open_room(new_id, old.game, old.seats, secret, **old.options),
        pace=old.pace,
        title=old.title,
        forced=old.forced,
        host=table.host,
        invites=tuple(seat.holder.key for seat in table.seats),
        more_invites=(*links, *former),
        reserved=tuple(n for n in table.people if table.players[n] or n in old.reserved),
    )
