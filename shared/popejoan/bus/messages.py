"""The messages between tables and workers. Both directions carry batches."""

import json  # noqa: TID251
import logging
import sys
from contextlib import suppress
from typing import Annotated, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct, ValidationError, convert

from popejoan.review import Reason
from popejoan.rules import Card, Cards

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_BATCH = 100

QueueName: TypeAlias = Annotated[str, Meta(pattern=r"\A[\x21-\x7e]{1,255}\Z")]


def turns_queue(level: str) -> str:
    return f"popejoan.turns.{level}"


class ComputerTurn(Struct, frozen=True):
    token: str
    """A random name for this turn alone. The table's id is withheld, as it leads to the seed."""
    turn: int
    game: str
    seats: int
    seat: int
    playable: Annotated[Cards, Meta(min_length=1)]
    # The events are left encoded, because a forced card is answered without reading them.
    events: Annotated[Raw, Meta(title="HandSoFar")]
    """This hand's events as the seat saw them."""


class Turns(Struct, frozen=True):
    """Turns for computers of one level. They may be answered in any order and grouping."""

    reply_to: QueueName
    turns: list[ComputerTurn]


class Move(Struct, frozen=True):
    token: str
    turn: int
    card: Card | None
    """A worker that cannot choose sends null, so that the table need not wait."""
    worth: dict[Card, float] | None = None
    """The counters that each playable card is expected to gain. A hint shows them."""
    reason: Reason | None = None
    """Why `card` is the best, for a hint."""


class Moves(Struct, frozen=True):
    """Answers to turns, each with the `token` and `turn` that it was asked with."""

    moves: list[Move]


def read_or_drop(body: bytes, shape: type[T]) -> T | None:
    try:
        return msgspec.json.decode(body, type=shape)
    except (ValueError, RecursionError) as error:
        log.warning("Dropped a message that could not be read: %s", error)
        return None


def read_moves(body: bytes) -> tuple[list[Move], int]:
    """A worker's moves, and the number that were malformed. One bad move spoils no other.

    Raises `ValueError` or `RecursionError` unless the body is a JSON object with a `moves` list.
    """
    # Only the standard library's parser accepts the `NaN` that Python workers may write.
    sent = convert(json.loads(body), _UncheckedMoves).moves
    moves = []
    for fields in sent:
        with suppress(ValidationError):
            if isinstance(fields, dict) and "worth" in fields:
                fields["worth"] = _finite(fields["worth"])
            if isinstance(fields, dict) and not _is_reason(fields.get("reason")):
                fields["reason"] = None
            moves.append(convert(fields, Move))
    return moves, len(sent) - len(moves)


class _UncheckedMoves(Struct):
    moves: list[object]


def _finite(worth: object) -> dict[Card, float] | None:
    """Worths are only advice, so those that are not finite numbers are left out."""
    if not isinstance(worth, dict):
        return None
    return {
        card: each
        for card, each in worth.items()
        if type(each) in (int, float) and abs(each) <= sys.float_info.max
    }


def _is_reason(sent: object) -> bool:
    """A reason is only advice too, so a malformed one, or a later release's, spoils no move."""
    try:
        return sent is not None and convert(sent, Reason) is not None
    except ValidationError:
        return False
