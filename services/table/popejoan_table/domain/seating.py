"""Who gets a seat: by invite, by key, or by a new link."""

from collections.abc import Collection, Sequence

from popejoan import rules
from popejoan.log.events import RelinkAsked, RelinkDropped, Relinked, Reseated, TableEvent
from popejoan.rules import Refusal
from popejoan.rules.shuffle import digest
from popejoan_table.domain.messages import Consent, Join, Relink
from popejoan_table.domain.names import clean_name
from popejoan_table.domain.state import Table

TOKEN_LENGTHS = range(22, 129)


def arrive(table: Table, join: Join) -> tuple[int | None, Sequence[TableEvent]]:
    """The seat that a join opens (None for a watcher), and the events of taking it."""
    if join.key is None and join.invite is None:
        return None, []
    key = _token(join.key, "bad_key", "A key")
    invite = None if join.invite is None else digest(join.invite)
    own = next((seat for seat, held in enumerate(table.seats) if held.key == key), None)
    if own is not None and invite in (None, table.seats[own].invite):
        # Coming back shows that the link was not lost after all.
        return own, [RelinkDropped(own, by=own)] if table.seats[own].relink else []

    if invite is None:
        raise Refusal("bad_key", "That key holds no seat at this table.")
    seat = seat_for(table, invite)
    if own is not None:
        raise Refusal("bad_key", "That key holds another seat already. Make up a new one.")
    if table.match.players[seat]:
        return seat, [Reseated(seat, invite, key)]
    name = clean_name(join.name or "", (player.name for player in table.match.players if player))
    player = rules.Seated(seat, name, join.nonce or "", invite=invite, key=key)
    return seat, rules.sit(table.match, player)


def is_invited(table: Table, invite: str | None) -> bool:
    return invite is not None and digest(invite) in table.invites


def would_sit(table: Table, join: Join) -> bool:
    """Whether a join is for a seat that its key does not hold yet."""
    keys = (held.key for held in table.seats)
    return is_invited(table, join.invite) and digest(join.key or "") not in keys


def seat_for(table: Table, invite: str) -> int:
    """The seat that an invite, given as its digest, would open now."""
    if invite in table.spent_invites:
        raise Refusal("invite_used", "This link has been used already, or replaced by a new one.")
    if invite not in table.invites:
        raise Refusal("bad_invite", "This link opens no seat here. Was all of it copied?")
    refuse_if_expired(table)
    seat = table.invites[invite]
    return _free_seat(table) if seat is None else seat


def relink(
    table: Table, by: int, command: Relink, connected: Collection[int]
) -> Sequence[TableEvent]:
    """Once cards are out, one player alone cannot hand over a seat, if there is another to ask."""
    invite = _token(command.invite, "bad_invite", "An invite")
    _check_relink(table, command.seat, invite, connected)
    asked = table.seats[command.seat].relink
    if asked and asked.by != by:
        # Otherwise a consent sent for one request could be applied to another.
        raise Refusal("not_allowed", "Someone else is asking for a new link for that seat.")
    if not table.match.players[command.seat] and by != table.match.opened.host:
        raise Refusal("not_allowed", "Only the host can make a new link for an empty seat.")
    if table.match.hand_number and len(table.people) > 2:
        return [RelinkAsked(command.seat, by, invite)]
    return [Relinked(command.seat, (by,), table.match.hand_number + 1, invite)]


def consent(
    table: Table, by: int, command: Consent, connected: Collection[int]
) -> Sequence[TableEvent]:
    asked = table.seats[command.seat].relink if command.seat in table.people else None
    if asked is None:
        raise Refusal("not_allowed", "Nobody is asking for a new link for that seat.")
    if not command.agree:
        return [RelinkDropped(asked.seat, by)]
    if by == asked.by:
        raise Refusal("not_allowed", "Another player must agree to the new link.")
    _check_relink(table, asked.seat, asked.invite, connected)
    return [Relinked(asked.seat, (asked.by, by), table.match.hand_number + 1, asked.invite)]


def refuse_if_expired(table: Table) -> None:
    if table.expired_at is not None:
        raise Refusal("expired", "This room has expired: nobody played for 48 hours.")


def _check_relink(table: Table, seat: int, invite: str, connected: Collection[int]) -> None:
    if table.match.winners:
        raise Refusal("not_allowed", "The match is over.")
    if seat not in table.people or seat in connected:
        raise Refusal("not_allowed", "Only a person who is not connected can be given a new link.")
    if invite in table.invites or invite in table.spent_invites:
        raise Refusal("bad_invite", "That invite is not new. Make up another.")


def _free_seat(table: Table) -> int:
    for seat, player in enumerate(table.match.players):
        if player is None and seat != table.match.opened.host:
            return seat
    raise Refusal("room_full", "Every seat in this room has been taken.")


def _token(token: str | None, code: str, what: str) -> str:
    if token is None or len(token) not in TOKEN_LENGTHS:
        shortest, longest = TOKEN_LENGTHS[0], TOKEN_LENGTHS[-1]
        raise Refusal(code, f"{what} is {shortest} to {longest} random characters.")
    return digest(token)
