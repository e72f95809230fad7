"""Who gets a seat when they join: by a key, or by an invite."""

from collections.abc import Sequence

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
from popejoan_table.domain import limits, people
from popejoan_table.domain.state import Table


def arrive(table: Table, join: Join) -> tuple[int | None, Sequence[TableEvent]]:
    """The seat that a join opens (None for a watcher), and the events of taking it."""
    if join.key is None and join.invite is None:
        return None, []
    key = key_digest(join.key)
    invite = None if join.invite is None else digest(join.invite)
    own = None
    for seat, state in enumerate(table.seats):
        if state.former and state.former.holder.key == key:
            return seat, [events.Reclaimed(seat), *_declared(table, seat, join)]
        if state.former and invite in state.former.invites:
            return seat, _reclaim_by_invite(table, seat, join)
        if state.holder.key == key:
            own = seat
    if own is not None and invite in (None, table.seats[own].holder.invite):
        # Coming back shows that the link was not lost after all.
        dropped = [events.RelinkDropped(own, by=own)] if table.seats[own].relink else []
        # A page that looks on with a bot's key does not make the bot a person.
        return own, [*dropped, *(_declared(table, own, join) if join.bot else ())]

    # A club's member may sit again with a key that has left, since they have no other.
    if key in table.unseated_keys and not (table.in_club and invite in table.invites):
        raise Refusal("unseated")
    if invite is None:
        raise Refusal("unknown_key")
    seat = seat_for(table, invite)
    if own is not None or table.invites.get(key) not in (None, seat):
        raise Refusal("key_in_use", "That key holds another seat already. Make up a new one.")
    if not is_for_a_new_player(table, seat):
        # At a club's table the seat is being taken from a newer key, whose holder has seen this
        # hand. So the returning member plays from the next.
        from_hand = table.match.hand_number + 1 if table.in_club else None
        return seat, [*_declared(table, seat, join), events.Reseated(seat, invite, key, from_hand)]
    name = new_name(table, seat, join.name or "")
    if table.match.players[seat] is None:
        seated = rules.Seated(seat, name, join.nonce or "", invite=invite, key=key, bot=join.bot)
        return seat, take_seat(table, seated)
    changed = rules.PlayerChanged(seat, name, bot=join.bot)
    if table.status == "playing":
        return seat, [changed, events.Reseated(seat, invite, key, table.match.hand_number + 1)]
    return seat, take_seat(table, changed, events.Reseated(seat, invite, key))


def _declared(table: Table, seat: int, join: Join) -> Sequence[TableEvent]:
    """The event, if one is needed, that says a bot has taken a player's seat or given it back."""
    player = table.players[seat]
    if not player or player.computer or player.bot == join.bot or table.match.winners:
        return []
    return [rules.PlayerChanged(seat, player.name, bot=join.bot)]


def _reclaim_by_invite(table: Table, seat: int, join: Join) -> Sequence[TableEvent]:
    # The provisional holder may have been the first to sit there, under a name of their own.
    renamed = []
    if join.name and not is_for_a_new_player(table, seat) and not table.match.winners:
        renamed = [rules.PlayerChanged(seat, new_name(table, seat, join.name), bot=join.bot)]
    table = replace(table, match=rules.fold(table.match, renamed))
    _, arrival = arrive(people.reclaimed(table, seat), join)
    return [events.Reclaimed(seat), *renamed, *arrival]


def take_seat(
    table: Table, player: rules.Seated | rules.PlayerChanged, *then: TableEvent
) -> Sequence[TableEvent]:
    """Seat a player, and deal if every other seat is taken.

    `rules.sit` would not do: to the rules, a seat that has been vacated is still taken.
    """
    others = [other for seat, other in enumerate(table.players) if seat != player.seat]
    deal = rules.deal(rules.evolve(table.match, player)) if all(others) else []
    is_person = not player.computer and not player.bot
    if table.seats[table.host].vacated and player.seat != table.host and is_person:
        then = (*then, events.HostChanged(player.seat))
    return [player, *then, *deal]


def new_name(table: Table, seat: int, typed: str) -> str:
    return clean_name(typed, (each.name for each in table.players if each and each.seat != seat))


def is_for_a_new_player(table: Table, seat: int) -> bool:
    """It is false for a seat that has been given a new link, whose player keeps their name."""
    return table.players[seat] is None or table.seats[seat].for_latecomer


def is_invited(table: Table, invite: str | None) -> bool:
    return invite is not None and digest(invite) in table.invites


def would_sit(table: Table, join: Join) -> bool:
    """Whether a join is for a seat that its key does not hold yet."""
    keys = (seat.holder.key for seat in table.seats)
    return is_invited(table, join.invite) and digest(join.key or "") not in keys


def seat_for(table: Table, invite: str) -> int:
    """The seat that an invite, given as its digest, would open now."""
    if invite in table.spent_invites:
        raise Refusal("invite_used")
    if invite not in table.invites:
        raise Refusal("unknown_invite", "This link opens no seat here. Was all of it copied?")
    refuse_if_expired(table)
    seat = table.invites[invite]
    seat = _free_seat(table) if seat is None else seat
    if table.seats[seat].for_latecomer and table.match.winners:
        raise Refusal("too_late_to_sit")
    return seat


def unseated_by(event: TableEvent) -> int | None:
    """The seat whose sockets must close, because their key no longer holds it."""
    if isinstance(event, (events.Vacated, events.Reclaimed, events.Relinked)):
        return event.seat
    return event.seat if isinstance(event, rules.PlayerChanged) and event.computer else None


def refuse_if_expired(table: Table) -> None:
    if table.carried_on:
        message = f"The server has been restored. This match goes on at table {table.carried_on}."
        raise Refusal("carried_on", message)
    if table.expired_at is not None:
        hours = ROOM_LIFETIME // HOUR
        raise Refusal("room_idle", f"This room has expired: nobody played for {hours} hours.")


def check_new_invite(table: Table, by: int, invite: str) -> None:
    if invite in table.invites or invite in table.spent_invites:
        raise Refusal("invite_not_new")
    if table.seats[by].links_made >= limits.LINKS:
        raise Refusal("too_many_links", f"A seat may make {limits.LINKS} new links.")


def _free_seat(table: Table) -> int:
    """First a seat that has no nonce yet, then a vacated one, and last a computer's.

    The host's seat is kept for the host's own link.
    """
    kept = {*table.opened.reserved, *({table.host} & set(table.invites.values()))}
    free = [
        seat
        for seat in range(table.match.seats)
        if is_for_a_new_player(table, seat) and seat not in kept
    ]
    if not free:
        raise Refusal("no_free_seat")
    return min(free, key=lambda seat: (table.seats[seat].for_latecomer, table.seats[seat].vacated))
