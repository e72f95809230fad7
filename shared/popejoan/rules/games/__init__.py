"""The games that a table can play, one file each."""

from popejoan.rules.game import Game
from popejoan.rules.games.pope_joan import POPE_JOAN
from popejoan.rules.refusal import Refusal

GAMES = {game.name: game for game in (POPE_JOAN,)}
DEFAULT_GAME = POPE_JOAN.name


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise Refusal("unknown_game", f"The game must be one of: {', '.join(GAMES)}.")
    return GAMES[name]
