"""The levels that a worker can play."""

from collections.abc import Callable
from typing import TypeAlias

from popejoan.bus.messages import STANDARD
from popejoan.rules import Card
from popejoan_bots import standard
from popejoan_bots.sight import OwnHand

Strategy: TypeAlias = Callable[[OwnHand], Card]

LEVELS: dict[str, Strategy] = {STANDARD: standard.lead}
