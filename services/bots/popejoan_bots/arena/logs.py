"""Keeping a rubber as the log of a computer table."""

import re
import time
from collections.abc import Sequence
from pathlib import Path

from popejoan.digest import digest
from popejoan.log import views
from popejoan.log.events import Entry, TableEvent, at_a_table
from popejoan.rules import Opened, Seated
from popejoan.rules.events import GameEvent
from popejoan_bots.loading import unique_name


def keep_log(
    folder: Path, opened: Opened, sources: Sequence[str], hands: Sequence[GameEvent]
) -> None:
    """The file is named for the whole contest, so that it replaces only its own earlier copy."""
    contest = digest(repr((opened.game, opened.options, opened.seed, sources)))
    now = time.time_ns() // 1_000_000
    # Another run's log must have another id, or `verify` would take it for a conflicting copy.
    table = digest(f"{contest}:{now}")[:24]
    names = list(map(unique_name, sources))
    seated = [
        Seated(seat, name if names.count(name) == 1 else f"{name} {seat + 1}", bot=True)
        for seat, name in enumerate(names)
    ]
    events: list[TableEvent] = [at_a_table(opened, table=table), *seated, *hands]
    log = views.log_as_json_lines(Entry(table, n, now, each) for n, each in enumerate(events, 1))
    first = re.sub(r"\W+", "-", names[0]).strip("-")
    (folder / f"{first}-{opened.seed}-{contest[:8]}.jsonl").write_bytes(log)
