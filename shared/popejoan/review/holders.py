"""Who has each seat at the end of a log, and which of its plays were their own."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from popejoan.review.hands import PublicEvent


@dataclass
class Holder:
    name: str = ""
    computer: str | None = None
    plays: set[int] = field(default_factory=set)
    """The numbers of the `played` events that they made themselves."""
    stood_in: bool = False
    from_hand: int = 1
    """A computer covers for them until this hand."""
    former_from_hand: int | None = None
    """What `from_hand` returns to, if a provisional link is undone."""


def holders(log: Iterable[PublicEvent]) -> dict[int, Holder]:
    seats: dict[int, Holder] = {}
    hand = 0
    for event in log:
        kind = event["type"]
        if kind == "dressed":
            hand = event["hand"]
        elif kind == "seated":
            seats[event["seat"]] = Holder(event["name"], event.get("computer"))
        # An audit does not check the table's own events, so they may hold anything.
        elif type(seat := event.get("seat")) is int and seat in seats:
            seats[seat] = _after(seats[seat], event, hand)
    return seats


def _after(holder: Holder, event: PublicEvent, hand: int) -> Holder:
    match event:
        case {"type": "played"} if not holder.stood_in and hand >= holder.from_hand:
            holder.plays.add(event["n"])
        case {"type": "player_changed"} if event.get("computer") != holder.computer:
            return Holder(event["name"], event.get("computer"))
        case {"type": "player_changed"}:
            holder.name = event["name"]
        case {"type": "stood_in"}:
            holder.stood_in = True
        case {"type": "reseated", "from_hand": int(from_hand)}:
            holder.stood_in, holder.from_hand = False, from_hand
        case {"type": "took_back" | "reseated"}:
            holder.stood_in = False
        case {"type": "relinked", "from_hand": int(from_hand)}:
            former = holder.former_from_hand or holder.from_hand
            holder.former_from_hand = former if event.get("provisional") else None
            holder.from_hand = from_hand
        case {"type": "reclaimed"}:
            holder.stood_in, holder.from_hand = False, holder.former_from_hand or 1
            holder.former_from_hand = None
    return holder
