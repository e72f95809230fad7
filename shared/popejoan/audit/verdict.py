"""Verifying a log, and the verdict that results."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal, TypeAlias, TypedDict

from popejoan.audit.copies import erasures
from popejoan.audit.faults import Fault, Unsound
from popejoan.audit.reading import Log
from popejoan.audit.signing import require_signer, signer
from popejoan.audit.stepping import Step, steps
from popejoan.rules import Match

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

Status: TypeAlias = Literal["finished", "unfinished", "unsound"]


class VerdictJson(TypedDict):
    status: Status
    sound: bool
    table: str | None
    """This and the game's other facts are null if the first event is unsound."""
    game: str | None
    events: int
    hands: int
    """How many hands were played out and found sound."""
    date: str | None
    """The day of the last sound event, in UTC."""
    names: list[str | None] | None
    nonces: list[str | None] | None
    scores: Sequence[int] | None
    winners: Sequence[int] | None
    signed_by: str | None
    """The public key, if the signature is good."""
    erased: Sequence[int]
    """The seats whose names the log declares erased."""
    fault: Fault | None


@dataclass(frozen=True)
class Verdict:
    events: int
    match: Match | None
    """The match as it stood after the last sound event."""
    fault: Unsound | None = None
    signed_by: str | None = None
    """The public key, if the signature is good. A host can sign a log that is unsound."""
    erased: tuple[int, ...] = ()
    """The seats whose names the log declares erased."""
    at: int | None = None
    """The time of the last sound event of the game."""

    @property
    def sound(self) -> bool:
        return self.fault is None

    @property
    def status(self) -> Status:
        if self.fault:
            return "unsound"
        return "finished" if self.match and self.match.winners else "unfinished"

    @property
    def hands(self) -> int:
        """How many hands were played out and found sound."""
        return self.match.hands_played if self.match else 0

    @property
    def date(self) -> str | None:
        """The day of `at`, in UTC."""
        if self.at is None:
            return None
        try:
            return (_EPOCH + timedelta(milliseconds=self.at)).date().isoformat()
        except OverflowError:
            return None

    def as_json(self) -> VerdictJson:
        match, fault = self.match, self.fault
        return {
            "status": self.status,
            "sound": self.sound,
            "table": match.opened.table if match else None,
            "game": match.opened.game if match else None,
            "events": self.events,
            "hands": self.hands,
            "date": self.date,
            "names": [each.name if each else None for each in match.players] if match else None,
            "nonces": [each.nonce if each else None for each in match.players] if match else None,
            "scores": match.scores if match else None,
            "winners": match.winners if match else None,
            "signed_by": self.signed_by,
            "erased": self.erased,
            "fault": fault.as_json() if fault else None,
        }


def verify(
    log: Log,
    *,
    commitment: str | None = None,
    nonces: Collection[str] = (),
    keys: Collection[str] = (),
    on_step: Callable[[Step], object] | None = None,
) -> Verdict:
    """Check a log in itself, and against the values that players kept, if any are given.

    With `keys`, one of them must have signed it. `on_step` is shown each event that is found sound.
    """
    match = at = signed_by = fault = None
    try:
        signed_by = signer(log)
        if keys:
            require_signer(log, signed_by, keys)
    except Unsound as error:
        fault = error
    last_seated = 1
    try:
        for step in steps(log):
            n, at, event, match = step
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
    except Unsound as error:
        fault = error  # This replaces any fault in the signature, as it says what was changed.
    return Verdict(len(log), match, fault, signed_by, tuple(sorted(erasures(log))), at)
