"""`popejoan verify`."""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator

import click

from popejoan.audit import Unreadable, Verdict, read_logs
from popejoan.audit import verify as audit
from popejoan.rules.shuffle import DIGEST, NONCE
from popejoan_cli import sources
from popejoan_cli.terminal import counted, say

UNSOUND, UNREADABLE = 1, 2


def _commitment(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    if typed is None:
        return None
    commitment = "".join(typed.split()).lower()
    if not re.search(DIGEST, commitment):
        raise click.BadParameter("a commitment is 64 hex digits.")
    return commitment


def _nonces(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> list[str]:
    nonces = ["".join(nonce.split()) for nonce in typed]
    if not all(nonce and re.search(NONCE, nonce) for nonce in nonces):
        raise click.BadParameter("a nonce is 1 to 64 letters and digits.")
    return nonces


@click.command()
@click.argument("logs", nargs=-1, required=True)
@click.option("--commitment", callback=_commitment, help="The one that you saw before you sat.")
@click.option(
    "--nonce",
    "nonces",
    multiple=True,
    callback=_nonces,
    help="One that a seat brought. Repeatable.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each log.")
def verify(
    logs: tuple[str, ...], commitment: str | None, nonces: list[str], *, as_json: bool
) -> None:
    """Audit LOGS: files, folders of .jsonl files, tables' links, or - for standard input.

    Exits with 0 if all are sound, 1 if any is unsound, and otherwise 2 if any is unreadable.
    """
    names = list(sources.expand(logs))
    tally: Counter[str] = Counter()
    held = None  # A sound verdict is printed only if it is the only log's.
    hidden = len(names) == 1 or not sys.stderr.isatty()
    with click.progressbar(names, file=sys.stderr, hidden=hidden, show_pos=True) as progress:
        for name in progress:
            for outcome in _outcomes(name, commitment, nonces):
                status = "unreadable" if isinstance(outcome, Unreadable) else outcome.status
                tally[status] += 1
                if not hidden and (as_json or status in ("unsound", "unreadable")):
                    click.echo("\r\x1b[K", err=True, nl=False)  # Wipe the bar off this line.
                if as_json:
                    click.echo(json.dumps({"source": sources.label(name)} | _as_json(outcome)))
                elif isinstance(outcome, Unreadable) or outcome.fault:
                    say(
                        f"{sources.label(name)}: {_in_words(outcome, nonces)}",
                        err=status == "unreadable",
                    )
                else:
                    held = f"{sources.label(name)}: {_in_words(outcome, nonces)}"
    if tally.total() > 1 and not as_json:
        say(
            f"{counted(tally.total(), 'log')}: {tally['finished']:,} sound and finished, "
            f"{tally['unfinished']:,} sound so far and unfinished, {tally['unsound']:,} unsound, "
            f"{tally['unreadable']:,} unreadable."
        )
    elif held:
        say(held)
    sys.exit(UNSOUND if tally["unsound"] else UNREADABLE if tally["unreadable"] else 0)


def _outcomes(
    name: str, commitment: str | None, nonces: list[str]
) -> Iterator[Verdict | Unreadable]:
    try:
        with sources.opened(name) as source:
            for log in read_logs(source):
                yield audit(log, commitment=commitment, nonces=nonces)
    except Unreadable as error:
        yield error


def _as_json(outcome: Verdict | Unreadable) -> dict[str, object]:
    if isinstance(outcome, Verdict):
        return outcome.as_json()
    fault = {"n": None, "line": outcome.line, "problem": outcome.cause}
    return {"status": "unreadable", "sound": False, "fault": fault}


def _in_words(outcome: Verdict | Unreadable, nonces: list[str]) -> str:
    if isinstance(outcome, Unreadable):
        return f"unreadable: {outcome}."
    match = outcome.match
    if outcome.fault or not match:
        return f"UNSOUND at {outcome.fault}."
    size = f"{counted(outcome.hands, 'hand')}, {counted(outcome.events, 'event')}"
    # Seats by number first, since nothing in a log proves a name.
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
