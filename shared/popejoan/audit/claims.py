"""Turns a log's lines into typed events, and describes any that differs from the rules' own."""

import json
import re
from collections.abc import Iterable
from typing import Any, TypeVar, get_args

import msgspec
from msgspec.structs import replace

from popejoan import rules
from popejoan.audit.reading import Line, Log
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.rules import Dealt, GameEvent, HandEnded, Opened, PlayerChanged, Refusal, Seated
from popejoan.rules.games import OPTIONS
from popejoan.rules.opening import bare_opening, last_hand, with_hands
from popejoan.rules.shuffle import DIGEST, NONCE, digest, secret_chain

E = TypeVar("E", bound=GameEvent)

GAME_TYPES = frozenset(cls.type for cls in get_args(GameEvent))
# Checked when they are there, but not required: they only repeat what other fields say.
_REDUNDANT = ("holder", "spare_seen_by", "play_digest")


class Unsound(Exception):
    """The first event that is not what the rules, the seed or the commitment make it."""

    def __init__(self, n: int, line: int, problem: str) -> None:
        super().__init__(f"event {n} (line {line}): {problem}")
        self.n = n
        self.line = line
        self.problem = problem


class Wrong(Exception):
    """A fault in the current line. The caller adds the event and line numbers."""


def claimed(fields: dict[str, Any], kind: type[E]) -> E:
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise Wrong(f"this `{kind.type}` is malformed: {error}") from None


def opening(log: Log) -> Opened:
    """The table as opened, with those of its secrets that the log goes on to publish."""
    fields = log[0].fields
    if fields.get("type") != Opened.type:
        raise Wrong(f"expected `opened`, found {shown(fields.get('type'))}")
    claim = claimed(fields, Opened)
    if fields.get("format") != (format_ := 2 if claim.start or claim.hands is not None else 1):
        raise Wrong(f"expected format {format_}, found {shown(fields.get('format'))}")
    options = {name: fields[name] for name in OPTIONS if name in fields}
    try:
        is_seeded = claim.kind == "computer" and claim.commitment is None and format_ == 1
        if is_seeded and claim.seed is not None:
            opened = rules.open_computer_table(
                claim.table, claim.game, claim.seats, claim.seed, **options
            )
            return replace(opened, forced=claim.forced)
        opened = bare_opening(claim.table, claim.kind, claim.game, claim.seats, options)
        opened = replace(opened, title=claim.title, forced=claim.forced, continues=claim.continues)
        opened = with_hands(opened, claim.hands)
        if claim.start:
            opened = rules.carry_on(opened, claim.start)
    except Refusal as refusal:
        raise Wrong(refusal.message.rstrip(".")) from None
    if claim.kind != "room" or claim.seed is not None or not _is_digest(claim.commitment):
        raise Wrong("expected a room with a commitment, or a computer table with a seed")
    secrets = _secrets(log, claim.commitment, last_hand(opened))
    return replace(opened, commitment=claim.commitment, secrets=secrets)


def arrival(fields: dict[str, Any]) -> Seated:
    seated = claimed(fields, Seated)
    if not {"nonce", "computer"} <= fields.keys() or not re.search(NONCE, seated.nonce):
        raise Wrong("expected `computer`, and a `nonce` of up to 64 letters and digits")
    if seated.computer is not None and seated.nonce:
        # With one, the server could choose the deal by seating a computer last.
        raise Wrong("expected no nonce from a computer")
    return seated


def change_of_player(fields: dict[str, Any], match: rules.Match) -> PlayerChanged:
    changed = claimed(fields, PlayerChanged)
    if changed.seat not in range(match.seats) or not match.players[changed.seat]:
        raise Wrong(f"expected a seat that has been taken, found seat {changed.seat}")
    return changed


def confirm(fields: dict[str, Any], expected: GameEvent) -> None:
    """Raise `Wrong` unless a line says exactly what the rules say."""
    if fields["type"] != expected.type:
        raise Wrong(f"expected {described(expected)}, found `{fields['type']}`")
    # A fast path, which covers nearly every event of a sound log.
    if not isinstance(expected, Dealt | HandEnded) and claimed(fields, type(expected)) == expected:
        return
    for name, value in _as_logged(expected).items():
        if name not in fields and name in _REDUNDANT:
            continue
        if name not in fields or _canonical(fields[name]) != _canonical(value):
            if name == "hands" and isinstance(found_hands := fields.get(name), list):
                _confirm_hands(found_hands, value)
            found = shown(fields[name]) if name in fields else "none"
            raise Wrong(f"in `{expected.type}`, expected {name} {shown(value)}, found {found}")


def _confirm_hands(found: list[Any], expected: Iterable[rules.Cards]) -> None:
    """One seat's cards are easier to compare by eye than a whole deal."""
    for seat, (its, dealt) in enumerate(zip(found, expected, strict=False)):
        if _canonical(its) != _canonical(dealt):
            raise Wrong(f"in `dealt`, expected hands[{seat}] {shown(dealt)}, found {shown(its)}")


def described(event: GameEvent) -> str:
    details = ", ".join(f"{name} {shown(value)}" for name, value in _as_logged(event).items())
    return f"`{event.type}` ({details})"


def shown(value: object) -> str:
    """As JSON in ASCII, which is safe on any terminal, and not too much of it."""
    text = _canonical(value).decode()
    text = text if text.isascii() else json.dumps(value)
    return text if len(text) <= 320 else f"{text[:320]}..."


def lines_of(lines: Iterable[Line], kind: type[GameEvent]) -> list[Line]:
    return [line for line in lines if line.fields.get("type") == kind.type]


def _canonical(value: object) -> bytes:
    """Unlike `==`, this tells 1 from true, and does not tell a list from a tuple."""
    return msgspec.json.encode(value, order="sorted")


def _as_logged(event: GameEvent) -> views.View:
    view = views.for_auditor(Entry("", 0, 0, event))
    return {name: value for name, value in view.items() if name not in ("n", "type", "at")}


def _is_digest(value: object) -> bool:
    return isinstance(value, str) and bool(re.search(DIGEST, value))


def _secrets(log: Log, commitment: str | None, hands: int) -> tuple[str, ...]:
    """The longest chain from a published secret down to the commitment."""
    for line in reversed(lines_of(log, HandEnded)):
        if _is_digest(secret := line.fields.get("secret")):
            chain = secret_chain(str(secret), hands)
            for start, first in enumerate(chain):
                if digest(first) == commitment:
                    return chain[start:]
    return ()
