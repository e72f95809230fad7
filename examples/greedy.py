"""A strategy of your own: one function from a seat's view to a card.

popejoan arena examples/greedy.py:lead standard
popejoan serve --strategy greedy=examples/greedy.py:lead
"""

from popejoan_bots import SeatView


def lead(view: SeatView) -> str:
    """Lead the suit in which we hold the richest pay cards."""
    pay_cards = view.game.pay_cards(view.reward_suit)

    def riches(card: str) -> int:
        return sum(
            view.pots[pot]
            for pot, cards in pay_cards.items()
            if cards and all(each in view.cards and each[1] == card[1] for each in cards)
        )

    return max(view.playable, key=riches)
