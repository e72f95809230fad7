"""The two kinds of table, and how each finds a hand's shuffle and dealer."""

from popejoan.rules.events import Opened
from popejoan.rules.games import game_named
from popejoan.rules.match import Match
from popejoan.rules.refusal import Refusal
from popejoan.rules.shuffle import dealer_by_lot, digest, room_key, secret_chain

SEATS = range(3, 9)
MAX_SEED = 10**15
HANDS_IN_A_MATCH = 10
WINNING_SCORE = 150


def open_room(table: str, game: str, seats: int, last_secret: str) -> Opened:
    """`last_secret` is the last hand's: 256 random bits as 64 lower-case hex digits."""
    _check(game, seats)
    secrets = secret_chain(last_secret, HANDS_IN_A_MATCH)
    return Opened(table, "room", game, seats, commitment=digest(secrets[0]), secrets=secrets)


def open_computer_table(table: str, game: str, seats: int, seed: int) -> Opened:
    _check(game, seats)
    if not 0 <= seed <= MAX_SEED:
        raise Refusal("bad_seed", f"A seed is a whole number from 0 to {MAX_SEED:,}.")
    return Opened(table, "computer", game, seats, seed=seed)


def next_shuffle(match: Match) -> tuple[str, int]:
    """The key that shuffles the next hand, and the seat that deals it."""
    if match.opened.seed is not None:
        seed = match.opened.seed + match.hand_number
        return str(seed), seed % match.seats
    nonces = (player.nonce for player in match.players if player)
    key = room_key(match.opened.secrets[match.hand_number], nonces)
    if match.hand_number == 0:
        return key, dealer_by_lot(key, match.seats)
    return key, (match.dealer + 1) % match.seats


def _check(game: str, seats: int) -> None:
    game_named(game)
    if seats not in SEATS:
        raise Refusal("bad_seats", f"A table has {SEATS[0]} to {SEATS[-1]} seats.")
