"""The shuffle, and the chain of secrets that commits a room to its deals.

Old logs are checked with these functions, so their results may never change.
"""

from collections.abc import Iterable
from hashlib import sha256

from popejoan.digest import digest
from popejoan.rules.cards import Card, Cards

NONCE = r"\A[A-Za-z0-9]{0,64}\Z"
"""A nonce may hold no `:`, so that two different lists of nonces never make the same key."""


def shuffled(pack: Iterable[Card], key: str) -> Cards:
    """In the order of each card's hash. Its bytes sort as its hex digits do."""
    of_key = sha256(f"{key}:".encode())

    def hashed(card: Card) -> bytes:
        of_card = of_key.copy()
        of_card.update(card.encode())
        return of_card.digest()

    return tuple(sorted(pack, key=hashed))


def secret_chain(last_secret: str, hands: int) -> tuple[str, ...]:
    """Each hand's secret, from the first hand on. Publishing one tells nothing of the next."""
    chain = [last_secret]
    while len(chain) < hands:
        chain.append(digest(chain[-1]))
    return tuple(reversed(chain))


def room_key(secret: str, nonces: Iterable[str]) -> str:
    return ":".join((secret, *nonces))


def dealer_by_lot(key: str, seats: int) -> int:
    return int(digest(f"{key}:dealer"), 16) % seats
