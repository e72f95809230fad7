"""Someone else's program as a child process, which answers each line with a line.

Whatever it does, a caller waits only so long, and neither it nor its children outlive us.
"""

import os
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue

MAX_LINE_BYTES = 1024 * 1024
_SECONDS_TO_EXIT = 1

_SECRET_NAME = re.compile("POPEJOAN_|PG|POSTGRES_|RABBITMQ_")
_SECRET_VALUE = re.compile(r"(postgres(ql)?|amqps?)://")

_running: set["ChildProcess"] = set()


class NoLine(Exception):
    """Says why the program gave no line, in words that quote nothing of its output."""


class ChildProcess:
    def __init__(self, command: Sequence[str], *, on_a_server: bool) -> None:
        """On a server it has the lowest priority, and its standard error, which could name
        cards, is discarded. Raises `OSError` if it cannot be started.
        """
        self._guard: subprocess.Popen[bytes] | None = None
        reading, writing = os.pipe()
        self._output = os.fdopen(reading, "rb")
        try:
            self._guard = _start_guard(reading)
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=writing,
                stderr=subprocess.DEVNULL if on_a_server else None,
                env=_environment(),
                process_group=self._guard.pid if self._guard else None,
            )
        except OSError:
            self._kill_group()
            self._output.close()
            raise
        finally:
            os.close(writing)
        if sys.platform != "win32" and on_a_server:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, 19)
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # A thread, because no other way to wait for a pipe with a time limit works on Windows.
        threading.Thread(target=self._exchange, daemon=True).start()
        _running.add(self)
        _stop_all_at_exit()

    def ask(self, line: bytes, seconds: float) -> bytes:
        """The next line that is not blank. After `NoLine`, the process is of no more use."""
        self._questions.put(line)
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            hung = f"gave no answer within {seconds} s (it must read a line, print one, and flush)"
            raise NoLine(self._how_it_ended(0) or hung) from None
        if len(answer) > MAX_LINE_BYTES:
            raise NoLine(f"printed a line of over {MAX_LINE_BYTES:,} bytes")
        if not answer:
            raise NoLine(self._how_it_ended(_SECONDS_TO_EXIT) or "closed its input or its output")
        return answer

    def stop(self) -> None:
        """Close its input, and give it a moment to save its work."""
        self._questions.put(None)
        self._how_it_ended(_SECONDS_TO_EXIT)
        self.kill()

    def kill(self) -> None:
        _running.discard(self)
        self._questions.put(None)
        if sys.platform != "win32" and self._process.poll() is None:
            with suppress(OSError):  # Some, such as `timeout`, start a group of their own.
                os.killpg(self._process.pid, signal.SIGKILL)
        self._kill_group()
        self._process.kill()
        self._process.wait()

    def _kill_group(self) -> None:
        if guard := self._guard:
            self._guard = None
            guard.communicate()

    def _how_it_ended(self, wait: float) -> str | None:
        try:
            status = self._process.wait(wait)
        except subprocess.TimeoutExpired:
            return None
        if status < 0:
            return f"was killed by signal {-status} ({signal.strsignal(-status)})"
        return f"exited with status {status} before it had answered"

    def _exchange(self) -> None:
        stdin = self._process.stdin
        assert stdin
        with self._output as stdout:
            with suppress(OSError), stdin:
                for question in iter(self._questions.get, None):
                    with suppress(OSError):  # If it has exited, what it printed tells more.
                        stdin.write(question + b"\n")
                        stdin.flush()
                    line = b"\n"
                    while line.isspace() and len(line) <= MAX_LINE_BYTES:
                        line = stdout.readline(MAX_LINE_BYTES + 1)
                    self._answers.put(line)
            self._process.wait()


def _start_guard(output: int) -> subprocess.Popen[bytes] | None:
    """Leads the program's process group, and kills it when its input closes, as that does if we
    die. Until then it holds the program's `output` open, or the program could report a broken pipe.
    """
    if sys.platform == "win32":
        return None
    return subprocess.Popen(
        ("/bin/sh", "-c", "read _; kill -s KILL 0"),
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={},
        pass_fds=[output],
        process_group=0,
    )


def _environment() -> dict[str, str]:
    """Ours, without the ways into the database and the broker."""
    return {
        name: value
        for name, value in os.environ.items()
        if not _SECRET_NAME.match(name) and not _SECRET_VALUE.search(value)
    }


@cache
def _stop_all_at_exit() -> None:
    """By a thread that outlasts the main one: `atexit` does not run in a pool's processes."""

    def stop_all() -> None:
        threading.main_thread().join()
        for child in list(_running):
            child.stop()

    threading.Thread(target=stop_all, daemon=False).start()
