"""`popejoan arena`."""

from contextlib import closing
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from popejoan import rules
from popejoan.rules.games import DEFAULT_GAME
from popejoan.rules.opening import MAX_SEED, SEATS
from popejoan.runtime.child import NoAnswer, in_parallel
from popejoan_bots.arena.ratings import Rating, rate
from popejoan_bots.arena.rubbers import HANDS_IN_A_RUBBER, Contest, play_rubber
from popejoan_bots.levels import LEVELS
from popejoan_bots.loading import BadStrategy
from popejoan_bots.program import check
from popejoan_cli import settings
from popejoan_cli.terminal import progress_bar, safe_json, say


@click.command(context_settings={"show_default": True})
@click.argument("players", nargs=-1)
@click.option("--against", help="The opponents, and the par for an edge.  [default: book]")
@click.option("--mixed", is_flag=True, help="Seat the players against each other instead.")
@click.option("--game", type=click.Choice(list(rules.GAMES)), default=DEFAULT_GAME)
@click.option("--option", "options", multiple=True, metavar="NAME=CHOICE", help="Of the game.")
@click.option("--seats", type=click.IntRange(SEATS[0], SEATS[-1]), default=4)
@click.option("--deals", type=click.IntRange(100, 10**8), default=2000, help="Rounded up to tens.")
@click.option("--seed", type=click.IntRange(0, MAX_SEED // 2), default=0, help="Of the first deal.")
@click.option("--jobs", type=click.IntRange(1), help="Processes. By default, one for each core.")
@click.option(
    "--logs",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep a log of each table's ten hands in this folder.",
)
@settings.options("turn_seconds")
@click.option("--json", "as_json", is_flag=True, help="Print the results as one JSON object.")
def arena(
    players: tuple[str, ...],
    against: str | None,
    game: str,
    options: tuple[str, ...],
    seats: int,
    deals: int,
    seed: int,
    jobs: int | None,
    logs: Path | None,
    turn_seconds: float | None,
    *,
    mixed: bool,
    as_json: bool,
) -> None:
    """Rank PLAYERS by their edge: the counters a hand that each gains over its opponents' strategy
    played in its place, on the same deals and pots. With --mixed, it is over the table's average.

    A player is easy, standard, expert, book, random, FILE.py:FUNCTION, MODULE:FUNCTION or
    exec:COMMAND. By default, the three levels are measured.
    """
    if mixed and (against or len(players) == 1):
        raise click.UsageError("--mixed takes two players or more, and no --against.")
    against = None if mixed else against or "book"
    chosen = {name: choice for name, _, choice in (each.partition("=") for each in options)}
    contest = Contest(players or tuple(LEVELS), against, game, seats, chosen, turn_seconds)
    seeds = range(seed, seed + deals, HANDS_IN_A_RUBBER)
    try:
        for source in (*contest.players, against or "book"):
            check(source)
        if logs:
            logs.mkdir(parents=True, exist_ok=True)
        played = in_parallel((partial(play_rubber, contest, each, logs) for each in seeds), jobs)
        with closing(played), progress_bar("Tables", played, len(seeds)) as progress:
            ratings = list(rate(contest, list(progress)))
    except (BadStrategy, rules.Refusal) as error:
        raise click.ClickException(str(error)) from None
    except NoAnswer:
        message = "A process that was playing hands was killed."
        raise click.ClickException(message) from None
    except OSError as error:
        raise click.ClickException(f"The arena had to stop: {error}.") from None

    deals = len(seeds) * HANDS_IN_A_RUBBER
    if as_json:
        results = {"deals": deals, "seed": seed, "players": list(map(asdict, ratings))}
        click.echo(safe_json(asdict(contest) | results))
        return
    opponents = against or "each other"
    say(f"{game}, {seats} seats, {deals:,} deals from seed {seed}, against {opponents}")
    _print_ranking(ratings)


def _print_ranking(ratings: list[Rating]) -> None:
    width = max(len("player"), *(len(each.player) for each in ratings))
    say(f"{'player':{width}}   edge  95% interval  ms a lead  rank  over the next")
    for each in sorted(ratings, key=lambda each: each.rank):
        margin, gap = f"± {each.margin:.2f}", ""
        if each.over_next is not None and each.over_next_margin is not None:
            gap = f"   {each.over_next:+.2f} ± {each.over_next_margin:.2f}"
            gap += "" if each.over_next > each.over_next_margin else "  too close to call"
        figures = f"{each.edge:+5.2f}  {margin:>12}  {each.ms_per_lead:9.3f}  {each.rank:4}"
        say(f"{each.player:{width}}  {figures}{gap}")
