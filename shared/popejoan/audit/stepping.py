"""Playing a log back through the rules that the table itself runs.

A log's only free choices are who sits and which card is led. The rules are asked what follows
from each, and the next lines must say just that.
"""

from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from popejoan import rules
from popejoan.audit import claims
from popejoan.audit.claims import GAME_TYPES, Unsound, Wrong, described, shown
from popejoan.audit.reading import Log
from popejoan.rules import Dressed, GameEvent, Match, Played, Seated


class Step(NamedTuple):
    n: int
    at: int
    event: GameEvent
    match: Match
    """As it stands after the event."""


def steps(log: Log) -> Iterator[Step]:
    """Each game event of a log, once it has been checked. Raises `Unsound` at the first bad one."""
    due: deque[GameEvent] = deque()
    match = None
    for n, (line, fields) in enumerate(log, 1):
        try:
            _check_place(fields, n, due)
            event: GameEvent
            if match is None:
                event = claims.opening(log)
                match = rules.begin(event)
            elif fields["type"] in GAME_TYPES:
                if not due:
                    due.extend(_move(match, fields, log, n))
                event = due.popleft()
                claims.confirm(fields, event)
                match = rules.evolve(match, event)
            else:
                continue
        except Wrong as wrong:
            raise Unsound(n, line, str(wrong)) from None
        yield Step(n, fields["at"], event, match)
    if due or (match and match.turn):
        expected = described(due[0]) if due else "the rest of the hand"
        raise Unsound(len(log) + 1, log[-1].number + 1, f"expected {expected}, but the log ends")


def _check_place(fields: dict[str, Any], n: int, due: deque[GameEvent]) -> None:
    number = fields.get("n")
    if number != n or type(number) is not int:
        expected = f"event {n}, {described(due[0])}" if due else f"event {n}"
        raise Wrong(f"expected {expected}, found one numbered {shown(number)}")
    if type(fields.get("type")) is not str or type(fields.get("at")) is not int:
        raise Wrong("expected every event to have a `type` and a time, `at`")


def _move(match: Match, fields: dict[str, Any], log: Log, n: int) -> list[GameEvent]:
    """The events of the move that this line begins."""
    kind = fields["type"]
    if kind == rules.PlayerChanged.type and not match.winners:
        return [claims.change_of_player(fields, match)]
    if turn := match.turn:
        if kind == Played.type and fields.get("card") in turn.playable:
            return rules.play(match, turn.seat, fields["card"])
        found = f"seat {shown(fields.get('seat'))} playing {shown(fields.get('card'))}"
        wanted = f"seat {turn.seat} to play {' or '.join(turn.playable)}"
        raise Wrong(f"expected {wanted}, found {found if kind == Played.type else f'`{kind}`'}")
    if not all(match.players):
        if kind != Seated.type:
            raise Wrong(f"expected every seat to be taken first, found `{kind}`")
        seated = claims.arrival(fields)
        if seated.seat not in range(match.seats) or match.players[seated.seat]:
            raise Wrong(f"expected a free seat, found seat {seated.seat}")
        return [seated]  # Without the first deal, which a log shows only once that hand ends.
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
            return Unsound(n, line, f"{expected}, but event {n} is missing or out of place")
        if fields.get("type") in ("hand_ended", "match_ended", "dressed"):
            return Unsound(n, line, f"{expected}, found {shown(fields.get('secret'))}")
    return Unsound(len(log) + 1, log[-1].number + 1, f"{expected}, but the log ends")
