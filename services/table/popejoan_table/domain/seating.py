"""Who gets a seat when they join: by a key, or by an invite."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from popejoan import rules
from popejoan.digest import digest
from popejoan.durations import HOUR
from popejoan.log import events
from popejoan.log.events import TableEvent
from popejoan.log.lifetimes import ROOM_LIFETIME
from popejoan.log.text import clean_name
from popejoan.log.tokens import key_digest
from popejoan.protocol.messages import Join
from popejoan.refusals import Refusal
from popejoan_table.domain.fold import after
from popejoan_table.domain.state import Table


def arrive(table: Table, join: Join) -> tuple[int | None, Sequence[TableEvent]]:
    """The seat that a join opens (None for a watcher), and the events of taking it."""
    if join.key is None and join.invite is None:
        return None, []
    key, seats = key_digest(join.key), table.seats
    link = None if join.invite is None else digest(join.invite)
    if (
        link in seats.links
        and seats.links[link] is not None
        and seats.links.get(key) == seats.links[link]
    ):
        # Someone who is expected here and is sent another link to their own seat is no borrower.
        link, join = key, replace(join, invite=join.key)
    own = None
    for number, seat in enumerate(seats):
        if seat.loan and seat.loan.holder and seat.loan.holder.key == key:
            back = end_loan(table, number)
            return number, [*back, *_declared(after(table, back), number, join)]
        if seat.loan and link in seat.loan.links:
            # The borrower may have been the first to sit there, under a name of their own.
            back = end_loan(table, number, join.name)
            return number, [*back, *arrive(after(table, back), join)[1]]
        if seat.holder and seat.holder.key == key:
            if link in (None, seat.holder.link):
                # A page that looks on with a bot's key does not make the bot a person.
                return number, _declared(table, number, join) if join.bot else []
            own = number

    # A club's member may sit again with a key that has left, since they have no other.
    if key in seats.unseated_keys and not (table.in_club and link in seats.links):
        raise Refusal("unseated")
    if link is None:
        raise Refusal("unknown_key")
    number = seat_for(table, link)
    if own is not None or seats.links.get(key) not in (None, number):
        raise Refusal("key_in_use", "That key holds another seat already. Make up a new one.")
    arrival = _sit(table, number, join, link, key)
    if after(table, arrival).seats.host != seats.host:
        arrival.append(events.HostChanged(number))
    return number, and_deal(table, arrival)


def _sit(table: Table, seat: int, join: Join, link: str, key: str) -> list[TableEvent]:
    reseated = events.Reseated(seat, link, key, _next_hand(table))
    if not table.seats[seat].needs_a_name:
        return [*_declared(table, seat, join), reseated]
    name = new_name(table, seat, join.name or "")
    if table.match.players[seat]:
        return [rules.PlayerChanged(seat, name, bot=join.bot), reseated]
    return [rules.Seated(seat, name, join.nonce or "", invite=link, key=key, bot=join.bot)]


def _next_hand(table: Table) -> int | None:
    """The first hand of whoever takes a seat now. Before the first deal it need not be said."""
    return table.match.hand_number + 1 if table.match.hands_dealt else None


def _declared(table: Table, seat: int, join: Join) -> Sequence[TableEvent]:
    """The event, if one is needed, that says a bot has taken a player's seat or given it back."""
    player = table.seats[seat].player
    if not player or player.computer or player.bot == join.bot or table.match.winners:
        return []
    return [rules.PlayerChanged(seat, player.name, bot=join.bot)]


def end_loan(table: Table, number: int, typed: str | None = None) -> list[TableEvent]:
    """Give a seat back to its owner, under their own name unless someone else now has it."""
    seat = table.seats[number]
    assert seat.loan
    ended: list[TableEvent] = [events.Reclaimed(number, _next_hand(table))]
    owner = seat.loan.player
    name = owner.name if owner and not owner.computer else typed
    if name and seat.player and not seat.computer and not table.match.winners:
        with suppress(Refusal):
            name, bot = new_name(table, number, name), owner.bot if owner else seat.player.bot
            if (name, bot) != (seat.player.name, seat.player.bot):
                ended.append(rules.PlayerChanged(number, name, bot=bot))
    return ended


def and_deal(table: Table, arrivals: Sequence[TableEvent]) -> Sequence[TableEvent]:
    """The arrivals, and the first deal if they fill the table."""
    table = after(table, arrivals)
    is_ready = table.status == "waiting" and all(seat.player for seat in table.seats)
    return [*arrivals, *rules.deal(table.match)] if is_ready else arrivals


def new_name(table: Table, seat: int, typed: str) -> str:
    others = (each.player for number, each in enumerate(table.seats) if number != seat)
    return clean_name(typed, (player.name for player in others if player))


def is_invited(table: Table, invite: str | None) -> bool:
    return invite is not None and digest(invite) in table.seats.links


def would_sit(table: Table, join: Join) -> bool:
    """Whether a join is for a seat that its key does not hold yet."""
    keys = (seat.holder.key for seat in table.seats if seat.holder)
    return is_invited(table, join.invite) and digest(join.key or "") not in keys


def seat_for(table: Table, link: str) -> int:
    """The seat that an invite, given as its digest, would open now."""
    seats = table.seats
    if link in seats.spent_links:
        raise Refusal("invite_used")
    if link not in seats.links:
        raise Refusal("unknown_invite", "This link opens no seat here. Was all of it copied?")
    refuse_if_expired(table)
    if (seat := seats.links[link]) is None:
        if not seats.open:
            raise Refusal("no_free_seat")
        # First comes a seat that has no nonce yet, then a vacated one, and last a computer's.
        seat = min(seats.open, key=lambda n: (bool(seats[n].player), bool(table.match.players[n])))
    if seats[seat].computer and table.match.winners:
        raise Refusal("too_late_to_sit")
    return seat


def unseated_by(event: TableEvent) -> int | None:
    """The seat whose sockets must close, because their key no longer holds it."""
    losses = (events.Vacated, events.Reclaimed, events.Relinked, events.Removed)
    return event.seat if isinstance(event, losses) else None


def refuse_if_expired(table: Table) -> None:
    if table.carried_on:
        message = f"The server has been restored. This match goes on at table {table.carried_on}."
        raise Refusal("carried_on", message)
    if table.expired_at is not None:
        hours = ROOM_LIFETIME // HOUR
        raise Refusal("room_idle", f"This room has expired: nobody played for {hours} hours.")
