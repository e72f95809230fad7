"""Where the cards lie in a hand that is being played."""

from msgspec import Struct

from popejoan.rules.cards import Card, Cards, suit
from popejoan.rules.events import Played


class Hand(Struct, frozen=True, gc=False):
    turn_up: Card | None
    held: tuple[Cards, ...]
    """Each seat's cards, by suit and then from low to high."""
    spare: Cards
    plays: tuple[Played, ...] = ()

    @property
    def reward_suit(self) -> str | None:
        return suit(self.turn_up) if self.turn_up else None

    def holder(self, card: Card | None) -> int | None:
        for seat, cards in enumerate(self.held):
            if card in cards:
                return seat
        return None

    def after(self, play: Played) -> "Hand":
        held = list(self.held)
        cards = held[play.seat]
        place = cards.index(play.card)
        held[play.seat] = cards[:place] + cards[place + 1 :]
        return Hand(self.turn_up, tuple(held), self.spare, (*self.plays, play))
