"""Child processes, for work that could hold the GIL, hang or crash.

`in_child` runs a function for a server, `in_parallel` runs many for a command, and `ChildProgram`
talks to someone else's program. Each raises `NoAnswer` if its process fails.
"""

import asyncio
import faulthandler
import multiprocessing
import os
import re
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import AsyncIterator, Callable, Generator, Iterable, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import cache
from queue import Empty, SimpleQueue
from typing import TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

T = TypeVar("T")

CORES = os.cpu_count() or 1
MAX_LINE_BYTES = 1024 * 1024
_SECONDS_TO_EXIT = 1
_LOWEST_PRIORITY = 19
_SECRET_NAME = re.compile("POPEJOAN_|PG|POSTGRES_|RABBITMQ_")
_SECRET_VALUE = re.compile(r"(postgres(ql)?|amqps?)://")

_running: set["ChildProgram"] = set()


class NoAnswer(Exception):
    """Gives the reason in words that follow "it", and quotes nothing of the child's output."""


@asynccontextmanager
async def one_of(processes: asyncio.Semaphore, seconds: float) -> AsyncIterator[None]:
    """Hold one of a limited number of processes, after waiting at most so long for it."""
    try:
        async with asyncio.timeout(seconds):
            await processes.acquire()
    except TimeoutError:
        raise NoAnswer("found every process busy") from None
    try:
        yield
    finally:
        processes.release()


async def in_child(
    job: Callable[[], T], seconds: float, load: Callable[[], object] | None = None
) -> T:
    """Run a job at the lowest priority, in a process that is then kept for other jobs.

    `load` runs first and is not timed, since imports can take seconds on a busy machine.
    """
    try:
        # Each caller has its own limit on processes, and anyio's would be shared by all of them.
        return await to_process.run_sync(
            _run_timed, job, seconds, load, cancellable=True, limiter=CapacityLimiter(1)
        )
    except BrokenWorkerProcess:
        raise NoAnswer(f"crashed, or thought for over {seconds} s") from None


def _run_timed(job: Callable[[], T], seconds: float, load: Callable[[], object] | None) -> T:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends this.
    if load:
        load()
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, 0, _LOWEST_PRIORITY)
    # This watchdog needs no GIL, works on Windows, and ends a hung job whose parent has died.
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return job()
    finally:
        faulthandler.cancel_dump_traceback_later()


def in_parallel(jobs: Iterable[Callable[[], T]], processes: int | None) -> Generator[T, None, None]:
    """Yield each job's result in order. The jobs may print, and have no time limit."""
    processes = processes or CORES
    waiting: deque[Future[T]] = deque()  # `pool.map` would take every job into memory at once.
    with ProcessPoolExecutor(processes, initializer=_end_with_parent) as pool:
        try:
            for job in jobs:
                waiting.append(pool.submit(job))
                if len(waiting) > 3 * processes:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except BrokenExecutor:
            raise NoAnswer("crashed, or was killed") from None
        except BaseException:
            for child in multiprocessing.active_children():
                child.kill()  # Otherwise the pool would finish its jobs, and any of them may hang.
            raise


def _end_with_parent() -> None:
    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    # Ctrl-C kills this process without a traceback, and the parent reports it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()


class ChildProgram:
    """A program that answers each line with a line. Neither it nor its children outlive us."""

    def __init__(self, command: Sequence[str], *, quiet: bool) -> None:
        """`quiet` discards its standard error. Raises `OSError` if it cannot be started."""
        self._guard: subprocess.Popen[bytes] | None = None
        reading, writing = os.pipe()
        self._output = os.fdopen(reading, "rb")
        try:
            self._guard = _start_guard(reading)
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=writing,
                stderr=subprocess.DEVNULL if quiet else None,
                env=_environment(),
                process_group=self._guard.pid if self._guard else None,
            )
        except OSError:
            self._kill_group()
            self._output.close()
            raise
        finally:
            os.close(writing)
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # Only a thread can wait for a pipe with a time limit on Windows too.
        threading.Thread(target=self._exchange, daemon=True).start()
        _running.add(self)
        _stop_all_at_exit()

    def ask(self, line: bytes, seconds: float | None) -> bytes:
        """The next line that is not blank. After `NoAnswer` or `TimeoutError`, kill it."""
        self._questions.put(line)
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            ended = self._how_it_ended(0)
            raise NoAnswer(ended) if ended else TimeoutError from None
        if len(answer) > MAX_LINE_BYTES:
            raise NoAnswer(f"printed a line of over {MAX_LINE_BYTES:,} bytes")
        if not answer:
            raise NoAnswer(self._how_it_ended(_SECONDS_TO_EXIT) or "closed its input or its output")
        return answer

    def lower_priority(self) -> None:
        """This reaches its threads and its children, which share its process group."""
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PGRP, os.getpgid(self._process.pid), _LOWEST_PRIORITY)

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
    """Start a shell that leads the program's process group, and kills the group when its own input
    closes. That happens even if this process is killed. The shell holds the program's `output`
    open, so that the program never reports a broken pipe.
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
    """This process's environment, without the credentials of the database and the broker."""
    return {
        name: value
        for name, value in os.environ.items()
        if not _SECRET_NAME.match(name) and not _SECRET_VALUE.search(value)
    }


@cache
def _stop_all_at_exit() -> None:
    """This uses a thread that outlasts the main one, as a pool's processes never run `atexit`."""

    def stop_all() -> None:
        threading.main_thread().join()
        for child in list(_running):
            child.stop()

    threading.Thread(target=stop_all, daemon=False).start()
