"""From a seat's command to the events that it makes."""

from collections.abc import Collection, Sequence

from popejoan import rules
from popejoan.durations import is_within
from popejoan.log import events
from popejoan.log.events import TableEvent
from popejoan.log.text import clean_chat
from popejoan.protocol import messages
from popejoan.refusals import Refusal
from popejoan_table.domain import limits, seat_commands, seating
from popejoan_table.domain.context import Context
from popejoan_table.domain.state import Table

_BOUNDED_BY_THE_GAME = (messages.StandIn, messages.TakeBack, messages.Fill, messages.Leave)


def play(table: Table, seat: int, command: messages.Play) -> Sequence[TableEvent]:
    _current_turn(table, command.turn)
    # This check comes before the rules' own, whose refusal names the cards that could be played.
    if table.computer_at(seat):
        raise Refusal("computer_playing")
    return rules.play(table.match, seat, command.card)


def play_for(table: Table, level: str, card: str) -> Sequence[TableEvent]:
    """A computer's card. If it chose a lead for another player, the log says so first."""
    turn = table.match.turn
    assert turn
    played = rules.play(table.match, turn.seat, card)
    if len(turn.playable) > 1 and level != table.seats[turn.seat].computer:
        return [events.LedFor(turn.seat, level), *played]
    return played


def decide(
    table: Table, seat: int, command: messages.Command, context: Context
) -> Sequence[TableEvent]:
    """No events means that the command was a harmless repeat."""
    seating.refuse_if_expired(table)
    usage = table.usage[seat]
    is_counted = isinstance(command, messages.Auto | messages.Autoplay | messages.Say)
    if is_counted and usage.side_events >= limits.SIDE_EVENTS:
        raise Refusal("too_many_changes")
    if isinstance(command, messages.Auto):
        _check_computer_table(table)
        return [events.AutoSwitched(command.on)] if command.on != table.auto else []
    if not table.is_room and not isinstance(command, messages.TakeBack):
        raise Refusal("rooms_only")
    match command:
        case messages.Autoplay(on):
            return [events.AutoplaySwitched(seat, on)] if on != usage.autoplay else []
        case messages.Say():
            return _say(table, seat, command, context.now)
        case _:
            return seat_commands.decide(table, seat, command, context)


def is_side_command(command: messages.Command) -> bool:
    """Whether a seat could repeat the command without end, so that it needs an allowance."""
    return not isinstance(command, _BOUNDED_BY_THE_GAME)


def check_step(table: Table, turn_id: int) -> None:
    _check_computer_table(table)
    if not table.computer_at(_current_turn(table, turn_id).seat):
        raise Refusal("own_turn")


def check_hint(table: Table, seat: int, turn_id: int) -> None:
    _check_computer_table(table)
    if _current_turn(table, turn_id).seat != seat:
        raise Refusal("anothers_turn")


def is_awaited(table: Table, seat: int, hand: int) -> bool:
    """Whether the table is waiting for this seat to ask for the hand after `hand`."""
    seating.refuse_if_expired(table)
    if not table.between_hands or hand != table.match.hand_number or seat in table.ready:
        return False
    if hand >= limits.HANDS_AT_A_COMPUTER_TABLE:
        raise Refusal("too_many_hands", f"A table may have {hand:,} hands. Start a new one.")
    return True


def next_hand(table: Table, asked: Collection[tuple[int, int]]) -> Sequence[TableEvent]:
    """Record each (seat, hand) that has asked, and deal if no other person has still to ask.

    Asking shows that a person is back, so it also ends their stand-in.
    """
    seats = sorted({seat for seat, hand in asked if is_awaited(table, seat, hand)})
    decided: list[TableEvent] = [events.TookBack(n) for n in seats if table.seats[n].stood_in]
    decided += (events.Ready(seat, table.match.hand_number) for seat in seats)
    return [*decided, *rules.deal(table.match)] if seats and table.awaited <= {*seats} else decided


def _current_turn(table: Table, turn_id: int) -> rules.Turn:
    turn = table.match.turn
    if turn is None or turn.id != turn_id:
        seating.refuse_if_expired(table)
        raise Refusal("stale_turn", f"Turn {turn_id} is not the one being played.")
    return turn


def _check_computer_table(table: Table) -> None:
    if table.is_room:
        raise Refusal("computer_tables_only")


def _say(table: Table, seat: int, say: messages.Say, now: int) -> Sequence[TableEvent]:
    said = table.usage[seat].said
    if say.id is not None and any(id_ == say.id for _, id_ in said):
        return []
    if sum(is_within(limits.CHAT_PERIOD, at, now) for at, _ in said) >= limits.CHAT_LINES:
        raise Refusal("chat_too_fast", f"A seat may say {limits.CHAT_LINES} lines a minute.")
    return [events.Said(seat, clean_chat(say.text), say.id)]
