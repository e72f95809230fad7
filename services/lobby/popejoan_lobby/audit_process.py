"""The part of an audit that runs in a child process. It imports little, so as to start fast."""

import io

import orjson

from popejoan.audit import Step, Unreadable, read_log, verify
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.rules import Refusal
from popejoan.runtime.child import yield_to_parent

# Parsed JSON can take fifty times the memory of its text. Real logs are well inside these.
MAX_CONTAINERS = 150_000
MAX_VALUES = 800_000


def audit(body: bytes) -> bytes:
    """The verdict, and the game events that are sound, as JSON."""
    yield_to_parent()
    if body.count(b"{") + body.count(b"[") > MAX_CONTAINERS or body.count(b",") > MAX_VALUES:
        limit = f"A log may hold {MAX_CONTAINERS:,} objects and lists, and {MAX_VALUES:,} values"
        raise Refusal("too_large", f"{limit}, here. `popejoan replay` takes more.")
    try:
        log = read_log(io.BytesIO(body))
    except Unreadable as error:
        raise Refusal("unreadable", f"That cannot be read as a log: {error}.") from None
    sound: list[orjson.Fragment] = []

    def keep(step: Step) -> None:
        view = views.for_auditor(Entry("", step.n, step.at, step.event))
        sound.append(orjson.Fragment(orjson.dumps(view).decode()))

    return orjson.dumps({"verdict": verify(log, on_step=keep).as_json(), "events": sound})
