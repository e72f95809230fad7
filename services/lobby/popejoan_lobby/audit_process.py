"""The part of an audit that runs in a child process. It imports little, so as to start fast."""

import io

import orjson

from popejoan.audit import Step, Unreadable, read_log, verify
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.protocol.records import Audit
from popejoan.refusals import Refusal

# These bound the memory and time that a log takes. A thousand hands need 4/5 of them.
MAX_CONTAINERS = 80_000
MAX_VALUES = 350_000


def audit(body: bytes) -> bytes:
    """An `Audit`, as JSON."""
    if body.count(b"{") + body.count(b"[") > MAX_CONTAINERS or body.count(b",") > MAX_VALUES:
        limit = f"A log may hold {MAX_CONTAINERS:,} objects and lists, and {MAX_VALUES:,} values"
        raise Refusal("too_large", f"{limit}, here. `popejoan replay` takes more.")
    try:
        log = read_log(io.BytesIO(body), compact=True)
    except Unreadable as error:
        raise Refusal("unreadable", f"That cannot be read as a log: {error}.") from None
    sound: list[orjson.Fragment] = []

    def keep(step: Step) -> None:
        view = views.for_auditor(Entry("", step.n, step.at, step.event))
        sound.append(orjson.Fragment(orjson.dumps(view).decode()))

    return orjson.dumps(Audit(verdict=verify(log, on_step=keep).as_json(), events=sound))
