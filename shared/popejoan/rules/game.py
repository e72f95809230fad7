"""The definition of one game: what differs between games. The other rules are shared."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from popejoan.rules.cards import SUITS, Card, Cards
from popejoan.rules.events import Options, PerSeat, Played, Pots
from popejoan.rules.hand import Hand

REWARD = "*"
"""Stands for the reward suit in a pot's cards: `K*` is that suit's king."""

FIRST_OUT = "first_out"


def pot_name(pot: str) -> str:
    return pot.replace("_", " ").capitalize()


class Dressing(NamedTuple):
    paid: PerSeat
    stakes: Pots


class Deal(NamedTuple):
    hands: tuple[Cards, ...]
    spare: Cards
    turn_up: Card | None
    spare_seen_by: int | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    name: str
    title: str
    summary: str
    """How it differs from the others, in a line."""
    options: dict[str, dict[str, str]] = field(default_factory=dict)
    """Each option's choices, with what they mean. The first is the default."""
    ranks: str
    """From low to high."""
    removed: Cards = ()
    pots: dict[str, Cards]
    """Each pot with the cards that win it, in the order in which pots are claimed."""

    dress: Callable[[int, int, Options], Dressing]
    """(seats, dealer, options): who pays what, and what goes on each pot."""
    deal: Callable[[Cards, int, int], Deal]
    """(shuffled pack, seats, dealer): where the cards go."""
    wins_if_turned_up: Card | None = None
    """A turn-up that puts the dealer out at once."""
    leads: Callable[[Cards], Cards]
    """(a seat's cards, sorted): those that it may lead."""
    combines: Callable[[Hand, Played, Cards], bool] = lambda _hand, _play, _pair: False
    """(hand so far, play, the cards of a two-card pot): whether the play wins that pot."""
    forfeit: Callable[[Cards], int]
    """(cards left when another seat goes out): what their holder pays."""

    @cached_property
    def pack(self) -> Cards:
        """By suit, and then from low to high."""
        cards = (rank + suit for suit in SUITS for rank in self.ranks)
        return tuple(card for card in cards if card not in self.removed)

    @cached_property
    def next_up(self) -> dict[Card, Card]:
        """The card that follows each one in a run, even if removed. A top card has none."""
        return {low + suit: high + suit for suit in SUITS for low, high in pairwise(self.ranks)}

    def sorted(self, cards: Iterable[Card]) -> Cards:
        return tuple(sorted(cards, key=self._places.__getitem__))

    def pay_cards(self, reward_suit: str | None) -> dict[str, Cards]:
        """Each pot with the cards that win it in a hand with this reward suit."""
        return self._pay_cards[reward_suit]

    def pots_of(self, card: Card, reward_suit: str | None) -> list[tuple[str, Cards]]:
        """The pots that `card` has a part in, each with all the cards that it takes."""
        return self._pots_of.get((card, reward_suit), [])

    @cached_property
    def _places(self) -> dict[Card, int]:
        return {card: place for place, card in enumerate(self.pack)}

    @cached_property
    def _pay_cards(self) -> dict[str | None, dict[str, Cards]]:
        return {
            reward: {
                pot: tuple(card.replace(REWARD, reward or REWARD) for card in cards)
                for pot, cards in self.pots.items()
            }
            for reward in (*SUITS, None)
        }

    @cached_property
    def _pots_of(self) -> dict[tuple[Card, str | None], list[tuple[str, Cards]]]:
        return {
            (card, reward): [(pot, cards) for pot, cards in pots.items() if card in cards]
            for reward, pots in self._pay_cards.items()
            for card in self.pack
        }
