"""The bodies that a club accepts."""

from typing import Annotated

from msgspec import Meta, Struct

from popejoan.log.computers import STANDARD
from popejoan_lobby.requests import NewTable


class NewClub(NewTable, frozen=True):
    seats: int = 5
    title: str = ""
    deals: Annotated[int, Meta(ge=1, le=3)] | None = None
    hands: int | None = None
    level: str = STANDARD


class Keyed(Struct, frozen=True):
    key: str


class NewMember(Keyed, frozen=True):
    invite: str
    name: str = ""


class NewName(Keyed, frozen=True):
    name: str


class NewInvite(Keyed, frozen=True):
    invite: str


class Presence(Keyed, frozen=True):
    here: bool


class Reclaim(Keyed, frozen=True):
    disown: bool = True


class NewRound(Keyed, frozen=True):
    round: Annotated[int, Meta(ge=1)] | None = None
    skip_playing: bool = False
