"""A strategy in a process of its own: `turns` on its standard input, and answers on its output."""

import logging
import shlex
import shutil
import sys
import threading
import time
from collections.abc import Sequence
from os.path import expanduser

import msgspec

from popejoan.bus.messages import ComputerTurn, Move, Turns, read_moves
from popejoan.runtime.child import ChildProgram, NoAnswer
from popejoan_bots.levels import BUILT_IN
from popejoan_bots.loading import PROGRAM, BadStrategy, short_name
from popejoan_bots.thinking import Answer, give_up

log = logging.getLogger(__name__)

START_SECONDS = 60
"""For a process to load, and to answer a sample turn."""
NOTICE_SECONDS = 10
_WAITING = "Waiting for %s to answer. Once loaded, it must read a line, print one, and flush."
_QUOTED_BYTES = 200
_ANSWERS = msgspec.json.Decoder(Answer)


def is_program(source: str) -> bool:
    return source.startswith(PROGRAM)


def check(source: str) -> None:
    """Raise `BadStrategy` for whatever can be seen to be wrong without running the strategy."""
    if not is_program(source):
        if source not in BUILT_IN and not source.rpartition(":")[0]:
            forms = f"{', '.join(BUILT_IN)}, FILE.py:FUNCTION, MODULE:FUNCTION or {PROGRAM}COMMAND"
            raise BadStrategy(f"{source!r} is not a strategy. Give one of: {forms}.")
    elif not shutil.which(name := _command(source)[0]):
        raise BadStrategy(
            f"Cannot run {name!r}: it is not on the PATH, and is not the path of an executable "
            "file. Name its interpreter first, as in 'exec:node bot.js'."
        )


def _command(source: str) -> list[str]:
    """A program's command is split into words as a shell would. No shell is run."""
    if not is_program(source):
        # Without -P, modules in the current folder could stand in for the function's own.
        return [sys.executable, "-P", "-m", "popejoan_bots.function", source]
    text = source.removeprefix(PROGRAM)
    if sys.platform == "win32":
        text = text.replace("\\", "\\\\")  # On Windows it separates folders, and is no escape.
    try:
        words = [expanduser(word) for word in shlex.split(text)]  # noqa: PTH111 - not all are paths
    except ValueError as error:
        raise BadStrategy(f"Cannot read the command in {source!r}: {error}.") from None
    if not words:
        raise BadStrategy("A command must follow exec:, as in 'exec:node bot.js'.")
    return words


class Program:
    """One process, which answers one turn at a time. After a fault it is no longer running."""

    def __init__(self, source: str, *, on_a_server: bool = False) -> None:
        """On a server it thinks at the lowest priority, and its standard error, which could name
        cards, is discarded.
        """
        self._source, self._on_a_server = source, on_a_server
        self._process: ChildProgram | None = None
        self._trouble = "it has not been started"

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def pass_one_of(self, samples: Sequence[ComputerTurn]) -> ComputerTurn:
        """Start it, and return the first of these turns that it can play. Raises `BadStrategy`."""
        failures, deadline = [], time.monotonic() + START_SECONDS
        for sample in samples:
            if (answer := self.start(sample)).move.card:
                return sample
            failures.append(answer.in_full)
            if time.monotonic() > deadline:
                break
        self._kill()
        hidden = " `popejoan arena` shows what it prints." if self._on_a_server else ""
        raise BadStrategy(f"{self._source} failed on a sample turn: {failures[0]}.{hidden}")

    def start(self, sample: ComputerTurn) -> Answer:
        """A sample turn takes up the time that it needs to load, so that no real turn has to."""
        try:
            command = _command(self._source)
            self._process = self._process or ChildProgram(command, quiet=self._on_a_server)
        except OSError as error:
            self._trouble = f"it could not be started: {error.strerror}"
        # A program that never flushes looks like one that is loading, so its author is told early.
        notice = threading.Timer(NOTICE_SECONDS, log.warning, [_WAITING, short_name(self._source)])
        notice.daemon = True
        if is_program(self._source):
            notice.start()
        answer = self.think(sample, START_SECONDS, "its start included")
        notice.cancel()
        if self._process and self._on_a_server:
            self._process.lower_priority()  # Any sooner, and a busy machine might never load it.
        return answer

    def think(
        self, turn: ComputerTurn, seconds: float | None, hint: str = "see --turn-seconds"
    ) -> Answer:
        if not self._process:
            return give_up(turn, self._trouble)
        line, started = b"", time.perf_counter()
        try:
            line = self._process.ask(msgspec.json.encode(Turns("stdout", [turn])), seconds)
            if not is_program(self._source):
                return _ANSWERS.decode(line)
            move = _move_in(line, turn)
        except TimeoutError:
            return self._fail(turn, f"it gave no answer within {seconds:g} s ({hint})", line)
        except (NoAnswer, msgspec.DecodeError) as fault:
            return self._fail(turn, f"it {fault}", line)
        if move.card is None:
            return give_up(turn, "it gave up, with a card of null")
        if move.card not in turn.playable:
            quoted = repr(move.card[:_QUOTED_BYTES])
            return give_up(turn, "it chose a card that cannot be played", quoted)
        return Answer(move, seconds=time.perf_counter() - started)

    def _fail(self, turn: ComputerTurn, trouble: str, line: bytes) -> Answer:
        self._trouble = trouble
        self._kill()
        quoted = line[:_QUOTED_BYTES].decode(errors="replace").strip()
        return give_up(turn, trouble, repr(quoted) if quoted else "")

    def _kill(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()


def _move_in(line: bytes, turn: ComputerTurn) -> Move:
    try:
        moves, malformed = read_moves(line)
    except (ValueError, RecursionError):
        raise NoAnswer(
            'printed a line that is not JSON of the form {"moves": [...]} '
            "(other output belongs on standard error)"
        ) from None
    for move in moves:
        if (move.token, move.turn) == (turn.token, turn.turn):
            return move
    if malformed:
        raise NoAnswer("gave a malformed move (each needs a token, a turn number and a card)")
    raise NoAnswer("gave no move with the token and the turn that it was asked")
