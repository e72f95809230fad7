"""Playing a log back through the rules that the table itself runs.

A log's only free choices are who sits and which card is led. The rules are asked what follows
from each, and the next lines must say just that.
"""

from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from popejoan import rules
from popejoan.audit import claims
from popejoan.audit.claims import GAME_TYPES
from popejoan.audit.faults import Unsound, Wrong, WrongOrder, described, name_of, shown, wrong_play
from popejoan.audit.reading import Log
from popejoan.log.events import TableOpened
from popejoan.rules import Dealt, Dressed, GameEvent, HandEnded, Match, Played, Seated
from popejoan.rules.cards import card_name

# No hand has this many game events.
_LONGEST_HAND = 200


class Step(NamedTuple):
    n: int
    at: int
    event: TableOpened | GameEvent
    match: Match
    """The match as it stands after the event."""


_step = partial(tuple.__new__, Step)  # This does what `Step(...)` does, in half the time.


def steps(log: Log) -> Iterator[Step]:
    """Each game event of a log, once it has been checked. Raises `Unsound` at the first bad one."""
    due: deque[GameEvent] = deque()
    # This holds each of the hand's leads that was a choice, with the match as it was before it.
    leads: list[tuple[int, Match]] = []
    match = None
    for n, (line, fields) in enumerate(log, 1):
        try:
            number, kind, at = fields.get("n"), fields.get("type"), fields.get("at")
            if number != n or type(number) is not int:
                raise Wrong(f"expected event {n}, found one numbered {shown(number)}")
            if type(kind) is not str or type(at) is not int:
                raise Wrong("expected every event to have a `type` and a time, `at`")
            if match is None:
                match = rules.begin(opened := claims.opening(log))
                yield Step(n, at, opened, match)
                continue
            if kind not in GAME_TYPES:
                continue
            if due:
                claims.confirm(fields, due[0], match)
            elif turn := match.turn:
                due += _move_in_a_hand(match, fields)
                if len(turn.playable) > 1 and kind == Played.type:
                    leads.append((n, match))
            else:
                due += _move_between_hands(match, fields, log, n)
                claims.confirm(fields, due[0], match)
                leads.clear()
        except Wrong as wrong:
            hand = _hand(match, due)
            raise _unsound(n, line, hand, wrong, leads if hand else [], log) from None
        event = due.popleft()
        match = rules.evolve(match, event)
        yield _step((n, at, event, match))
    if match and (due or match.turn):
        expected = described(due[0], match) if due else "the rest of the hand"
        cut_short = Wrong(f"expected {expected}, but the log ends")
        raise _unsound(len(log) + 1, log[-1].number + 1, _hand(match, due), cut_short, [], log)


def _hand(match: Match | None, due: deque[GameEvent]) -> int | None:
    """The hand that the next event belongs to, if any."""
    if due and isinstance(due[0], Dressed | Dealt):
        return due[0].hand
    return match.hand_number if match and match.hand else None


def _unsound(
    n: int, line: int, hand: int | None, wrong: Wrong, leads: list[tuple[int, Match]], log: Log
) -> Unsound:
    """A changed lead is still legal, so it shows only in what follows. Look back for one."""
    problem = f"in hand {hand}, {wrong}" if hand else str(wrong)
    for lead, match in reversed(leads):
        assert match.turn
        logged = log[lead - 1].fields["card"]
        rest = (each.fields for each in log[lead - 1 :] if _is_of_the_game(each.fields))
        _, *following = islice(rest, _LONGEST_HAND)
        for card in match.turn.playable:
            if lead < n and card != logged and _would_end_soundly(match, card, following):
                problem += (
                    f". An earlier lead may be the changed card: the hand is sound if"
                    f" {name_of(match.turn.seat, match)} led {card_name(card)} at event {lead},"
                    f" and not {card_name(logged)}"
                )
                return Unsound(n, line, problem, hand=hand, lead=lead)
    if isinstance(wrong, WrongOrder):
        problem += ". Earlier leads in this hand may have been changed"
    return Unsound(n, line, problem, hand=hand)


def _would_end_soundly(match: Match, card: str, following: list[dict[str, Any]]) -> bool:
    """Whether these lines are the rest of the hand, if this card is led."""
    assert match.turn
    due = deque(rules.play(match, match.turn.seat, card))
    match = rules.evolve(match, due.popleft())
    try:
        for fields in following:
            due = due or deque(_move_in_a_hand(match, fields))
            claims.confirm(fields, due[0], match)
            if isinstance(due[0], HandEnded):
                return True
            match = rules.evolve(match, due.popleft())
    except Wrong:
        pass
    return False


def _is_of_the_game(fields: dict[str, Any]) -> bool:
    return isinstance(kind := fields.get("type"), str) and kind in GAME_TYPES


def _move_in_a_hand(match: Match, fields: dict[str, Any]) -> list[GameEvent]:
    """The events of the move that this line begins, of which the line is the first."""
    turn, seat, card = match.turn, fields.get("seat"), fields.get("card")
    assert turn
    is_due = type(seat) is int and seat == turn.seat and card in turn.playable
    if fields["type"] == Played.type and is_due:
        return rules.play(match, turn.seat, fields["card"])
    if fields["type"] == rules.PlayerChanged.type:
        return [claims.change_of_player(fields, match)]
    raise wrong_play(fields, match)


def _move_between_hands(match: Match, fields: dict[str, Any], log: Log, n: int) -> list[GameEvent]:
    kind = fields["type"]
    if kind == rules.PlayerChanged.type and not match.winners:
        return [claims.change_of_player(fields, match)]
    if not all(match.players):
        if kind != Seated.type:
            raise Wrong(f"expected every seat to be taken first, found `{kind}`")
        seated = claims.arrival(fields)
        if seated.seat not in range(match.seats) or match.players[seated.seat]:
            raise Wrong(f"expected a free seat, found seat {seated.seat}")
        return [seated]  # No deal is due yet, as a log shows one only once its hand has ended.
    if match.winners:
        raise Wrong(f"expected nothing after the end of the match, found `{kind}`")
    if kind != Dressed.type:
        raise Wrong(f"expected `dressed`, found `{kind}`")
    if match.opened.kind == "room" and match.hand_number >= len(match.opened.secrets):
        raise _without_a_secret(match, log, n)
    return rules.deal(match)


def _without_a_secret(match: Match, log: Log, dressed_at: int) -> Unsound:
    """This hand's deal cannot be checked. The fault is where its secret should have been."""
    hand, earlier = match.hand_number + 1, (match.opened.commitment, *match.opened.secrets)[-1]
    relation = "whose SHA-256 is" if hand == len(match.opened.secrets) + 1 else "that leads to"
    expected = f"expected hand {hand} to end with a secret {relation} {earlier}"
    for n, (line, fields) in enumerate(log[dressed_at:], dressed_at + 1):
        if fields.get("n") != n:
            problem = f"{expected}, but event {n} is missing or out of place"
            return Unsound(n, line, problem, hand=hand)
        if fields.get("type") in ("hand_ended", "match_ended", "dressed"):
            return Unsound(n, line, f"{expected}, found {shown(fields.get('secret'))}", hand=hand)
    return Unsound(len(log) + 1, log[-1].number + 1, f"{expected}, but the log ends", hand=hand)
