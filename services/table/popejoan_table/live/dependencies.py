"""What all the tables of one process share."""

from collections.abc import Collection
from dataclasses import dataclass, field

from popejoan.runtime.background import Background
from popejoan.runtime.clock import Clock
from popejoan.store import Store
from popejoan_table.bots.workers import Workers
from popejoan_table.live.uptime import Uptime


@dataclass(frozen=True)
class Dependencies:
    store: Store
    workers: Workers
    clock: Clock
    uptime: Uptime
    levels: Collection[str]
    messages: Background = field(default_factory=Background)
    """The sockets' messages that need more than one step, such as a join."""
    background: Background = field(default_factory=Background)
