"""From a seat's command to the events that it makes."""

from collections.abc import Collection, Sequence
from typing import assert_never

from msgspec import Struct

from popejoan import rules
from popejoan.durations import MINUTE
from popejoan.log import events
from popejoan.log.computers import check_level, computer
from popejoan.log.events import TableEvent
from popejoan.rules import Refusal
from popejoan_table.domain import limits, messages, seating
from popejoan_table.domain.names import clean_chat
from popejoan_table.domain.state import Table

STAND_IN_AFTER = MINUTE
_SIDE_COMMANDS = (messages.Say, messages.Auto, messages.Autoplay, messages.Relink)


class Context(Struct, frozen=True):
    """The inputs to a decision that are not in the log."""

    now: int
    connected: Collection[int]
    levels: Collection[str]


def play(table: Table, seat: int, command: messages.Play) -> Sequence[TableEvent]:
    _current_turn(table, command.turn)
    # Before the rules are asked, since their refusal names the cards that could be played.
    if table.computer_at(seat):
        raise Refusal("not_your_turn", "A computer is playing this seat for now.")
    return rules.play(table.match, seat, command.card)


def decide(
    table: Table, seat: int, command: messages.Command, context: Context
) -> Sequence[TableEvent]:
    """No events means that the command was a harmless repeat."""
    seating.refuse_if_expired(table)
    if table.seats[seat].side_events >= limits.SIDE_EVENTS and isinstance(command, _SIDE_COMMANDS):
        raise Refusal("table_full", "This seat has had all the talk and changes that it may.")
    match command:
        case messages.Auto(on):
            _check_computer_table(table)
            return [events.AutoSwitched(on)] if on != table.auto else []
        case messages.Autoplay(on):
            _check_room(table)
            return [events.AutoplaySwitched(seat, on)] if on != table.seats[seat].autoplay else []
        case messages.Say(text):
            return _say(table, seat, text, context.now)
        case messages.StandIn():
            return _stand_in(table, seat, command.seat, context.now)
        case messages.TakeBack():
            return [events.TookBack(seat)] if table.seats[seat].stood_in else []
        case messages.Fill():
            return _fill(table, seat, command, context)
        case messages.Relink():
            return seating.relink(table, seat, command, context.connected)
        case messages.Consent():
            return seating.consent(table, seat, command, context.connected)
        case _:
            assert_never(command)


def check_step(table: Table, turn_id: int) -> None:
    _check_computer_table(table)
    if not table.computer_at(_current_turn(table, turn_id).seat):
        raise Refusal("not_allowed", "It is your own turn.")


def check_hint(table: Table, seat: int, turn_id: int) -> None:
    _check_computer_table(table)
    if _current_turn(table, turn_id).seat != seat:
        raise Refusal("not_your_turn", "It is not your turn.")


def is_awaited(table: Table, seat: int, hand: int) -> bool:
    """Whether the table is waiting for this seat to ask for the hand after `hand`."""
    seating.refuse_if_expired(table)
    if not table.between_hands or hand != table.match.hand_number or seat in table.ready:
        return False
    if hand >= limits.HANDS_AT_A_COMPUTER_TABLE:
        raise Refusal("table_full", f"A table may have {hand:,} hands. Start a new one.")
    return True


def next_hand(table: Table, asked: Collection[tuple[int, int]]) -> Sequence[TableEvent]:
    """Record each (seat, hand) that has asked, and deal if no other person has still to ask."""
    seats = sorted({seat for seat, hand in asked if is_awaited(table, seat, hand)})
    ready = [events.Ready(seat, table.match.hand_number) for seat in seats]
    playing = {seat for seat in table.people if not table.computer_at(seat)}
    return (
        [*ready, *rules.deal(table.match)] if seats and playing <= {*table.ready, *seats} else ready
    )


def _current_turn(table: Table, turn_id: int) -> rules.Turn:
    turn = table.match.turn
    if turn is None or turn.id != turn_id:
        seating.refuse_if_expired(table)
        raise Refusal("stale_turn", f"Turn {turn_id} is not the one being played.")
    return turn


def _check_computer_table(table: Table) -> None:
    if table.is_room:
        raise Refusal("not_allowed", "That can only be done at a computer table.")


def _check_room(table: Table) -> None:
    if not table.is_room:
        raise Refusal("not_allowed", "That can only be done in a room.")


def _say(table: Table, seat: int, text: str, now: int) -> Sequence[TableEvent]:
    _check_room(table)
    if sum(at > now - limits.CHAT_PERIOD for at in table.seats[seat].said_at) >= limits.CHAT_LINES:
        raise Refusal("bad_text", f"A seat may say {limits.CHAT_LINES} lines a minute.")
    return [events.Said(seat, clean_chat(text))]


def _fill(table: Table, by: int, fill: messages.Fill, context: Context) -> Sequence[TableEvent]:
    host = table.match.opened.host
    if by != host:
        # A room's host chose whom to wait for. A rematch's was only the first to ask for it.
        if not table.is_rematch or host in context.connected:
            raise Refusal("not_allowed", "Only the host can give a seat to a computer.")
        if context.now < table.waiting_since + STAND_IN_AFTER:
            raise Refusal("too_soon", "Everyone has a minute to come to a rematch.")
    check_level(fill.level, context.levels)
    return rules.sit(table.match, computer(fill.seat, fill.level))


def _stand_in(table: Table, by: int, seat: int, now: int) -> Sequence[TableEvent]:
    if table.match.turn is None or table.match.turn.seat != seat or seat == by:
        raise Refusal(
            "not_allowed", "A computer can stand in only for another player, on their turn."
        )
    if table.computer_at(seat):
        return []
    if now < table.waiting_since + STAND_IN_AFTER:
        raise Refusal("too_soon", "A player has a minute to answer before a computer can stand in.")
    return [events.StoodIn(seat, by)]
