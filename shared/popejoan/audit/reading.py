"""From bytes to the JSON objects of a log. `stepping` checks their content."""

import io
import json  # noqa: TID251
import marshal
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from os import PathLike
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeAlias, overload

import orjson

from popejoan.audit.faults import shown
from popejoan.rules import GAMES
from popejoan.rules.events import FORMAT

MAX_LINE_LENGTH = 16 * 1024
MAX_LOG_LENGTH = 32 * 1024 * 1024
MAX_BRACKETS = 100
"""This limit on one line bounds nesting, without the cost of walking every event."""

Source: TypeAlias = str | PathLike[str] | IO[bytes]


class Line(NamedTuple):
    number: int
    fields: dict[str, Any]


Log: TypeAlias = Sequence[Line]
_line = partial(tuple.__new__, Line)  # This does what `Line(...)` does, in half the time.


class _CompactLog(Log):
    """Keeps its lines as bytes, which take a quarter of the memory, and decodes each when asked."""

    def __init__(self, encoded: Iterable[bytes] = ()) -> None:
        self._encoded = list(encoded)

    def append(self, line: Line) -> None:
        self._encoded.append(marshal.dumps(tuple(line)))

    def __len__(self) -> int:
        return len(self._encoded)

    @overload
    def __getitem__(self, index: int) -> Line: ...
    @overload
    def __getitem__(self, index: slice) -> Log: ...
    def __getitem__(self, index: int | slice) -> Line | Log:
        if isinstance(index, slice):
            return _CompactLog(self._encoded[index])
        return _line(marshal.loads(self._encoded[index]))


class Unreadable(Exception):
    """This is not a log, or not one that this version can read."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(f"line {line}: {cause}" if line else cause)
        self.cause = cause
        self.line = line


def read_log(source: Source, *, compact: bool = False) -> Log:
    """The log of one table, from a path or a binary stream.

    A `compact` one takes less memory and more time, and cannot be edited.
    """
    logs = read_logs(source, compact=compact)
    log = next(logs)
    if second := next(logs, None):
        raise Unreadable("a second log starts here, and one was expected", second[0].number)
    return log


def read_logs(source: Source, *, compact: bool = False) -> Iterator[Log]:
    """Each log in a file that may hold many, one after another. Holds only one at a time."""
    new_log = _CompactLog if compact else list[Line]
    try:
        if isinstance(source, str | PathLike):
            with Path(source).open("rb") as stream:
                yield from _split(stream, new_log)
        else:
            yield from _split(source, new_log)
    except OSError as error:
        raise Unreadable(error.strerror or str(error)) from None


def _split(stream: IO[bytes], new_log: type[list[Line] | _CompactLog]) -> Iterator[Log]:
    # Bytes that are not UTF-8 are kept as lone surrogates, for orjson to refuse on their own line.
    text = io.TextIOWrapper(stream, encoding="utf-8", errors="surrogateescape")
    log = new_log()
    length = 0
    try:
        for number, written in enumerate(iter(partial(text.readline, MAX_LINE_LENGTH + 1), ""), 1):
            length += len(written)
            if not log:
                _check_layout(written, number)
            if len(written) > MAX_LINE_LENGTH:
                raise Unreadable(f"it is longer than {MAX_LINE_LENGTH:,} characters", number)
            if length > MAX_LOG_LENGTH:
                raise Unreadable(f"one log may be up to {MAX_LOG_LENGTH:,} characters", number)
            if not (content := written.lstrip("\ufeff").strip()):
                continue
            fields = _parse(content, number, written)
            if log and fields.get("type") == "opened" and _starts_another(fields, log):
                yield log
                log, length = new_log(), len(written)
            if not log:
                _check_start(fields, number)
            log.append(_line((number, fields)))
    finally:
        if not stream.closed:
            text.detach()  # Otherwise the wrapper would close the caller's stream.
    if not log:
        raise Unreadable("it is empty")
    yield log


def _check_layout(first_line: str, number: int) -> None:
    """Name the remedy for a log that a common tool has saved in another form."""
    start = first_line.lstrip("\ufeff").strip()
    if start.startswith(("\udcff\udcfe", "\udcfe\udcff")):
        cause = (
            "this is UTF-16, as PowerShell's > writes, and not UTF-8. Save it as UTF-8 in Notepad,"
            " or run: iconv -f UTF-16 -t UTF-8 FILE"
        )
    elif start.startswith("<"):
        cause = "this is a web page, perhaps a Wi-Fi network's login page. Fetch the log again"
    elif start == "{":
        cause = "each event is spread over several lines. To put each on one, run: jq -c . FILE"
    elif start == "[" or re.match(r"\[\s*\{", start):
        cause = "the events are in one list. To put each on its own line, run: jq -c '.[]' FILE"
    else:
        return
    raise Unreadable(cause, number)


def _starts_another(opened: dict[str, Any], log: Log) -> bool:
    """An `opened` starts another log if it is another table's, or if it follows a signature."""
    return opened.get("table") != log[0].fields.get("table") or "signature" in log[-1].fields


def _parse(content: str, number: int, written: str) -> dict[str, Any]:
    if len(content) > MAX_BRACKETS and content.count("[") + content.count("{") > MAX_BRACKETS:
        raise Unreadable(f"it opens or nests more than {MAX_BRACKETS} lists and objects", number)
    try:
        fields = orjson.loads(content)
    except orjson.JSONDecodeError as error:
        if not written.endswith("\n") and content.startswith("{") and not content.endswith("}"):
            cause = "the file is cut off in the middle of this line"
        elif "UTF-8" in error.msg or "\0" in content:
            cause = "this is not text in UTF-8"
        else:
            cause = f"this is not JSON ({error.msg}); a log has one whole event on each line"
        raise Unreadable(cause, number) from None
    if not isinstance(fields, dict):
        raise Unreadable("this is JSON but not an object; a log has one event on each line", number)
    # A line as a host writes it comes back the same, which spares it the slower check.
    if orjson.dumps(fields) != content.encode():
        json.loads(content, object_pairs_hook=partial(_refuse_repeated_keys, number))
    return fields


def _refuse_repeated_keys(number: int, pairs: list[tuple[str, object]]) -> None:
    """A signature covers only a key's last value, and a reader may see the first."""
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise Unreadable(f"it has the key {shown(key)} more than once", number)


def _check_start(fields: dict[str, Any], number: int) -> None:
    format_ = fields.get("format")
    if fields.get("type") == "opened" and type(format_) is int and format_ > FORMAT:
        cause = (
            f"this log is in format {format_}, and this popejoan reads up to {FORMAT}: upgrade it"
        )
        raise Unreadable(cause, number)
    game = fields.get("game")
    if fields.get("type") == "opened" and isinstance(game, str) and game not in GAMES:
        cause = f"this log is of the game {game[:40]!a}, which this popejoan lacks: upgrade it"
        raise Unreadable(cause, number)
    if len({"n", "type", "at"} & fields.keys()) < 2:
        raise Unreadable("this is not an event from a popejoan log", number)
