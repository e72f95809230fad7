"""`popejoan replay`."""

import sys

import click

from popejoan.audit import Step, Unreadable, read_log, verify
from popejoan.log.names import known_as
from popejoan.rules import Dressed, Match
from popejoan_cli import sources
from popejoan_cli.narration import Narrator
from popejoan_cli.terminal import pluralise, say
from popejoan_cli.verdicts import UNREADABLE, UNSOUND, erasure_in_words


@click.command()
@click.argument("log")
@click.option("--hand", type=click.IntRange(1), help="Only this hand, counted from 1.")
@click.option("--seat", help="As this seat saw it: its name, or its number in the log (from 0).")
@click.option("--at", type=click.IntRange(1), help="Stop at this event and show the position.")
def replay(log: str, hand: int | None, seat: str | None, at: int | None) -> None:
    """Print the play in LOG: a file, a table's link, or - for standard input."""
    played: list[Step] = []
    try:
        with sources.opened(log) as source:
            lines = read_log(source)
    except Unreadable as error:
        say(f"{sources.label(log)}: unreadable: {error}.", err=True)
        sys.exit(UNREADABLE)
    verdict = verify(lines, on_step=played.append)
    fault = verdict.fault

    if not fault and at and at > len(lines):
        raise click.BadParameter(
            f"the log has {pluralise(len(lines), 'event')}.", param_hint="--at"
        )
    if not fault and hand and hand > played[-1].match.hand_number:
        hands = pluralise(played[-1].match.hands_dealt, "hand")
        raise click.BadParameter(f"the log has {hands}.", param_hint="--hand")
    if not fault and hand and hand <= (before := played[0].match.hand_number):
        raise click.BadParameter(f"the log starts at hand {before + 1}.", param_hint="--hand")
    wanted = [
        step
        for step in played
        if hand in (None, step.match.hand_number) and (at is None or step.n <= at)
    ]
    if wanted:
        _print(wanted, Narrator(_seat_of(played[-1].match, seat)), position=at is not None)
    elif not fault:
        raise click.BadParameter(f"hand {hand} begins after event {at}.", param_hint="--at")
    if verdict.erased:
        say()
        say(erasure_in_words(verdict))
    if fault:
        say(f"{sources.label(log)}: UNSOUND at {fault}.", err=True)
        sys.exit(UNSOUND)


def _print(wanted: list[Step], narrator: Narrator, *, position: bool) -> None:
    for step in wanted:
        if isinstance(step.event, Dressed) and step is not wanted[0]:
            say()
        for line in narrator.tell(step):
            say(line)
    if position:
        say()
        say(f"The position after event {wanted[-1].n}")
        for line in narrator.position(wanted[-1].match):
            say(f"  {line}")


def _seat_of(match: Match, typed: str | None) -> int | None:
    if typed is None:
        return None
    players = [player for player in match.players if player]
    numbers = [seat for seat in range(match.seats) if str(seat) == typed.strip()]
    if not (seats := numbers or known_as(typed, {each.seat: [each.name] for each in players})):
        choices = ", ".join(f"{player.seat} ({player.name})" for player in players)
        raise click.BadParameter(f"the seats are {choices}.", param_hint="--seat")
    return seats[0]
