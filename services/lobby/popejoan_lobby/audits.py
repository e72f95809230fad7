"""`POST /api/audits`: auditing a log for the replay page."""

import asyncio
import sys

import orjson
from aiohttp import web
from anyio import BrokenWorkerProcess, CapacityLimiter, run_process, to_process

from popejoan.http.bodies import PRIVATE_HEADERS, read_body
from popejoan.http.quota import QUOTA
from popejoan.rules import Refusal
from popejoan.runtime.errors import Unavailable
from popejoan_lobby.audit_process import REFUSED, audit

MAX_LOG_BYTES = 8 * 1024 * 1024
UPLOAD_SECONDS = 45
TOTAL_SECONDS = 90
_SMALL_LOG_BYTES = 128 * 1024


class Auditor:
    """Audits in a child process, since a thread would still hold the GIL against the event loop."""

    def __init__(self) -> None:
        self._one_process = CapacityLimiter(1)

    async def answer(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(
            headers=PRIVATE_HEADERS | {"Content-Type": "application/json"}
        )
        try:
            # From upload to download, so that an address has only one log in memory at a time.
            async with asyncio.timeout(TOTAL_SECONDS), request[QUOTA].auditing:
                verdict = await self._audit(await _read_log(request))
                response.content_length = len(verdict)
                await response.prepare(request)
                await response.write_eof(verdict)
        except TimeoutError:
            if not response.prepared:
                raise Refusal("too_many_audits") from None
            if request.transport:
                request.transport.abort()
        except BrokenWorkerProcess as error:
            raise Unavailable("auditor", error.__cause__ or error) from None
        return response

    async def _audit(self, log: bytes) -> bytes:
        if len(log) <= _SMALL_LOG_BYTES:
            return await to_process.run_sync(
                audit, log, cancellable=True, limiter=self._one_process
            )
        # A pooled process would keep the memory that a large log took, so this one exits.
        async with self._one_process:
            done = await run_process(
                [sys.executable, "-P", "-m", audit.__module__], input=log, check=False
            )
        if done.returncode == REFUSED:
            raise Refusal(*orjson.loads(done.stdout))
        if done.returncode:
            raise Unavailable("auditor", f"its process ended with {done.returncode}")
        return done.stdout


async def _read_log(request: web.Request) -> bytes:
    try:
        return await read_body(request, MAX_LOG_BYTES, UPLOAD_SECONDS)
    except Refusal as refusal:
        if refusal.code != "too_large":
            raise
        message = f"A log may be up to {MAX_LOG_BYTES:,} bytes here. `popejoan replay` takes more."
        raise Refusal("too_large", message) from None
