"""`popejoan review`."""

import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from typing import NamedTuple

import click
import msgspec
import orjson

from popejoan import audit
from popejoan.audit import Unreadable, Verdict
from popejoan.review import Report, finished_hands, report
from popejoan.review.hands import PublicEvent
from popejoan.runtime.child import NoAnswer, in_parallel
from popejoan_bots.review import review_hand
from popejoan_cli import review_text, sources
from popejoan_cli.terminal import pluralise, progress_bar, safe_json, say, wipe_the_bar
from popejoan_cli.verdicts import Verdicts, logs_in


class _Sound(NamedTuple):
    name: str
    verdict: Verdict
    encoded: bytes
    """Its events, which take a tenth of the memory in this form while they wait."""

    @property
    def events(self) -> list[PublicEvent]:
        events: list[PublicEvent] = orjson.loads(self.encoded)
        return events


@click.command()
@click.argument("logs", nargs=-1, required=True)
@click.option("--jobs", type=click.IntRange(1), help="Processes. By default, one for each core.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each log.")
def review(logs: tuple[str, ...], jobs: int | None, *, as_json: bool) -> None:
    """Say who played well in LOGS, and who was lucky.

    LOGS are files, folders of .jsonl files, tables' links, or - for standard input. Every lead is
    judged on what its seat could see then. Exits with 1 if any log is unsound, and otherwise
    with 2 if any is unreadable.
    """
    verdicts = Verdicts([], as_json=as_json)
    sound = list(_sound_logs(logs, verdicts))
    hands = ((_game(log), hand) for log in sound for hand in finished_hands(log.events))
    work = (partial(review_hand, game, hand) for game, hand in hands)
    count = sum(log.verdict.hands for log in sound)
    totals = review_text.Totals()
    try:
        with (
            closing(in_parallel(work, jobs)) as reviewing,
            progress_bar("Hands", reviewing, count) as progress,
        ):
            reviews = iter(progress)
            for log in sound:
                added_up = report(log.events, islice(reviews, log.verdict.hands))
                totals.add(added_up)
                wipe_the_bar()
                _print(log, added_up, as_json=as_json, is_alone=len(sound) == 1)
    except NoAnswer:
        raise click.UsageError("A process that was reviewing hands was killed.") from None
    if len(sound) > 1 and not as_json:
        say(f"All {pluralise(len(sound), 'log')}")
        for line in totals.lines():
            say(line)
    sys.exit(verdicts.exit_code)


def _sound_logs(logs: tuple[str, ...], verdicts: Verdicts) -> Iterator[_Sound]:
    """Unsound and unreadable logs are reported at once, since reviewing may take an hour."""
    for name in sources.expand(logs):
        for log in logs_in(name):
            if isinstance(log, Unreadable):
                verdicts.unreadable(name, log)
            elif (verdict := audit.verify(log)).fault:
                verdicts.verdict(name, verdict, None)
            else:
                yield _Sound(name, verdict, orjson.dumps([line.fields for line in log]))


def _game(log: _Sound) -> str:
    assert log.verdict.match
    return log.verdict.match.game.name


def _print(log: _Sound, added_up: Report, *, as_json: bool, is_alone: bool) -> None:
    match, source = log.verdict.match, sources.label(log.name)
    assert match
    if as_json:
        about = {"source": source, "status": log.verdict.status, "sound": True}
        about |= {"table": match.opened.table, "game": match.game.name}
        click.echo(safe_json(about | msgspec.to_builtins(added_up)))
        return
    say(f"{source}: {match.game.title} for {match.seats}, {pluralise(len(added_up.hands), 'hand')}")
    for line in review_text.in_full(added_up) if is_alone else review_text.in_brief(added_up):
        say(line)
