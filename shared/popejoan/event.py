"""The base of every event: the game's, a table's and a club's."""

from typing import ClassVar

from msgspec import Struct


# Events cannot form cycles, and a server holds millions, so the garbage collector skips them.
class Event(Struct, frozen=True, gc=False):
    type: ClassVar[str]
    required: ClassVar[bool] = False
    """Set on a type that earlier releases lack, if skipping it would give them a wrong state."""
