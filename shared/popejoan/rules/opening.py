"""The two kinds of table, and how each finds a hand's shuffle and dealer."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from popejoan.digest import digest
from popejoan.refusals import Refusal
from popejoan.rules.events import Kind, Opened, PerSeat, Start
from popejoan.rules.games import game_named, options_for
from popejoan.rules.match import STARTING_SCORE, Match
from popejoan.rules.shuffle import dealer_by_lot, room_key, secret_chain

Opening = TypeVar("Opening", bound=Opened)

SEATS = range(3, 9)
MAX_SEED = 10**15
HANDS_IN_A_MATCH = 10
FIXED_HANDS = range(1, 25)
WINNING_SCORE = 150


def open_room(
    table: str, game: str, seats: int, last_secret: str, hands: int | None = None, **options: object
) -> Opened:
    """`last_secret` is the last hand's: 256 random bits as 64 lower-case hex digits."""
    opened = with_hands(bare_opening(table, "room", game, seats, options), hands)
    secrets = secret_chain(last_secret, last_hand(opened))
    return replace(opened, commitment=digest(secrets[0]), secrets=secrets)


def with_hands(opened: Opened, hands: int | None) -> Opened:
    """A room of exactly that many hands, with no winning score."""
    if hands is None:
        return opened
    if hands not in FIXED_HANDS:
        raise Refusal("bad_hands", f"A match has {FIXED_HANDS[0]} to {FIXED_HANDS[-1]} hands.")
    return replace(opened, hands=hands, format=2)


def last_hand(opened: Opened) -> int:
    return opened.hands or HANDS_IN_A_MATCH


def ends_match(opened: Opened, hand: int, scores: PerSeat) -> bool:
    """Whether a room's match is over once hand number `hand` has left these scores."""
    return hand >= last_hand(opened) or (opened.hands is None and max(scores) >= WINNING_SCORE)


def carry_on(opened: Opening, start: Start) -> Opening:
    """A room that takes up a match after `start.hand`. Its earlier hands' secrets go unused."""
    amounts = (*start.scores, *start.pots.values())
    if not (
        start.hand > 0
        and start.dealer in range(opened.seats)
        and len(start.scores) == opened.seats
        and not ends_match(opened, start.hand, start.scores)
        and start.pots.keys() == game_named(opened.game).pots.keys()
        and min(start.pots.values()) >= 0
        and sum(amounts) == STARTING_SCORE * opened.seats
    ):
        raise Refusal("bad_start", "No unfinished match can stand as this `start` says.")
    return replace(opened, start=start, format=2)


def open_computer_table(table: str, game: str, seats: int, seed: int, **options: object) -> Opened:
    if not 0 <= seed <= MAX_SEED:
        raise Refusal("bad_seed", f"A seed is a whole number from 0 to {MAX_SEED:,}.")
    return replace(bare_opening(table, "computer", game, seats, options), seed=seed)


def bare_opening(
    table: str, kind: Kind, game: str, seats: int, options: Mapping[str, object]
) -> Opened:
    """What both kinds have in common. It cannot deal until it has a seed or secrets."""
    if seats not in SEATS:
        raise Refusal("seats_out_of_range", f"A table has {SEATS[0]} to {SEATS[-1]} seats.")
    return Opened(table, kind, game, seats, options_for(game_named(game), options))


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
