"""Where logs come from: files, folders, standard input, and links to tables and clubs."""

import io
import os
import re
import shlex
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from popejoan.audit import Unreadable
from popejoan.audit.reading import MAX_LOG_LENGTH
from popejoan.links import AROUND_A_LINK, find_link

NO_SUCH_TABLE = "the server has no such table"
_CLUBS_LINE = re.compile(rb'"type":\s*"club"')


def expand(sources: Iterable[str]) -> Iterator[str]:
    """A folder stands for the `.jsonl` files anywhere below it."""
    for source in sources:
        folder = Path(source)
        found = source != "-" and not is_url(source) and _is_folder(source) and _logs_in(folder)
        yield from found or [source]


def _logs_in(folder: Path) -> list[str]:
    # Skip hidden files: macOS writes a `._` file beside each one on non-Apple file systems.
    return sorted(str(file) for file in folder.rglob("[!.]*.[jJ][sS][oO][nN][lL]"))


def label(source: str) -> str:
    """What to call a source. A link's fragment may hold a key, and is never shown or sent."""
    if is_url(source):
        return re.split("#|%23", source.strip(AROUND_A_LINK))[0]
    return "standard input" if source == "-" else source


def replay_of(source: str, n: int) -> str | None:
    """A link or a command that shows event `n`. Standard input cannot be read again."""
    if is_url(source) and (link := find_link(source)):
        return f"{link.site}/r/{link.id}#n={n}"
    return None if source == "-" else f"popejoan replay --at {n} {shlex.quote(source)}"


def is_club(source: str) -> bool:
    """Whether this is a club's link, or its record as `popejoan export` writes it."""
    if is_url(source):
        return bool((link := find_link(source)) and link.is_club)
    start = b""
    if source == "-":
        start = getattr(sys.stdin.buffer, "peek", lambda _: b"")(1)
    elif os.path.isfile(source):  # noqa: PTH113 - A pipe could not be read a second time.
        with suppress(OSError), Path(source).open("rb") as file:
            start = file.readline(MAX_LOG_LENGTH)
    return bool(_CLUBS_LINE.search(start))


@contextmanager
def opened(source: str, *, of_club: bool = False) -> Iterator[Path | IO[bytes]]:
    if source == "-":
        yield sys.stdin.buffer
    elif is_url(source):
        yield _fetch(source.strip(AROUND_A_LINK), of_club=of_club)
    elif _is_folder(source):
        raise Unreadable("this is a folder, and there is no .jsonl file in it")
    else:
        yield Path(source)


def _is_folder(source: str) -> bool:
    return os.path.isdir(source)  # noqa: PTH112 - `Path.is_dir` raises on a name that is too long


def is_url(source: str) -> bool:
    return source.strip(AROUND_A_LINK).lower().startswith(("http://", "https://"))


def _fetch(link: str, *, of_club: bool) -> IO[bytes]:
    """Fails on a partial download, which would look like a log with events missing."""
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import urlopen

    found = find_link(link)
    if not found or found.is_club != of_club:
        raise Unreadable("this is not a link to a table")
    try:
        with urlopen(f"{found.api}/{'record' if of_club else 'log'}", timeout=30) as response:
            body = response.read(MAX_LOG_LENGTH + 1)
            if len(body) > MAX_LOG_LENGTH:
                raise Unreadable(
                    f"a download may be up to {MAX_LOG_LENGTH:,} bytes, so ask the host for a file"
                    " from `popejoan export`"
                )
            if response.length:
                raise Unreadable("the download was cut short")
    except HTTPError as error:
        missing = "the server has no such club" if of_club else NO_SUCH_TABLE
        cause = missing if error.code == 404 else f"the server answered {error.code}"
        raise Unreadable(cause) from None
    except (OSError, HTTPException, ValueError) as error:
        raise Unreadable(f"the download failed: {getattr(error, 'reason', error)}") from None
    return io.BytesIO(body)
