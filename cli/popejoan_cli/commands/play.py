"""`popejoan play`."""

from pathlib import Path

import click
from platformdirs import user_state_path

from popejoan.log.computers import STANDARD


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
def play(link: str, strategy: str, name: str | None, keys: Path | None, *, follow: bool) -> None:
    """Take a seat as a bot, by an invitation to a room or a club, and play the match.

    If it is stopped, run the same command again, and it goes back to its seat.
    """
    from popejoan.client import Unfair, Unreachable, read_link
    from popejoan.refusals import Refusal
    from popejoan_bots.loading import BadStrategy
    from popejoan_bots.program import check
    from popejoan_cli.event_loop import run_loop
    from popejoan_cli.playing.run import run

    try:
        invitation = read_link(link)
        check(strategy)
        keys = (keys or user_state_path("popejoan") / "keys").expanduser()
        run_loop(run(invitation, strategy, name, keys, follow=follow))
    except (Refusal, BadStrategy) as error:
        raise click.ClickException(str(error)) from None
    except Unreachable as error:
        raise click.ClickException(f"Cannot reach the server: {error}.") from None
    except Unfair as error:
        raise click.ClickException(
            f"The shuffle is unsound, so play has stopped: {error}."
        ) from None
    except BrokenPipeError:
        raise
    except OSError as error:
        message = f"Cannot keep its key in {keys}: {error.strerror}. Give another folder as --keys."
        raise click.ClickException(message) from None
