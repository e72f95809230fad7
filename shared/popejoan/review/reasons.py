"""Why one lead is better than another, as data that a page can put into any language.

Any worker may send one, so every field is bounded.
"""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from popejoan.rules.cards import CARD_PATTERN, Card

ValidCard: TypeAlias = Annotated[Card, Meta(pattern=CARD_PATTERN)]
Chance: TypeAlias = Annotated[float, Meta(ge=0, le=1)]
"""It is rounded to two places, and is 0 or 1 only if every play-out agreed."""
Counters: TypeAlias = Annotated[float, Meta(ge=0, le=1e9)]


class _Reason(Struct, frozen=True, tag_field="kind"):
    card: ValidCard
    """The best lead."""
    than: ValidCard
    """The lead that it is compared with. `otherwise` is always the figure for this one."""


class Close(_Reason, frozen=True, tag="close"):
    """There is too little between the two to call either a mistake."""


class WinsPot(_Reason, frozen=True, tag="pot"):
    """The seat is likelier to take this pot before the hand ends."""

    pot: Annotated[str, Meta(pattern=r"\A[a-z_]{1,20}\Z")]
    counters: Annotated[int, Meta(ge=1, le=10**9)]
    chance: Chance
    otherwise: Chance


class KeepsLead(_Reason, frozen=True, tag="keeps_lead"):
    """The run is likelier to stop on one of the seat's own cards, most often on `stop`."""

    stop: ValidCard
    chance: Chance
    otherwise: Chance


class GoesOut(_Reason, frozen=True, tag="goes_out"):
    """The seat is likelier to be first out."""

    chance: Chance
    otherwise: Chance


class PaysLess(_Reason, frozen=True, tag="pays_less"):
    """The seat can expect to pay less for the cards that it is left with."""

    counters: Counters
    otherwise: Counters


class CollectsMore(_Reason, frozen=True, tag="collects_more"):
    """The seat can expect to be paid more for the cards that the others are left with."""

    counters: Counters
    otherwise: Counters


Reason: TypeAlias = Annotated[
    Close | WinsPot | KeepsLead | GoesOut | PaysLess | CollectsMore,
    Meta(title="Reason", description="Why `card` is a better lead than `than`."),
]
