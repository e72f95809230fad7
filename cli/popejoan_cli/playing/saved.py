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
    strategy: str = ""
    """A hash of the strategy that last played with them."""


class Saved:
    """What one bot has kept for one link."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self.is_new = not file.exists()
        try:
            kept = b"{}" if self.is_new else file.read_bytes()
            self.keys = msgspec.json.decode(kept, type=_Keys)
        except msgspec.DecodeError:
            raise Refusal("bad_file", f"{file} is damaged. Delete it to start afresh.") from None
        self.club_key, self.tickets = self.keys.club_key, self.keys.tickets

    def write(self) -> None:
        for table in list(self.tickets)[:-_TABLES_KEPT]:
            del self.tickets[table]
        with whole_file(self._file) as draft:
            draft.write(msgspec.json.encode(self.keys))

    def forget(self) -> None:
        self._file.unlink(missing_ok=True)


@contextmanager
def saved_for(folder: Path, link: Link, name: str, strategy: str) -> Iterator[Saved]:
    """The first copy for this link and name that no running bot holds, so that each of several
    bots on one group link has a seat of its own. The strategy's own copies come first, so that two
    versions of a bot do not swap seats when they are started again.
    """
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    _delete_old(folder)
    stem, mark = f"{_stem(link)}-{digest(name)[:12]}", digest(ascii(strategy))
    own = [file for file, saved in _kept(folder, stem) if saved.keys.strategy == mark]
    for file in itertools.chain(own, (folder / f"{stem}-{n}.json" for n in itertools.count(1))):
        try:
            held = FileLock(file.with_suffix(".lock"), mode=0o600).acquire(blocking=False)
        except Timeout:
            continue
        with held:
            saved = Saved(file)
            saved.keys.strategy = mark
            yield saved
        return


def names_seated(folder: Path, link: Link) -> set[str]:
    """The names under which bots have sat by this link."""
    tickets = (each for _, saved in _kept(folder, _stem(link)) for each in saved.tickets.values())
    return {ticket.name for ticket in tickets if ticket.seat is not None}


def _kept(folder: Path, stem: str) -> Iterator[tuple[Path, Saved]]:
    for file in sorted(folder.glob(f"{stem}-*.json")):
        with suppress(Refusal, OSError):
            yield file, Saved(file)


def _stem(link: Link) -> str:
    # Not the site, which may be written in several ways, nor a club's invite, which may change.
    invite = None if link.is_club else link.invite
    return f"seat-{digest(repr((link.id, invite, link.key)))[:24]}"


def _delete_old(folder: Path) -> None:
    for file in folder.glob(f"seat-{'[0-9a-f]' * 24}-*"):
        with suppress(OSError):  # Another bot may be doing the same.
            if file.stat().st_mtime < time.time() - _SECONDS_KEPT:
                file.unlink()
