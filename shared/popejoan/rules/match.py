"""The state of a match, and the one fold that makes it from events."""

from collections.abc import Iterable
from functools import reduce
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from popejoan.refusals import NewerTable
from popejoan.rules.cards import Cards
from popejoan.rules.events import (
    Claimed,
    Dealt,
    Dressed,
    GameEvent,
    HandEnded,
    MatchEnded,
    Opened,
    PerSeat,
    Played,
    PlayerChanged,
    Pots,
    Seated,
    Start,
    Stopped,
)
from popejoan.rules.game import Game
from popejoan.rules.games import GAMES
from popejoan.rules.hand import Hand

STARTING_SCORE = 100


class Turn(Struct, frozen=True, gc=False):
    id: int
    """1 + the cards played at this table, so that an answer can name the turn it is for."""
    seat: int
    playable: Cards


class Match(Struct, frozen=True, gc=False):
    opened: Opened
    game: Game
    players: tuple[Seated | None, ...]
    scores: PerSeat
    pots: Pots
    hand_number: int = 0
    dealer: int = 0
    hand: Hand | None = None
    """None before the first deal and between hands."""
    turn: Turn | None = None
    cards_played: int = 0
    winners: tuple[int, ...] = ()

    @property
    def seats(self) -> int:
        return self.opened.seats

    @property
    def hands_dealt(self) -> int:
        return self.hand_number - (self.opened.start.hand if self.opened.start else 0)

    @property
    def hands_played(self) -> int:
        """Finished at this table, which leaves out any before its `start`."""
        return self.hands_dealt - (self.hand is not None)


def begin(opened: Opened) -> Match:
    """The match as it stands after its first event."""
    if opened.game not in GAMES:
        raise NewerTable
    game, seats = GAMES[opened.game], opened.seats
    start = opened.start or Start(0, 0, (STARTING_SCORE,) * seats, dict.fromkeys(game.pots, 0))
    return Match(opened, game, (None,) * seats, start.scores, start.pots, start.hand, start.dealer)


def fold(match: Match, events: Iterable[GameEvent]) -> Match:
    return reduce(evolve, events, match)


def evolve(match: Match, event: GameEvent) -> Match:
    """The match after one more event. Events are not validated here."""
    match event:
        case Played():
            return _played(match, event)
        case Stopped():
            return match  # The play before it already gave the lead back.
        case Claimed():
            scores = list(match.scores)
            scores[event.seat] += event.counters
            return replace(match, scores=tuple(scores), pots=match.pots | {event.pot: 0})
        case Dressed():
            return replace(
                match,
                hand_number=event.hand,
                dealer=event.dealer,
                scores=tuple(
                    had - paid for had, paid in zip(match.scores, event.paid, strict=True)
                ),
                pots=event.pots,
            )
        case Dealt():
            hand = Hand(event.turn_up, tuple(map(match.game.sorted, event.hands)), event.spare)
            leader = (match.dealer + 1) % match.seats
            turn = Turn(match.cards_played + 1, leader, match.game.leads(hand.held[leader]))
            return replace(match, hand=hand, turn=turn)
        case HandEnded():
            return replace(match, scores=event.scores, hand=None, turn=None)
        case Seated():
            players = list(match.players)
            players[event.seat] = event
            return replace(match, players=tuple(players))
        case PlayerChanged():
            players = list(match.players)
            player = players[event.seat]
            assert player, "only a seat that has been taken can change hands"
            players[event.seat] = replace(
                player, name=event.name, computer=event.computer, bot=event.bot
            )
            return replace(match, players=tuple(players))
        case MatchEnded():
            return replace(match, winners=event.winners)
        case _:
            assert_never(event)


def _played(match: Match, play: Played) -> Match:
    assert match.hand, "a card was played between hands"
    hand = match.hand.after(play)
    cards_played = match.cards_played + 1
    wanted = match.game.next_up.get(play.card)
    if not hand.held[play.seat]:
        turn = None
    elif wanted and (holder := hand.holder(wanted)) is not None:
        turn = Turn(cards_played + 1, holder, (wanted,))
    else:
        turn = Turn(cards_played + 1, play.seat, match.game.leads(hand.held[play.seat]))
    return replace(match, hand=hand, turn=turn, cards_played=cards_played)
