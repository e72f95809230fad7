"""The games that a table can play, one file each."""

from collections.abc import Mapping

from popejoan.refusals import Refusal
from popejoan.rules.events import Options
from popejoan.rules.game import Game
from popejoan.rules.games.hoyle import HOYLE
from popejoan.rules.games.newmarket import NEWMARKET
from popejoan.rules.games.pope_joan import POPE_JOAN

GAMES = {game.name: game for game in (POPE_JOAN, HOYLE, NEWMARKET)}
DEFAULT_GAME = POPE_JOAN.name
OPTIONS = frozenset(option for game in GAMES.values() for option in game.options)


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise Refusal("unknown_game", f"The game must be one of: {', '.join(GAMES)}.")
    return GAMES[name]


def options_for(game: Game, chosen: Mapping[str, object]) -> Options:
    """Every option of the game, as chosen or by default."""
    options = {option: next(iter(choices)) for option, choices in game.options.items()}
    for option, choice in chosen.items():
        if option not in game.options:
            own = f"Its options are: {', '.join(game.options)}." if game.options else "It has none."
            owners = ", ".join(other.name for other in GAMES.values() if option in other.options)
            elsewhere = f" That one belongs to: {owners}." if owners else ""
            raise Refusal(
                "unknown_option", f"{game.name} has no option {option!r}. {own}{elsewhere}"
            )
        if not isinstance(choice, str) or choice not in game.options[option]:
            choices = ", ".join(game.options[option])
            raise Refusal("unknown_choice", f"The {option} must be one of: {choices}.")
        options[option] = choice
    return options
