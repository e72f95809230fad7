"""Finding a strategy from the text that names it. A name can be sent to a child process."""

import importlib
import re
import runpy
import sys
import traceback
from functools import cache
from pathlib import Path

from popejoan.digest import digest
from popejoan_bots.levels import BUILT_IN
from popejoan_bots.view import Strategy

PROGRAM = "exec:"
"""What starts the name of a strategy that is a program."""
_SHORT_LENGTH, _NAME_LENGTH = 20, 22
"""These leave room for a number within the longest name that a player may have."""


class BadStrategy(Exception):
    pass


@cache
def load(source: str) -> Strategy:
    """A built-in strategy by its name, or anyone's as `file.py:function` or `module:function`.

    A process must load only one of the latter, or they could be given each other's modules.
    """
    if source in BUILT_IN:
        return BUILT_IN[source]
    home, _, name = source.rpartition(":")
    try:
        if home.endswith(".py"):
            # As when Python runs a script, the files beside it can be imported, and come first.
            sys.path.insert(0, str(Path(home).resolve().parent))
            found = runpy.run_path(home).get(name)
        else:
            found = getattr(importlib.import_module(home), name, None)
    except Exception as error:
        raise BadStrategy(f"{type(error).__name__}: {error}") from None
    if not callable(found):
        raise BadStrategy(f"it has no function named {name!r}")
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
    return name[:_SHORT_LENGTH] or "bot"


def unique_name(source: str) -> str:
    """A name that no other strategy has, in any run: its whole text, or its end and a hash."""
    if len(source) <= _NAME_LENGTH and source.isprintable():
        return source
    end = "".join(filter(str.isprintable, source))[6 - _NAME_LENGTH :]
    return f"…{end} {digest(ascii(source))[:4]}"


def where(error: BaseException) -> str:
    """The file and line at which a strategy failed."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{Path(place.filename).name}:{place.lineno}"
