"""`POST /api/audits`: auditing a log for the replay page."""

import asyncio
from functools import partial

from aiohttp import web

from popejoan.http.bodies import PRIVATE_HEADERS, read_body
from popejoan.http.quota import QUOTA
from popejoan.refusals import Refusal
from popejoan.runtime.child import NoAnswer, in_child
from popejoan.runtime.clock import Clock
from popejoan.runtime.errors import Unavailable
from popejoan_lobby.audit_process import audit

MAX_LOG_BYTES = 8 * 1024 * 1024
UPLOAD_SECONDS = 45
TOTAL_SECONDS = 90


class Auditor:
    """Audits in a child process, since a thread would still hold the GIL against the event loop."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._one_at_a_time = asyncio.Lock()

    async def answer(self, request: web.Request) -> web.StreamResponse:
        request[QUOTA].audits.spend(self._clock.elapsed())
        response = web.StreamResponse(headers=PRIVATE_HEADERS)
        response.content_type = "application/json"
        try:
            # The lock is held from upload to download, so an address has one log in memory at most.
            async with asyncio.timeout(TOTAL_SECONDS), request[QUOTA].auditing:
                log = await _read_log(request)
                async with self._one_at_a_time:
                    verdict = await in_child(partial(audit, log), TOTAL_SECONDS)
                response.content_length = len(verdict)
                await response.prepare(request)
                await response.write_eof(verdict)
        except TimeoutError:
            if not response.prepared:
                raise Refusal("too_many_audits") from None
            if request.transport:
                request.transport.abort()
        except NoAnswer as error:
            raise Unavailable("auditor", f"it {error}") from None
        return response


async def _read_log(request: web.Request) -> bytes:
    try:
        return await read_body(request, MAX_LOG_BYTES, UPLOAD_SECONDS)
    except Refusal as refusal:
        if refusal.code != "too_large":
            raise
        message = f"A log may be up to {MAX_LOG_BYTES:,} bytes here. `popejoan replay` takes more."
        raise Refusal("too_large", message) from None
