"""`popejoan play`."""

from contextlib import suppress
from pathlib import Path

import aiohttp
import click
from platformdirs import user_state_path

from popejoan.bus.messages import ComputerTurn
from popejoan.client import Link, Unfair, Unreachable, read_link, request
from popejoan.log.computers import STANDARD
from popejoan.log.text import clean_name
from popejoan.refusals import Refusal
from popejoan.rules import GAMES
from popejoan_bots.levels import BUILT_IN
from popejoan_bots.loading import BadStrategy, short_name
from popejoan_bots.offline import sample_turn
from popejoan_bots.program import check
from popejoan_bots.thinker import Thinker
from popejoan_cli.event_loop import run_loop
from popejoan_cli.playing.bot import Bot
from popejoan_cli.playing.club import Member
from popejoan_cli.playing.saved import names_seated, saved_for
from popejoan_cli.settings import options


@click.command()
@click.argument("link")
@click.option(
    "--strategy",
    default=STANDARD,
    show_default=True,
    help="A level, FILE.py:FUNCTION, MODULE:FUNCTION or exec:COMMAND.",
)
@click.option("--name", help="What the others see. By default, the strategy's name.")
@click.option("--follow", is_flag=True, help="Stay for each rematch, or each of a club's rounds.")
@click.option(
    "--keys",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="POPEJOAN_KEYS",
    show_envvar=True,
    help="The folder for its keys. By default, popejoan/keys in your user state folder.",
)
@options("turn_seconds")
def play(
    link: str,
    strategy: str,
    name: str | None,
    keys: Path | None,
    turn_seconds: float | None,
    *,
    follow: bool,
) -> None:
    """Take a seat as a bot, by an invitation to a room or a club, and play the match.

    If it is stopped, run the same command again, and it goes back to its seat.
    """
    try:
        invitation = read_link(link)
        check(strategy)
        keys = (keys or user_state_path("popejoan") / "keys").expanduser()
        run_loop(run(invitation, strategy, name, keys, turn_seconds, follow=follow))
    except (Refusal, BadStrategy) as error:
        raise click.ClickException(str(error)) from None
    except Unreachable as error:
        raise click.ClickException(f"Cannot reach the server: {error}.") from None
    except Unfair as error:
        message = f"The shuffle is unsound, so play has stopped: {error}."
        raise click.ClickException(message) from None
    except BrokenPipeError:
        raise
    except OSError as error:
        message = f"Cannot keep its key in {keys}: {error.strerror}. Give another folder as --keys."
        raise click.ClickException(message) from None


async def run(
    link: Link,
    strategy: str,
    name: str | None,
    keys: Path,
    turn_seconds: float | None = None,
    *,
    follow: bool,
) -> None:
    named = name is not None
    name = _default_name(strategy) if name is None else clean_name(name, ())
    with saved_for(keys, link, name, strategy) as saved:
        async with aiohttp.ClientSession() as http:
            thinker = Thinker(strategy, turn_seconds, on_a_server=False)
            if strategy not in BUILT_IN:
                await thinker.start(await _samples(http, link))
            bot = Bot(http, saved, thinker, name, named=named)
            if link.is_club:
                return await Member(bot, link).attend(follow=follow)
            try:
                await bot.play_room(link, follow=follow)
            except Refusal as refusal:
                if all(ticket.seat is None for ticket in saved.tickets.values()) and saved.is_new:
                    saved.forget()
                if refusal.code == "invite_used" and (others := names_seated(keys, link) - {name}):
                    how = f"To go back to the seat that it gave here, add --name {min(others)!r}."
                    raise Refusal(refusal.reason, f"{refusal} {how}") from None
                raise


async def _samples(http: aiohttp.ClientSession, link: Link) -> list[ComputerTurn]:
    """A turn of the link's own game. If the server cannot say which that is, one of each."""
    with suppress(Refusal, Unreachable, KeyError):
        table = await request(http, link.api)
        return [sample_turn(table["game"], table["seats"])]
    return list(map(sample_turn, GAMES))


def _default_name(strategy: str) -> str:
    try:
        return clean_name(short_name(strategy), ())
    except Refusal:
        return "Robot"
