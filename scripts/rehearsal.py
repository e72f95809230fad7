"""Playing out one true deal, a hundred times faster than the rules can.

The expert's play-outs are quicker still, but only for many guesses at one position.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from popejoan.rules import Card, Cards
from popejoan.rules.game import FIRST_OUT
from popejoan_bots.levels.expert import bits
from popejoan_bots.levels.expert.memory import Memory
from popejoan_bots.view import OwnHand, SeatView

_SUITS = [bits.ONE_SUIT << shift for shift in bits.SHIFTS]


class Rehearsal:
    """The view's seat leads as `own_lead` says, and the others by the book."""

    def __init__(self, view: SeatView, own_lead: Callable[[OwnHand], Card]) -> None:
        self._view, self._choose = view, own_lead
        self._prizes = Memory(view).prizes.values()

    def outcome(self, held: Sequence[Cards], lead: Card) -> int:
        """The counters that the seat would gain from here to the end of the hand."""
        game, us = self._view.game, self._view.seat
        hands = [bits.set_of(game, cards) for cards in held]
        seat, card, in_play = us, bits.set_of(game, [lead]), sum(hands)
        while left := hands[seat] ^ card:
            hands[seat] = left
            in_play ^= card
            card <<= 1
            if in_play & card:
                seat = next(seat for seat, cards in enumerate(hands) if cards & card)
            elif seat == us:
                card = self._own_lead(left)
            else:
                longest = max([left & suit for suit in _SUITS], key=int.bit_count)
                card = longest & -longest
        hands[seat] = 0

        forfeits = [0 if cards & bits.excuses(game) else cards.bit_count() for cards in hands]
        won = sum(counters for cards, counters in self._prizes if not cards & hands[us])
        if hands[us]:
            return won - forfeits[us]
        return won + sum(forfeits) + self._view.pots.get(FIRST_OUT, 0)

    def _own_lead(self, left: int) -> int:
        hand, place = self._view.own_hand, bits.places(self._view.game)
        cards = tuple([card for card in hand.cards if left >> place[card] & 1])
        return 1 << place[self._choose(replace(hand, cards=cards, playable=hand.game.leads(cards)))]
