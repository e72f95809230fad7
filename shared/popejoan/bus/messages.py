"""The messages between tables and workers. Both directions carry batches."""

from typing import Annotated

from msgspec import Meta, Raw, Struct

from popejoan.rules import Card, Cards

MAX_BATCH = 100


def turns_queue(level: str) -> str:
    return f"popejoan.turns.{level}"


class ComputerTurn(Struct, frozen=True):
    token: str
    """Random, and good for this turn alone. A table's id would lead a worker to its seed."""
    turn: int
    game: str
    seats: int
    seat: int
    playable: Annotated[Cards, Meta(min_length=1)]
    events: Raw
    """This hand's events as the seat saw them. Left encoded, as a forced card needs none."""


class Turns(Struct, frozen=True):
    reply_to: Annotated[str, Meta(pattern=r"\A[\x21-\x7e]{1,255}\Z")]
    turns: list[ComputerTurn]


class Move(Struct, frozen=True):
    token: str
    turn: int
    card: Card | None
    """None is for a worker that could not choose, so that the table need not wait."""
    worth: dict[Card, float] | None = None
    """The counters that each playable card is expected to gain. A hint shows them."""


class Moves(Struct, frozen=True):
    moves: list[Move]
