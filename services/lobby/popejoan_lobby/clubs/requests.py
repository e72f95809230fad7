"""The bodies that a club accepts. Their docstrings are published in openapi.json."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from popejoan.log.computers import STANDARD
from popejoan.log.tokens import TOKEN_LENGTHS
from popejoan_lobby.requests import Hands, NewTable, Seats, Title

# This only describes the limits, so that a bad key or invite is refused with its own code.
_LENGTHS = {"minLength": TOKEN_LENGTHS[0], "maxLength": TOKEN_LENGTHS[-1]}
Token: TypeAlias = Annotated[str, Meta(extra_json_schema=_LENGTHS)]


class NewClub(NewTable, frozen=True, kw_only=True):
    title: Title
    seats: Seats = 5
    """The size of table that a round aims at."""
    deals: Annotated[int, Meta(ge=1, le=3)] | None = None
    """How many times everyone deals in a match. It is 1, unless this or `hands` is given."""
    hands: Hands | None = None
    """Rounded at each table to whole turns of the deal."""
    level: str = STANDARD
    """Of the computers that make up a table."""


class Keyed(Struct, frozen=True):
    key: Token
    """Random characters. A member makes theirs up, and keeps it before joining."""


class Poll(Keyed, frozen=True):
    seen: str | None = None
    """The `version` of the last answer. While that holds, the answer is an empty 204."""


class NewMember(Keyed, frozen=True):
    invite: str
    name: str = ""
    """Not needed with a new link's invite."""
    bot: bool = False
    """Says that the member is a program, which the standings then show."""


class NewName(Keyed, frozen=True):
    name: str


class NewInvite(Keyed, frozen=True):
    invite: Token
    """Make it up, as you would a key."""


class Presence(Keyed, frozen=True):
    here: bool


class Reclaim(Keyed, frozen=True):
    disown: bool = True
    """Whether results made with the later keys were someone else's."""


class NewRound(Keyed, frozen=True):
    round: Annotated[int, Meta(ge=1)] | None = None
    """The club's `round` + 1. A number that exists returns that round, so a repeat is safe."""
    skip_playing: bool = False
    """Leave those at a table in play to finish there."""
