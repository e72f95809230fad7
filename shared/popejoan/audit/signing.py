"""Signing a log with the host's Ed25519 key, and checking that.

The signature is of the SHA-256 of the log's canonical lines, so a log of any length can be signed
as it is sent. Keys and signatures are written in base64.

`cryptography` is imported only when it is needed. Every command and worker process loads this
module, and it would add several MiB to each.
"""

import re
import secrets
from base64 import b64decode, b64encode
from collections.abc import Collection, Sequence
from hashlib import sha256
from typing import TypedDict

import orjson

from popejoan.audit.faults import Unsound
from popejoan.audit.reading import Log
from popejoan.log.canonical import canonical_line
from popejoan.log.events import Entry, Erased
from popejoan.log.views import PublicLog

# Base64's last digit has bits to spare. These allow only one way to write each value.
PUBLIC_KEY = r"\A[A-Za-z0-9+/]{42}[AEIMQUYcgkosw048]=\Z"
_SIGNATURE = r"\A[A-Za-z0-9+/]{85}[AQgw]==\Z"


class Signature(TypedDict, total=False):
    """The last event's fields that belong to one copy of a log, and not to the table's history."""

    erased_later: list[int]
    """On the last line: the seats erased during a hand that the log stops before."""
    public_key: str
    """On the last line: the host's Ed25519 key, in base64."""
    signature: str
    """On the last line: of the SHA-256 of the log's canonical lines, without this field."""


ADDED_IN_SIGNING = Signature.__optional_keys__


def new_private_key() -> str:
    return b64encode(secrets.token_bytes(32)).decode()


class HostKey:
    def __init__(self, private_key: str) -> None:
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        self._key = Ed25519PrivateKey.from_private_bytes(b64decode(private_key))
        self.public_key = b64encode(self._key.public_key().public_bytes_raw()).decode()

    def sign(self, digest: bytes) -> str:
        return b64encode(self._key.sign(digest)).decode()


class SignedLog:
    """A `PublicLog` that holds back its newest line, since the last one carries the signature."""

    def __init__(self, key: HostKey) -> None:
        self._key = key
        self._log = PublicLog()
        self._digest = sha256()
        self._newest = b""
        self._erased_at: dict[int, int] = {}

    def add(self, entries: Sequence[Entry]) -> bytes:
        """Takes the log's next entries, and returns the lines that may now be sent."""
        self._erased_at |= {e.event.seat: e.n for e in entries if isinstance(e.event, Erased)}
        lines = self._newest + self._log.add(entries)
        start = lines.rfind(b"\n", 0, -1) + 1
        lines, self._newest = lines[:start], lines[start:]
        self._digest.update(lines)
        return lines

    def last_line(self) -> bytes:
        fields = orjson.loads(self._newest) | {"public_key": self._key.public_key}
        # The log stops before a hand in play, but an erasure in that hand has changed its names.
        if later := sorted(seat for seat, n in self._erased_at.items() if n > fields["n"]):
            fields["erased_later"] = later
        digest = self._digest.copy()
        digest.update(canonical_line(fields))
        return canonical_line(fields | {"signature": self._key.sign(digest.digest())})


def signed_log(entries: Sequence[Entry], key: HostKey) -> bytes:
    log = SignedLog(key)
    return log.add(entries) + log.last_line()


def signer(log: Log) -> str | None:
    """The public key that signed a log, if any. Raises `Unsound` if it has changed since."""
    last = dict(log[-1].fields)
    if "signature" not in last:
        for n, (line, fields) in enumerate(log, 1):
            if "signature" in fields:
                problem = "the signature should be on the last event, but more have been added"
                raise Unsound(n, line, problem, about="signature")
        return None
    signature, key = str(last.pop("signature")), str(last.get("public_key"))
    if not re.search(_SIGNATURE, signature) or not re.search(PUBLIC_KEY, key):
        raise _at_the_end(log, "the `signature` or its `public_key` is malformed")
    digest = sha256()
    for _, fields in log[:-1]:
        digest.update(canonical_line(fields))
    digest.update(canonical_line(last))
    if not _fits(signature, digest.digest(), key):
        problem = "the signature does not fit: this log has been changed since it was signed"
        raise _at_the_end(log, problem)
    return key


def _fits(signature: str, digest: bytes, key: str) -> bool:
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        Ed25519PublicKey.from_public_bytes(b64decode(key)).verify(b64decode(signature), digest)
    except InvalidSignature:
        return False
    return True


def require_signer(log: Log, signed_by: str | None, keys: Collection[str]) -> None:
    if signed_by is None:
        raise _at_the_end(log, "there is no signature: this log was never signed, or is cut short")
    if signed_by not in keys:
        whose = "That is another host's, unless this host has changed its key"
        raise _at_the_end(log, f"it is signed by another key, {signed_by}. {whose}")


def _at_the_end(log: Log, problem: str) -> Unsound:
    return Unsound(len(log), log[-1].number, problem, about="signature")
