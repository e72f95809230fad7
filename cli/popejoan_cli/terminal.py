"""Printing untrusted text safely."""

import codecs
import io
import json  # noqa: TID251
import re
import sys
from collections.abc import Iterable, Iterator, Sized
from contextlib import AbstractContextManager
from typing import Protocol, TypeVar

import click

T_co = TypeVar("T_co", covariant=True)

# Control characters, line breaks, marks that reverse the text, and bytes that were not UTF-8.
_UNSAFE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)
_IN_ASCII = str.maketrans(
    {"♣": "C", "♦": "D", "♥": "H", "♠": "S", "’": "'", "±": "+/-", "…": "..."}
)


def allow_any_encoding() -> None:
    """Where output is not UTF-8, suits become letters, and other missing characters escapes."""

    def replace(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        missing = error.object[error.start : error.end].translate(_IN_ASCII)
        return missing.encode("ascii", "backslashreplace").decode(), error.end

    codecs.register_error("popejoan", replace)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="popejoan")


def say(line: str = "", *, err: bool = False) -> None:
    """Print one line, with escape codes and line breaks shown as plain text."""
    click.echo(safe(line), err=err)


def safe_json(value: object) -> str:
    """JSON in ASCII, which any terminal or pipe passes unchanged. Neither msgspec nor orjson can
    write that, and both refuse a file name that is not UTF-8.
    """
    return json.dumps(value)


def safe(line: str) -> str:
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], line)


class Bar(Protocol[T_co]):
    def __iter__(self) -> Iterator[T_co]: ...

    def update(self, n_steps: int) -> None: ...


def progress_bar(
    label: str, items: Iterable[T_co], total: int | None = None, *, redraw_every: int = 1
) -> AbstractContextManager[Bar[T_co]]:
    """Iterate over it, or else call its `update`. It is shown only on a terminal."""
    total = len(items) if isinstance(items, Sized) else total
    return click.progressbar(
        items,
        total,
        label=label,
        hidden=total in (0, 1) or not sys.stderr.isatty(),
        show_pos=True,
        file=sys.stderr,
        update_min_steps=redraw_every,
    )


def pluralise(count: int, thing: str) -> str:
    """A number with its noun, as in "1 hand" or "1,000 hands"."""
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def wipe_the_bar() -> None:
    """Clear any progress bar off its line, before printing there."""
    if sys.stderr.isatty():
        click.echo("\r\x1b[K", err=True, nl=False)
