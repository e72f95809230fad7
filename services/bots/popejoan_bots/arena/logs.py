"""Keeping a rubber as the log of a computer table."""

import re
import time
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.rules import GameEvent, Opened, Seated
from popejoan.rules.shuffle import digest
from popejoan_bots.loading import short_name


def keep_log(
    folder: Path, opened: Opened, sources: Sequence[str], hands: Sequence[GameEvent]
) -> None:
    """The file is named for the whole contest, so that it replaces only its own earlier copy."""
    table = digest(repr((opened.game, opened.options, opened.seed, sources)))[:24]
    names = list(map(short_name, sources))
    seated = [
        Seated(seat, name if names.count(name) == 1 else f"{name} {seat + 1}", bot=True)
        for seat, name in enumerate(names)
    ]
    events: list[GameEvent] = [replace(opened, table=table), *seated, *hands]
    now = time.time_ns() // 1_000_000
    log = views.log_as_json_lines(Entry(table, n, now, each) for n, each in enumerate(events, 1))
    first = re.sub(r"\W+", "-", names[0])
    (folder / f"{first}-{opened.seed}-{table[:8]}.jsonl").write_bytes(log)
