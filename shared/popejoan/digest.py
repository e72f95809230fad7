"""The one hash, for secrets, keys and invites alike. Stored logs depend on it."""

from hashlib import sha256

DIGEST = r"\A[0-9a-f]{64}\Z"


def digest(text: str) -> str:
    """What `printf %s TEXT | sha256sum` prints."""
    return sha256(text.encode()).hexdigest()
