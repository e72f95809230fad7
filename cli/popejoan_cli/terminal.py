"""Printing untrusted text safely."""

import codecs
import io
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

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


def safe(line: str) -> str:
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], line)


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function that moves a bar on. The bar is shown only on a terminal."""
    hidden = total < 2 or not sys.stderr.isatty()
    with click.progressbar(
        length=total, label=label, file=sys.stderr, hidden=hidden, show_pos=True
    ) as bar:
        yield bar.update


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def wipe_the_bar() -> None:
    """Clear a progress bar off its line, before printing there."""
    click.echo("\r\x1b[K", err=True, nl=False)
