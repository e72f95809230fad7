"""A strategy that is a program: `turns` on its standard input, and `moves` on its output."""

import shlex
import shutil
import sys
from os.path import expanduser

import msgspec

from popejoan.bus.messages import ComputerTurn, Move, Turns, read_moves
from popejoan.runtime.child import ChildProgram, NoAnswer
from popejoan_bots.loading import PROGRAM, BadStrategy, load
from popejoan_bots.thinking import THINKING_SECONDS, Answer, give_up

_QUOTED_BYTES = 200


def is_program(source: str) -> bool:
    return source.startswith(PROGRAM)


def check(source: str) -> None:
    """Raise `BadStrategy` unless this names a level, a function or a program that can be found."""
    if not is_program(source):
        load(source)
    elif not shutil.which(name := _command(source)[0]):
        raise BadStrategy(
            f"Cannot run {name!r}: it is not on the PATH, and is not the path of an executable "
            "file. Name its interpreter first, as in 'exec:node bot.js'."
        )


def _command(source: str) -> list[str]:
    """Split the command into words as a shell would. No shell is run."""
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
    """Answers one turn at a time. It is started when first asked, and again after a fault."""

    def __init__(self, source: str, *, on_a_server: bool = False) -> None:
        self._command = _command(source)
        self._on_a_server = on_a_server
        self._process: ChildProgram | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def think(self, turn: ComputerTurn) -> Answer:
        try:
            process = self._process or ChildProgram(self._command, on_a_server=self._on_a_server)
        except OSError as error:
            return give_up(turn, f"it could not be started: {error.strerror}")
        self._process, line = process, b""
        try:
            line = process.ask(msgspec.json.encode(Turns("stdout", [turn])), THINKING_SECONDS)
            move = _move_in(line, turn)
        except (NoAnswer, TimeoutError) as fault:
            self._process = None
            process.kill()
            hung = f"gave no answer within {THINKING_SECONDS} s (it must print a line, and flush)"
            quoted = line[:_QUOTED_BYTES].decode(errors="replace").strip()
            return give_up(turn, f"it {str(fault) or hung}", repr(quoted) if quoted else None)
        if move.card is None:
            return give_up(turn, "it gave up, with a card of null")
        if move.card not in turn.playable:
            quoted = repr(move.card[:_QUOTED_BYTES])
            return give_up(turn, "it chose a card that cannot be played", quoted)
        return Answer(move)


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
