"""The messages by which a table service has a finished hand reviewed."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Raw, Struct, UnsetType

REVIEWS_QUEUE = "popejoan.reviews"
"""Apart from the turns' queues, so that no turn ever waits behind a review."""
PROGRESS_SECONDS = 1
"""How often a worker says that it still holds a hand."""
REVIEW_SECONDS = 60
"""How long either side keeps at one hand, its wait included."""


class ReviewRequest(Struct, frozen=True):
    """A finished hand to review."""

    reply_to: Annotated[str, Meta(pattern=r"\A[\x21-\x7e]{1,255}\Z")]
    token: str
    """Random, and the same each time that this hand is asked again."""
    game: str
    events: list[Annotated[dict[str, Any], Meta(title="ReviewedEvent")]]
    """From `dressed` to `hand_ended`."""


class ReviewReply(Struct, frozen=True):
    """Say `thinking` every second while you hold a hand, or it is asked again."""

    token: str
    status: Literal["thinking", "done", "failed"]
    # Left encoded, so that a bad one can be told by its token.
    review: Annotated[Raw, Meta(title="HandReview")] | UnsetType = UNSET
    """When it is `done`."""
