"""A bot's keys on disk, so that it finds its seat again after a restart."""

import itertools
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from popejoan.client import Link, Ticket, new_key
from popejoan.digest import digest
from popejoan.refusals import Refusal
from popejoan_cli.files import whole_file

_TABLES_KEPT = 8
_SECONDS_KEPT = 365 * 24 * 60 * 60


class _Keys(msgspec.Struct):
    club_key: str = msgspec.field(default_factory=new_key)
    tickets: dict[str, Ticket] = {}
    """By table, the latest last."""


class Saved:
    """What one bot has kept for one link."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self.is_new = not file.exists()
        try:
            kept = b"{}" if self.is_new else file.read_bytes()
            self._keys = msgspec.json.decode(kept, type=_Keys)
        except msgspec.DecodeError:
            raise Refusal("bad_file", f"{file} is damaged. Delete it to start afresh.") from None
        self.club_key, self.tickets = self._keys.club_key, self._keys.tickets

    def write(self) -> None:
        for table in list(self.tickets)[:-_TABLES_KEPT]:
            del self.tickets[table]
        with whole_file(self._file) as draft:
            draft.write(msgspec.json.encode(self._keys))

    def forget(self) -> None:
        self._file.unlink(missing_ok=True)


@contextmanager
def saved_for(folder: Path, link: Link, name: str) -> Iterator[Saved]:
    """The first copy for this link and name that no running bot holds, so that each of several
    bots on one group link has a seat of its own.
    """
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    _delete_old(folder)
    stem = f"{_stem(link)}-{digest(name)[:12]}"
    for copy in itertools.count(1):
        file = folder / f"{stem}-{copy}.json"
        try:
            held = FileLock(file.with_suffix(".lock"), mode=0o600).acquire(blocking=False)
        except Timeout:
            continue
        with held:
            yield Saved(file)
        return


def names_seated(folder: Path, link: Link) -> set[str]:
    """The names under which bots have sat by this link."""
    names: set[str] = set()
    for file in folder.glob(f"{_stem(link)}-*.json"):
        with suppress(Refusal, OSError):
            tickets = Saved(file).tickets.values()
            names.update(ticket.name for ticket in tickets if ticket.seat is not None)
    return names


def _stem(link: Link) -> str:
    # Not the site, which may be written in several ways, nor a club's invite, which may change.
    invite = None if link.is_club else link.invite
    return f"seat-{digest(repr((link.id, invite, link.key)))[:24]}"


def _delete_old(folder: Path) -> None:
    for file in folder.glob(f"seat-{'[0-9a-f]' * 24}-*"):
        with suppress(OSError):  # Another bot may be doing the same.
            if file.stat().st_mtime < time.time() - _SECONDS_KEPT:
                file.unlink()
