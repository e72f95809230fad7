"""The answers that are made from a table's log: a review's lines, and an audit."""

from typing import Annotated, Any, Literal, TypeAlias, TypedDict

from msgspec import Meta

from popejoan.audit.verdict import VerdictJson
from popejoan.protocol.tables import LoggedEvent
from popejoan.review import Lead, SeatReport

ReviewStatus: TypeAlias = Literal["thinking", "done", "no_worker", "failed"]


class ReviewLine(TypedDict):
    """The totals so far, and only the leads that are new."""

    status: ReviewStatus
    hands: tuple[int, ...]
    """The numbers of the hands reviewed so far."""
    seats: tuple[SeatReport, ...]
    leads: list[Lead]
    by_others: list[Lead]
    """Leads made by a stand-in or by an earlier holder of the seat, which count for nobody."""


class FirstReviewLine(ReviewLine):
    wanted: list[int]
    """The hands that this answer is about."""
    first_hand: int
    """The number of the table's first finished hand."""
    last_hand: int
    events: list[LoggedEvent]
    """Enough of the public log to draw the leads. It starts at `opened`, and has gaps."""


class Audit(TypedDict):
    verdict: VerdictJson
    events: Annotated[list[Any], Meta(title="LoggedEvents")]
    """The log's game events, up to the first that is unsound."""
