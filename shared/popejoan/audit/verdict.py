"""Verifying a log, and the verdict that results."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, Literal

from popejoan.audit.claims import Unsound
from popejoan.audit.reading import Log
from popejoan.audit.stepping import Step, steps
from popejoan.rules import Match


@dataclass(frozen=True)
class Verdict:
    events: int
    match: Match | None
    """As it stood after the last sound event."""
    fault: Unsound | None = None

    @property
    def sound(self) -> bool:
        return self.fault is None

    @property
    def status(self) -> Literal["finished", "unfinished", "unsound"]:
        if self.fault:
            return "unsound"
        return "finished" if self.match and self.match.winners else "unfinished"

    @property
    def hands(self) -> int:
        """How many were played out and found sound."""
        return self.match.hands_played if self.match else 0

    def as_json(self) -> dict[str, Any]:
        match, fault = self.match, self.fault
        return {
            "status": self.status,
            "sound": self.sound,
            "table": match and match.opened.table,
            "game": match and match.opened.game,
            "events": self.events,
            "hands": self.hands,
            "nonces": match and [player and player.nonce for player in match.players],
            "scores": match and match.scores,
            "winners": match and match.winners,
            "fault": fault and {"n": fault.n, "line": fault.line, "problem": fault.problem},
        }


def verify(
    log: Log,
    *,
    commitment: str | None = None,
    nonces: Collection[str] = (),
    on_step: Callable[[Step], object] | None = None,
) -> Verdict:
    """Check a log in itself, and against the values that players kept, if any are given.

    `on_step` is shown each event that is found sound.
    """
    match = None
    last_seated = 1
    try:
        for step in steps(log):
            n, _, event, match = step
            if n == 1 and commitment is not None and match.opened.commitment != commitment:
                found = match.opened.commitment or "none"
                raise Unsound(1, log[0].number, f"expected commitment {commitment}, found {found}")
            if event.type == "seated":
                last_seated = n
            if on_step:
                on_step(step)
        assert match
        brought = {player.nonce for player in match.players if player}
        if missing := [nonce for nonce in nonces if nonce not in brought]:
            problem = f"expected a seat to have brought nonce {missing[0]} by now, and none has"
            raise Unsound(last_seated, log[last_seated - 1].number, problem)
    except Unsound as fault:
        return Verdict(len(log), match, fault)
    return Verdict(len(log), match)
