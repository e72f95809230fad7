"""Reading logs and printing their verdicts, for `verify`, `review` and `replay`."""

from collections import Counter
from collections.abc import Iterator

import click

from popejoan.audit import Log, Unreadable, Verdict, read_logs
from popejoan_cli import sources
from popejoan_cli.copies import Conflict
from popejoan_cli.terminal import pluralise, safe_json, say, wipe_the_bar

UNSOUND, UNREADABLE = 1, 2


def logs_in(name: str) -> Iterator[Log | Unreadable]:
    try:
        with sources.opened(name) as source:
            yield from read_logs(source)
    except Unreadable as error:
        yield error


class Verdicts:
    """Prints whatever needs attention as it is found, and a sound verdict only if it is alone."""

    def __init__(self, nonces: list[str], *, as_json: bool) -> None:
        self._nonces = nonces
        self._as_json = as_json
        self._statuses: Counter[str] = Counter()
        self._signers: Counter[str | None] = Counter()
        self._clubs: set[str] = set()
        self._conflicts = 0
        self._held: str | None = None

    @property
    def exit_code(self) -> int:
        if self._statuses["unsound"] or self._conflicts or "unsound" in self._clubs:
            return UNSOUND
        return UNREADABLE if self._statuses["unreadable"] or self._clubs - {"sound"} else 0

    def club(self, name: str, keys: list[str]) -> None:
        from popejoan_cli.club_records import verify_club  # It loads much that a log does not need.

        try:
            self._clubs.add(verify_club(name, keys, as_json=self._as_json))
        except Unreadable as error:
            self.unreadable(name, error)

    def unreadable(self, name: str, error: Unreadable) -> None:
        self._statuses["unreadable"] += 1
        if self._as_json:
            fault = {"n": None, "line": error.line, "problem": error.cause}
            self._print_json(name, {"status": "unreadable", "sound": False, "fault": fault})
        else:
            self._print(name, f"unreadable: {error}.", err=True)

    def verdict(self, name: str, verdict: Verdict, conflict: Conflict | None) -> None:
        self._statuses[verdict.status] += 1
        self._signers[verdict.signed_by] += 1
        self._conflicts += bool(conflict)
        if self._as_json:
            self._print_json(
                name, {**verdict.as_json(), "conflict": conflict and conflict._asdict()}
            )
            return
        words = _in_words(verdict, self._nonces, name)
        if verdict.fault or verdict.erased:
            self._print(name, words)
        else:
            self._held = f"{sources.label(name)}: {words}"
        if conflict:
            source, n, line, problem = conflict
            self._print(name, f"CONFLICTS with {source} at event {n} (line {line}): {problem}.")

    def finish(self, compared: int) -> None:
        tally = self._statuses
        if self._as_json:
            return
        if tally.total() == 1 or (self._clubs and not tally):
            if self._held:
                say(self._held)
            return
        say(
            f"{pluralise(tally.total(), 'log')}: {tally['finished']:,} sound and finished, "
            f"{tally['unfinished']:,} sound so far and unfinished, {tally['unsound']:,} unsound, "
            f"{tally['unreadable']:,} unreadable."
        )
        for key, count in self._signers.items():
            signing = f"signed by {key}" if key else "with no good signature"
            say(f"{pluralise(count, 'log')} {signing}.")
        if compared:
            say(
                f"{pluralise(compared, 'log')} compared with an earlier copy: "
                f"{compared - self._conflicts:,} in agreement, {self._conflicts:,} in conflict."
            )

    def _print(self, name: str, words: str, *, err: bool = False) -> None:
        wipe_the_bar()
        say(f"{sources.label(name)}: {words}", err=err)

    def _print_json(self, name: str, fields: dict[str, object]) -> None:
        wipe_the_bar()
        click.echo(safe_json({"source": sources.label(name)} | fields))


def erasure_in_words(verdict: Verdict) -> str:
    seats = " and ".join(f"seat {seat}" for seat in verdict.erased)
    return f"This log declares an erasure: the names in {seats} have been replaced."


def _in_words(verdict: Verdict, nonces: list[str], source: str) -> str:
    fault = verdict.fault
    sentences = [f"UNSOUND at {fault}." if fault else _result(verdict, nonces)]
    if verdict.signed_by and not (fault and fault.about == "signature"):
        sentences.append(f"Signed by {verdict.signed_by}.")
    elif not fault:
        sentences.append("Not signed, so nothing proves its names, its times or who hosted it.")
    if verdict.erased:
        sentences.append(erasure_in_words(verdict))
    # The replay goes only as far as the log is sound.
    if fault and fault.hand and (replay := sources.replay_of(source, fault.lead or fault.n - 1)):
        sentences.append(f"See it with: {replay}")
    return " ".join(sentences)


def _result(verdict: Verdict, nonces: list[str]) -> str:
    match = verdict.match
    assert match
    size = f"{pluralise(verdict.hands, 'hand')}, {pluralise(verdict.events, 'event')}"
    # A seat's number comes before its name, since only a signature vouches for a name.
    seats = {p.seat: f"seat {p.seat} ({p.name})" for p in match.players if p}
    brought = "".join(
        f" Nonce {p.nonce} is that of {seats[p.seat]}."
        for p in match.players
        if p and p.nonce in nonces
    )
    if not match.winners:
        return f"sound so far, and unfinished ({size}).{brought}"
    winners = " and ".join(seats[seat] for seat in match.winners)
    return f"sound. A finished match ({size}), won by {winners} with {max(match.scores)}.{brought}"
