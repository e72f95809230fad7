"""The `popejoan` command, as real processes."""

import asyncio
import os
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path

POPEJOAN = str(Path(sys.executable).with_name("popejoan"))
TIMEOUT = 30


async def spawn(*arguments, env=None, command=POPEJOAN, **options):
    clean = {name: value for name, value in os.environ.items() if not name.startswith("POPEJOAN")}
    return await asyncio.create_subprocess_exec(
        command,
        *map(str, arguments),
        env=clean | (env or {}),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        **options,
    )


async def run(*arguments, stdin=b"", **options):
    """Run a command to its end: its exit status, standard output and standard error."""
    process = await spawn(*arguments, stdin=asyncio.subprocess.PIPE, **options)
    try:
        out, err = await asyncio.wait_for(process.communicate(stdin), TIMEOUT * 2)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
    return process.returncode, out.decode(), err.decode()


class Server:
    def __init__(self, *arguments, **options):
        self._arguments = arguments
        self._options = options
        self.url = self.process = self._errors = None
        self.log = ""
        """All that it has logged, in all its lives, but for slow cards."""
        self.slow_cards = []
        """These lines are kept apart, since a busy machine can cause one in any test."""

    async def start(self):
        """Start, or start again on the same port, and wait until ready."""
        port = ["--port", self.url.rpartition(":")[2]] if self.url else []
        self.process = await spawn(*self._arguments, *port, **self._options)
        self._errors = asyncio.create_task(self._read_log())
        line = (await asyncio.wait_for(self.process.stdout.readline(), TIMEOUT)).decode()
        assert "is running" in line, await self.stop()
        address = re.search(r"http://\S+", line)
        self.url = address and address[0]
        return self

    async def stop(self, by=signal.SIGTERM):
        """Returns all that the server logged."""
        if self._errors:
            with suppress(ProcessLookupError):
                self.process.send_signal(by)
            await asyncio.wait_for(self.process.wait(), TIMEOUT)
            await self._errors
            self._errors = None
        return self.log

    async def until_logged(self, text):
        async with asyncio.timeout(TIMEOUT):
            while text not in self.log:  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    async def _read_log(self):
        async for line in self.process.stderr:
            if b"A card was slow" in line:
                self.slow_cards.append(line.decode())
            else:
                self.log += line.decode()

    async def kill(self):
        return await self.stop(signal.SIGKILL)
