"""The review of one hand, and the part of a public log that it is made from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from popejoan.review.reasons import Counters, Reason, ValidCard

PublicEvent: TypeAlias = Mapping[str, Any]
"""A line of a public log, as `views.for_auditor` makes it."""

# Times, names, secrets and seeds are left out, as they could lead a worker to a table's next deal.
NEEDED = {
    "dressed": ("hand", "dealer", "paid", "pots"),
    "dealt": ("hand", "turn_up", "counts", "holder", "spare_seen_by", "hands", "spare"),
    "played": ("seat", "card"),
    "claimed": ("seat", "pot", "counters"),
    "stopped": ("reason",),
    "hand_ended": ("hand", "out", "paid"),
}


class Option(Struct, frozen=True, omit_defaults=True):
    card: ValidCard
    worth: Annotated[float, Meta(ge=-1e9, le=1e9)]
    """The counters that it should gain, from here to the end of the hand."""
    mistake: bool
    """Whether it is clearly worse than the best."""
    reason: Reason | None = None
    """If it is a mistake, why the best is better. A worker may leave this out."""


class Lead(Struct, frozen=True):
    """A choice of leads, judged on what its seat could see then."""

    n: int
    """The number of its `played` event."""
    hand: int
    seat: int
    card: ValidCard
    best: ValidCard
    gave_away: Counters
    mistake: bool
    options: Annotated[tuple[Option, ...], Meta(min_length=2, max_length=17)]
    """The cards that could have been led, the best first."""
    reason: Reason
    """Why `best` is better than `card`, or than the runner-up if `card` was the best."""


class HandReview(Struct, frozen=True):
    hand: int
    leads: Annotated[tuple[Lead, ...], Meta(max_length=52)]
    """The leads of every seat, including those made by a stand-in."""


def finished_hands(log: Iterable[PublicEvent]) -> Iterator[list[PublicEvent]]:
    """Each finished hand, from `dressed` to `hand_ended`, with only what a review needs."""
    hand: list[PublicEvent] = []
    for event in log:
        kind = event["type"]
        if kind == "dressed":
            hand = []
        if fields := NEEDED.get(kind):
            hand.append({name: event[name] for name in ("n", "type", *fields) if name in event})
        if kind == "hand_ended":
            yield hand


def fits(review: HandReview, hand: Sequence[PublicEvent]) -> bool:
    """Whether a worker's review is of this hand's plays, and of cards that their seats held."""
    dressed, dealt, *rest = hand
    plays = {(each["n"], each["seat"], each["card"]) for each in rest if each["type"] == "played"}

    def is_true(lead: Lead) -> bool:
        options = {option.card for option in lead.options}
        reasons = [lead.reason, *(option.reason for option in lead.options if option.reason)]
        return (
            lead.hand == review.hand
            and (lead.n, lead.seat, lead.card) in plays
            and {lead.card, lead.best} <= options
            and all({reason.card, reason.than} <= options for reason in reasons)
            and options <= {*dealt["hands"][lead.seat]}
        )

    numbers = [lead.n for lead in review.leads]
    in_order = numbers == sorted(set(numbers))
    return review.hand == dressed["hand"] and in_order and all(map(is_true, review.leads))
