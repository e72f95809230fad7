"""Keys and invites that clients make up. Only their digests are kept."""

from popejoan.digest import digest
from popejoan.refusals import Refusal

TOKEN_LENGTHS = range(22, 129)


def key_digest(typed: str | None) -> str:
    return _digest(typed, "malformed_key", "A key")


def invite_digest(typed: str | None) -> str:
    return _digest(typed, "malformed_invite", "An invite")


def hint(of_digest: str) -> str:
    """Enough of a digest for a page to recognise a key or a link that it holds, and no more."""
    return of_digest[:8]


def _digest(typed: str | None, reason: str, what: str) -> str:
    if typed is None or len(typed) not in TOKEN_LENGTHS:
        shortest, longest = TOKEN_LENGTHS[0], TOKEN_LENGTHS[-1]
        raise Refusal(reason, f"{what} is {shortest} to {longest} random characters.")
    return digest(typed)
