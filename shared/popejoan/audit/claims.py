"""Turns a log's lines into typed events, and compares them with the rules' own."""

import re
from typing import Any, TypeVar, get_args

import msgspec
from msgspec.structs import replace

from popejoan import rules
from popejoan.audit.faults import Wrong, described, found, same, shown, wrong_field
from popejoan.audit.reading import Log
from popejoan.digest import DIGEST, digest
from popejoan.log import views
from popejoan.log.events import Entry, TableOpened, at_a_table
from popejoan.refusals import Refusal
from popejoan.rules import Dealt, GameEvent, HandEnded, PlayerChanged, Seated
from popejoan.rules.games import OPTIONS
from popejoan.rules.opening import bare_opening, last_hand, with_hands
from popejoan.rules.shuffle import NONCE, secret_chain

E = TypeVar("E", bound=TableOpened | GameEvent)

GAME_TYPES = frozenset(cls.type for cls in get_args(TableOpened | GameEvent))
# These fields only repeat what others say, so they are checked if present but not required.
_REDUNDANT = ("holder", "spare_seen_by", "play_digest")
_NOT_LOGGED_AS_IS = frozenset({Dealt, HandEnded})


def claimed(fields: dict[str, Any], kind: type[E]) -> E:
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise Wrong(f"this `{kind.type}` is malformed: {error}") from None


def opening(log: Log) -> TableOpened:
    """The table as opened, with those of its secrets that the log goes on to publish."""
    fields = log[0].fields
    if fields.get("type") != TableOpened.type:
        raise Wrong(f"expected `opened`, found {shown(fields.get('type'))}")
    claim = claimed(fields, TableOpened)
    if fields.get("format") != (format_ := 2 if claim.start or claim.hands is not None else 1):
        raise Wrong(f"expected format {format_}, found {shown(fields.get('format'))}")
    options = {name: fields[name] for name in OPTIONS if name in fields}
    try:
        is_seeded = claim.kind == "computer" and claim.commitment is None and format_ == 1
        if is_seeded and claim.seed is not None:
            opened = rules.open_computer_table(
                claim.table, claim.game, claim.seats, claim.seed, **options
            )
            return at_a_table(opened, forced=claim.forced)
        opened = bare_opening(claim.table, claim.kind, claim.game, claim.seats, options)
        opened = with_hands(opened, claim.hands)
        if claim.start:
            opened = rules.carry_on(opened, claim.start)
    except Refusal as refusal:
        raise Wrong(refusal.message.rstrip(".")) from None
    if claim.kind != "room" or claim.seed is not None or not _is_digest(claim.commitment):
        raise Wrong("expected a room with a commitment, or a computer table with a seed")
    secrets = _secrets(log, claim.commitment, last_hand(opened))
    opened = replace(opened, commitment=claim.commitment, secrets=secrets)
    return at_a_table(opened, title=claim.title, forced=claim.forced, continues=claim.continues)


def arrival(fields: dict[str, Any]) -> Seated:
    seated = claimed(fields, Seated)
    if not {"nonce", "computer"} <= fields.keys() or not re.search(NONCE, seated.nonce):
        raise Wrong("expected `computer`, and a `nonce` of up to 64 letters and digits")
    if seated.computer is not None and seated.nonce:
        # With a nonce, the server could choose the deal by seating a computer last.
        raise Wrong("expected no nonce from a computer")
    return seated


def change_of_player(fields: dict[str, Any], match: rules.Match) -> PlayerChanged:
    changed = claimed(fields, PlayerChanged)
    if changed.seat not in range(match.seats) or not match.players[changed.seat]:
        raise Wrong(f"expected a seat that has been taken, found seat {changed.seat}")
    return changed


def confirm(fields: dict[str, Any], expected: GameEvent, match: rules.Match) -> None:
    """Raise `Wrong` unless a line says exactly what the rules say."""
    if fields["type"] != expected.type:
        raise Wrong(f"expected {described(expected, match)}, found {found(fields, match)}")
    # A fast path, which covers nearly every event of a sound log.
    if (kind := type(expected)) not in _NOT_LOGGED_AS_IS and claimed(fields, kind) == expected:
        return
    logged = _as_logged(expected)
    if logged.keys() <= fields.keys() and same({name: fields[name] for name in logged}, logged):
        return
    # A deal's cards are compared first, since its other fields follow from them.
    for name in sorted(logged, key=lambda name: name != "hands"):
        if not (same(fields[name], logged[name]) if name in fields else name in _REDUNDANT):
            raise wrong_field(fields, name, logged[name], expected, match)


def _as_logged(event: GameEvent) -> views.View:
    view = views.for_auditor(Entry("", 0, 0, event))
    return {name: value for name, value in view.items() if name not in ("n", "type", "at")}


def _is_digest(value: object) -> bool:
    return isinstance(value, str) and bool(re.search(DIGEST, value))


def _secrets(log: Log, commitment: str | None, hands: int) -> tuple[str, ...]:
    """The longest chain from a published secret down to the commitment."""
    for _, fields in reversed(log):
        if fields.get("type") == HandEnded.type and _is_digest(secret := fields.get("secret")):
            chain = secret_chain(str(secret), hands)
            for start, first in enumerate(chain):
                if digest(first) == commitment:
                    return chain[start:]
    return ()
