"""Simulating the rest of a hand, a hundred times faster than the rules can.

A set of cards is a number with a bit for each, and the next card up is the next bit. This is a
player's model of the game and decides nothing at a table. A test compares it with the real rules.
"""

from collections.abc import Callable, Iterable
from functools import cache

from msgspec.structs import replace

from popejoan.rules import Card, Game
from popejoan.rules.cards import SUITS
from popejoan.rules.game import FIRST_OUT
from popejoan_bots.view import OwnHand

_SUIT_WIDTH = 16
SUIT_SETS = {suit: 0xFFFF << _SUIT_WIDTH * place for place, suit in enumerate(SUITS)}
_CLUBS, _DIAMONDS, _HEARTS, _SPADES = SUIT_SETS.values()


@cache
def bits_of(game: Game) -> dict[Card, int]:
    return {
        card: 1 << _SUIT_WIDTH * SUITS.index(card[1]) + game.ranks.index(card[0])
        for card in game.pack
    }


class Playout:
    """Our seat leads as `own_lead` says, and the others by the book."""

    def __init__(
        self, hand: OwnHand, seat: int, played: Iterable[Card], own_lead: Callable[[OwnHand], Card]
    ) -> None:
        game, self._bits = hand.game, bits_of(hand.game)
        self._hand, self._seat, self._choose = hand, seat, own_lead
        self._own_leads: dict[int, int] = {}
        self._excuses = self._set_of(card for card in game.pack if not game.forfeit((card,)))
        ours = {*hand.cards, *played}
        # In every game of the family, a pot goes to a seat that has played all of its cards.
        self._prizes = [
            (self._set_of(cards), hand.pots[pot])
            for pot, cards in game.pay_cards(hand.reward_suit).items()
            if cards and ours.issuperset(cards)
        ]

    def outcome(self, hands: list[int], lead: Card) -> int:
        """The counters that we would gain from here to the end of the hand."""
        return self.ending(hands, lead)[0]

    def ending(self, hands: list[int], lead: Card) -> tuple[int, int, int, int]:
        """Our gain, the cards that we are left with, what we collect, and what we pay."""
        hands, seat, card = hands.copy(), self._seat, self._bits[lead]
        in_play = sum(hands)
        while left := hands[seat] ^ card:
            hands[seat] = left
            in_play ^= card
            card <<= 1
            if in_play & card:
                seat = 0
                while not hands[seat] & card:
                    seat += 1
            elif seat == self._seat:
                card = self._own_leads.get(left) or self._own_lead(left)
            else:
                longest = max(
                    left & _CLUBS,
                    left & _DIAMONDS,
                    left & _HEARTS,
                    left & _SPADES,
                    key=int.bit_count,
                )
                card = longest & -longest
        hands[seat] = 0

        own = hands[self._seat]
        gain = sum([counters for cards, counters in self._prizes if not cards & own])
        if own:
            pays = 0 if own & self._excuses else own.bit_count()
            return gain - pays, own, 0, pays
        paid = sum([left.bit_count() for left in hands if not left & self._excuses])
        return gain + paid + self._hand.pots.get(FIRST_OUT, 0), 0, paid, 0

    def _own_lead(self, left: int) -> int:
        """Our own hand is the same in every guess at the others, so its leads are remembered."""
        cards = tuple([card for card in self._hand.cards if self._bits[card] & left])
        choice = self._choose(
            replace(self._hand, cards=cards, playable=self._hand.game.leads(cards))
        )
        self._own_leads[left] = self._bits[choice]
        return self._bits[choice]

    def _set_of(self, cards: Iterable[Card]) -> int:
        return sum(self._bits[card] for card in cards)
