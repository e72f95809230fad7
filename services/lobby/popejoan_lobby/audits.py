"""Auditing a log for the replay page."""

import asyncio
import io
from typing import Any

from aiohttp import web

from popejoan.audit import Step, Unreadable, read_log, verify
from popejoan.http.app import json_response
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.rules import Refusal

MAX_LOG_BYTES = 8 * 1024 * 1024


async def audit_log(request: web.Request) -> web.Response:
    try:
        body = await request.clone(client_max_size=MAX_LOG_BYTES).read()
    except web.HTTPRequestEntityTooLarge:
        message = f"A log may be up to {MAX_LOG_BYTES:,} bytes here. `popejoan replay` takes more."
        raise Refusal("too_large", message) from None
    # Off the loop, which under `serve` is also playing everyone's cards.
    return json_response(await asyncio.to_thread(_audit, body))


def _audit(body: bytes) -> dict[str, Any]:
    try:
        log = read_log(io.BytesIO(body))
    except Unreadable as error:
        raise Refusal("unreadable", f"That cannot be read as a log: {error}.") from None
    sound: list[Step] = []
    verdict = verify(log, on_step=sound.append)
    events = [views.for_auditor(Entry("", n, at, event)) for n, at, event, _ in sound]
    return {"verdict": verdict.as_json(), "events": events}
