"""The part of an audit that runs in a child process. It imports little, so as to start fast."""

import io
import sys
from typing import Annotated, Any, TypedDict

import orjson
from msgspec import Meta

from popejoan.audit import Step, Unreadable, read_log, verify
from popejoan.audit.verdict import VerdictJson
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.rules import Refusal
from popejoan.runtime.child import yield_to_parent

# These bound the memory and time that a log takes. A thousand hands need 4/5 of them.
MAX_CONTAINERS = 80_000
MAX_VALUES = 350_000

REFUSED = 2
"""As a program: the exit status when standard output has a refusal's code and message."""


class Audit(TypedDict):
    verdict: VerdictJson
    events: Annotated[list[Any], Meta(title="LoggedEvents")]
    """Those of the game that are sound."""


def audit(body: bytes, *, compact: bool = False) -> bytes:
    """An `Audit`, as JSON."""
    yield_to_parent()
    if body.count(b"{") + body.count(b"[") > MAX_CONTAINERS or body.count(b",") > MAX_VALUES:
        limit = f"A log may hold {MAX_CONTAINERS:,} objects and lists, and {MAX_VALUES:,} values"
        raise Refusal("too_large", f"{limit}, here. `popejoan replay` takes more.")
    try:
        log = read_log(io.BytesIO(body), compact=compact)
    except Unreadable as error:
        raise Refusal("unreadable", f"That cannot be read as a log: {error}.") from None
    sound: list[orjson.Fragment] = []

    def keep(step: Step) -> None:
        view = views.for_auditor(Entry("", step.n, step.at, step.event))
        sound.append(orjson.Fragment(orjson.dumps(view).decode()))

    return orjson.dumps(Audit(verdict=verify(log, on_step=keep).as_json(), events=sound))


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(audit(sys.stdin.buffer.read(), compact=True))
    except Refusal as refusal:
        sys.stdout.buffer.write(orjson.dumps(refusal.args))
        sys.exit(REFUSED)
