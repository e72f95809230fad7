"""What is wrong with a log, in words that a player can read."""

from dataclasses import asdict, dataclass
from typing import Any, Literal, TypedDict, cast

import msgspec

from popejoan import rules
from popejoan.rules import Dealt, GameEvent, Match
from popejoan.rules.cards import card_name
from popejoan.rules.game import pot_name

_LONGEST_VALUE = 320
_LONGEST_NAME = 60
_SEAT_FIELDS = {
    "seat": "player",
    "out": "player who goes out",
    "dealer": "dealer",
    "holder": "holder of the turn-up",
    "spare_seen_by": "player who sees the stock",
}
_BY_SEAT_FIELDS = {"paid": "payment", "scores": "score", "counts": "number of cards"}
_OTHER_FIELDS = {"turn_up": "turn-up", "counters": "number of counters", "reason": "stop's reason"}


class Fault(TypedDict):
    """The first event that is not what the rules, the seed, the commitment or the key make it."""

    n: int
    line: int
    problem: str
    about: Literal["game", "signature"]
    hand: int | None
    lead: int | None
    """The number of an earlier lead that may be the changed card."""


@dataclass(eq=False)
class Unsound(Exception):
    """A `Fault`, as it is raised."""

    n: int
    line: int
    problem: str
    about: Literal["game", "signature"] = "game"
    hand: int | None = None
    lead: int | None = None

    def __str__(self) -> str:
        return f"event {self.n} (line {self.line}): {self.problem}"

    def as_json(self) -> Fault:
        return cast(Fault, asdict(self))


class Wrong(Exception):
    """A fault in the current line. The caller adds the event, the line and the hand."""


class WrongOrder(Wrong):
    """Every card of the hand was legal, but they are not those of its `play_digest`."""


def described(event: GameEvent, match: Match) -> str:
    """Describe the event that is due, in words that follow "expected"."""
    match event:
        case rules.Dressed():
            return f"{name_of(event.dealer, match)} to dress the board and deal"
        case rules.Claimed():
            pot = pot_name(event.pot)
            return f"{name_of(event.seat, match)} to take {event.counters} from the {pot} pot"
        case rules.Stopped():
            return "the run to stop"
        case rules.HandEnded():
            return f"{name_of(event.out, match)} to go out"
        case rules.MatchEnded():
            return f"the match to be won by {_names(event.winners, match)}"
    return f"`{event.type}`"


def found(fields: dict[str, Any], match: Match) -> str:
    """Describe a line that should not be there, in words that follow "found"."""
    if fields["type"] == rules.Played.type:
        return f"{name_of(fields.get('seat'), match)} playing {_card(fields.get('card'), match)}"
    return f"`{fields['type']}`"


def wrong_play(fields: dict[str, Any], match: Match) -> Wrong:
    assert match.turn
    cards = " or ".join(map(card_name, match.turn.playable))
    player = name_of(match.turn.seat, match)
    return Wrong(f"expected {player} to play {cards}, found {found(fields, match)}")


def wrong_field(
    fields: dict[str, Any], name: str, due: Any, event: GameEvent, match: Match
) -> Wrong:
    """The line is of the right type, but one field is not what is `due`."""
    if name not in fields:
        return Wrong(f"expected {described(event, match)}, but this line has no `{name}`")
    value = fields[name]
    if isinstance(event, Dealt) and (differences := _differences_in_deal(fields, event, match)):
        return Wrong(f"the deal is not the one that the shuffle gives: {differences}")
    if name == "play_digest":
        return WrongOrder("the cards were not played in the order that `play_digest` records")
    what, right, wrong = f"`{name}`", shown(due), shown(value)
    if name in _SEAT_FIELDS:
        what, right, wrong = f"the {_SEAT_FIELDS[name]}", name_of(due, match), name_of(value, match)
    elif name == "winners" and isinstance(value, list):
        what, right, wrong = "the winners", _names(due, match), _names(value, match)
    elif name in _BY_SEAT_FIELDS and isinstance(value, list) and len(value) == len(due):
        seat = next(seat for seat, each in enumerate(due) if not same(each, value[seat]))
        what = f"{name_of(seat, match)}'s {_BY_SEAT_FIELDS[name]}"
        right, wrong = shown(due[seat]), shown(value[seat])
    elif name == "pots" and isinstance(value, dict) and value.keys() == due.keys():
        pot = next(pot for pot in due if not same(due[pot], value[pot]))
        what, right, wrong = f"the {pot_name(pot)} pot", shown(due[pot]), shown(value[pot])
    elif name in _OTHER_FIELDS:
        what, right, wrong = f"the {_OTHER_FIELDS[name]}", _card(due, match), _card(value, match)
    if isinstance(event, rules.Claimed):
        return Wrong(f"expected {described(event, match)}, but the log gives {what} as {wrong}")
    return Wrong(f"expected {what} to be {right}, found {wrong}")


def _differences_in_deal(fields: dict[str, Any], due: Dealt, match: Match) -> str:
    """Name the cards that differ. The text is empty if none do, or if the line holds no deal."""
    hands, spare = fields.get("hands"), fields.get("spare")
    if not isinstance(hands, list) or len(hands) != match.seats:
        return ""
    owners = [*(name_of(seat, match) for seat in range(match.seats)), "the spare"]
    differences = []
    for owner, cards, held in zip(owners, [*due.hands, due.spare], [*hands, spare], strict=True):
        if not isinstance(held, list) or same(held, cards):
            continue
        extra = " ".join(_card(card, match) for card in held if card not in cards)
        missing = " ".join(card_name(card) for card in cards if card not in held)
        if extra or missing:
            differences.append(
                f"{owner} has {extra or 'nothing'} in place of {missing or 'nothing'}"
            )
        else:
            differences.append(f"{owner} has the right cards, but not as they were dealt")
    if len(differences) > match.seats:
        cause = "as it would if a nonce or the seed had been changed"
        return f"{differences[0]}, and every other hand differs too, {cause}"
    return "; ".join(differences)


def name_of(seat: object, match: Match) -> str:
    """The seat's number is left out, since it is one higher on the pages than in the log."""
    if seat is None:
        return "nobody"
    player = match.players[seat] if type(seat) is int and 0 <= seat < match.seats else None
    return _cut(player.name, _LONGEST_NAME) if player else f"seat {shown(seat)}"


def _names(seats: list[object] | tuple[int, ...], match: Match) -> str:
    return " and ".join(name_of(seat, match) for seat in seats) or "nobody"


def _card(value: object, match: Match) -> str:
    """Name a card, or show whatever a forged log has in its place."""
    return card_name(str(value)) if value in match.game.pack else shown(value)


def same(one: object, other: object) -> bool:
    """Unlike `==`, this tells 1 from true, and does not tell a list from a tuple."""
    return msgspec.json.encode(one, order="sorted") == msgspec.json.encode(other, order="sorted")


def shown(value: object) -> str:
    """The value as JSON, cut short if it is long."""
    return _cut(msgspec.json.encode(value, order="sorted").decode(), _LONGEST_VALUE)


def _cut(text: str, length: int) -> str:
    """Shorten text and escape what could act on a terminal. Some alphabets need the two joiners."""
    safe = (c if c.isprintable() or c in "\u200c\u200d" else ascii(c)[1:-1] for c in text[:length])
    return "".join(safe) + ("..." if len(text) > length else "")
