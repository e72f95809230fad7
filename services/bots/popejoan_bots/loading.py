"""Finding a strategy from the text that names it. A name can be sent to a child process."""

import importlib
import re
import runpy
import sys
import traceback
from functools import cache
from pathlib import Path

from popejoan_bots.levels import LEVELS, YARDSTICKS
from popejoan_bots.view import Strategy

PROGRAM = "exec:"
"""What starts the name of a strategy that is a program."""
_NAME_LENGTH = 20
"""This leaves room for a seat's number within the longest name that a player may have."""


class BadStrategy(Exception):
    pass


@cache
def load(source: str) -> Strategy:
    """A built-in strategy by its name, or anyone's as `file.py:function` or `module:function`."""
    built_in = LEVELS | YARDSTICKS
    if source in built_in:
        return built_in[source]
    home, _, name = source.rpartition(":")
    if not home:
        choices = f"{', '.join(built_in)}, FILE.py:FUNCTION, MODULE:FUNCTION or {PROGRAM}COMMAND"
        raise BadStrategy(f"{source!r} is not a strategy. Give one of: {choices}.")
    try:
        if home.endswith(".py"):
            # As when Python runs a script, the files beside it can be imported.
            sys.path.append(str(Path(home).resolve().parent))
            found = runpy.run_path(home).get(name)
        else:
            found = getattr(importlib.import_module(home), name, None)
    except Exception as error:
        raise BadStrategy(f"Cannot load {home}: {type(error).__name__}: {error}") from None
    if not callable(found):
        raise BadStrategy(f"{home} has no function named {name!r}.")
    strategy: Strategy = found
    return strategy


def short_name(source: str) -> str:
    """A name for the strategy at a table: its level, or its file or module."""
    if source.startswith(PROGRAM):
        command = source.removeprefix(PROGRAM)
        # Taking the last file with an extension skips an interpreter and its flags.
        stems = re.findall(r"([\w-]+)\.[A-Za-z]\w*(?=['\"\s]|$)", command)
        name = stems[-1] if stems else Path((command.split() or [""])[0]).name.strip("'\"")
    else:
        name = Path(source.rpartition(":")[0] or source).name.removesuffix(".py")
    return name[:_NAME_LENGTH] or "bot"


def where(error: BaseException) -> str:
    """The file and line at which a strategy failed."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{Path(place.filename).name}:{place.lineno}"
