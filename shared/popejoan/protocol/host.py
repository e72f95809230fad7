"""The requests and answers that are about the server itself."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta, Struct


class GameJson(TypedDict):
    title: str
    summary: str
    """How it differs from the others, in a line."""
    options: dict[str, dict[str, str]]
    """Each option's choices, with what they mean. The first is the default."""
    ranks: str
    """The ranks, from low to high."""
    pots: Mapping[str, Sequence[str]]
    """The cards that win each pot. `*` stands for the reward suit."""


class Lobby(TypedDict):
    games: dict[str, GameJson]
    levels: Mapping[str, str]
    """The computers' levels, each with a line about it."""
    starting_score: int
    room_lasts: int
    """How long an unfinished room waits, in milliseconds."""
    computer_table_lasts: int
    """How long a computer table outlasts its last connection, in milliseconds."""
    site: str
    """What links for other people start with."""
    loopback_only: bool
    """Whether those links work only on the host's own machine."""
    public_key: str | None
    """Checks the signature on a log. Null until the lobby has reached its database."""
    source: str | None
    """What `pip install` takes to get this host's popejoan."""


class NewQRCode(Struct, frozen=True):
    text: Annotated[str, Meta(min_length=1)]


class Password(Struct, frozen=True):
    password: str


class Token(TypedDict):
    token: str
    """Stands for the password, until that or the host's signing key changes."""


class Health(TypedDict):
    status: Literal["ready", "alive"]
    warning: NotRequired[str]
    """Names a part that is down, when rooms of people can play on without it."""
