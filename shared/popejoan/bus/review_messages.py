"""The messages by which a table service has a finished hand reviewed."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Raw, Struct, UnsetType

from popejoan.bus.messages import QueueName

REVIEWS_QUEUE = "popejoan.reviews"
"""Reviews have a queue of their own, so that no turn ever waits behind one."""
PROGRESS_SECONDS = 1
"""How often a worker says that it still holds a hand."""
REVIEW_SECONDS = 60
"""After this long on one hand, queueing included, the table and the worker both give up."""


class ReviewRequest(Struct, frozen=True):
    """A finished hand to review."""

    reply_to: QueueName
    token: str
    """A random name for this hand, which is the same each time that it is asked again."""
    game: str
    events: list[Annotated[dict[str, Any], Meta(title="ReviewedEvent")]]
    """The hand's events, from `dressed` to `hand_ended`."""


class ReviewReply(Struct, frozen=True):
    """Say `thinking` every second while you hold a hand, or it is asked again."""

    token: str
    status: Literal["thinking", "done", "failed"]
    # The review is left encoded, so that the token can be read even if the review is malformed.
    review: Annotated[Raw, Meta(title="HandReview")] | UnsetType = UNSET
    """The review, which is sent only with the status `done`."""
