"""`popejoan arena`."""

import json
import os
import signal
import sys
from dataclasses import asdict
from functools import partial

import click

from popejoan import rules
from popejoan.rules.games import DEFAULT_GAME
from popejoan.rules.opening import MAX_SEED, SEATS
from popejoan_cli.terminal import say


@click.command(context_settings={"show_default": True})
@click.argument("players", nargs=-1)
@click.option("--against", default="book", help="The opponents, and the par for an edge.")
@click.option("--game", type=click.Choice(list(rules.GAMES)), default=DEFAULT_GAME)
@click.option("--option", "options", multiple=True, metavar="NAME=CHOICE", help="Of the game.")
@click.option("--seats", type=click.IntRange(SEATS[0], SEATS[-1]), default=4)
@click.option("--deals", type=click.IntRange(100, 10**8), default=2000, help="Rounded up to tens.")
@click.option("--seed", type=click.IntRange(0, MAX_SEED // 2), default=0, help="Of the first deal.")
@click.option("--jobs", type=click.IntRange(1), help="Processes. By default, one for each core.")
@click.option("--json", "as_json", is_flag=True, help="Print the results as one JSON object.")
def arena(
    players: tuple[str, ...],
    against: str,
    game: str,
    options: tuple[str, ...],
    seats: int,
    deals: int,
    seed: int,
    jobs: int | None,
    *,
    as_json: bool,
) -> None:
    """Measure each PLAYER's edge: the counters a hand that it gains over its opponents' strategy
    played in its place, on the same deals and pots.

    A player is easy, standard, expert, book, random, FILE.py:FUNCTION or MODULE:FUNCTION.
    By default, the three levels are measured.
    """
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    from popejoan_bots.arena import HANDS_IN_A_RUBBER, Contest, play_rubber, rate
    from popejoan_bots.levels import LEVELS
    from popejoan_bots.loading import BadStrategy, load

    chosen = {name: choice for name, _, choice in (each.partition("=") for each in options)}
    contest = Contest(players or tuple(LEVELS), against, game, seats, chosen)
    seeds = range(seed, seed + deals, HANDS_IN_A_RUBBER)
    # Ctrl-C kills the child processes without a traceback. This process reports it.
    quietly = (signal.SIGINT, signal.SIG_DFL)
    pool = ProcessPoolExecutor(jobs or os.cpu_count(), initializer=signal.signal, initargs=quietly)
    try:
        for source in (*contest.players, against):
            load(source)
        played = pool.map(partial(play_rubber, contest), seeds, chunksize=1 + len(seeds) // 400)
        hidden = not sys.stderr.isatty()
        with click.progressbar(played, len(seeds), file=sys.stderr, hidden=hidden) as progress:
            ratings = list(rate(contest, list(progress)))
    except (BadStrategy, rules.Refusal) as error:
        raise click.ClickException(str(error)) from None
    except BrokenExecutor:
        raise click.ClickException("A strategy ended the process that it was playing in.") from None
    finally:
        pool.shutdown(cancel_futures=True)

    deals = len(seeds) * HANDS_IN_A_RUBBER
    if as_json:
        results = {"deals": deals, "seed": seed, "players": list(map(asdict, ratings))}
        click.echo(json.dumps(asdict(contest) | results))
        return
    width = max(len("player"), *map(len, contest.players))
    say(f"{game}, {seats} seats, {deals:,} deals from seed {seed}, against {against}")
    say(f"{'player':{width}}   edge  95% interval  ms a lead")
    for each in ratings:
        margin = f"± {each.margin:.2f}"
        say(f"{each.player:{width}}  {each.edge:+5.2f}  {margin:>12}  {each.ms_per_lead:9.3f}")
