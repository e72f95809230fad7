"""What the expert concludes from its play-outs: each lead's worth, its cost, and why."""

from collections.abc import Mapping
from typing import NamedTuple

from popejoan.review import reasons
from popejoan.rules import Card
from popejoan.rules.cards import suit
from popejoan.rules.game import FIRST_OUT
from popejoan_bots.view import SeatView

CLEAR_ERRORS = 2.5
CLEAR_COUNTERS = 0.3
"""A lead is a mistake if it is behind the best by both of these margins. The margin in counters
allows for real opponents, who do not lead quite as the imagined ones do."""
LIKELY, MUCH_LIKELIER = 0.6, 0.3


class Prospects(NamedTuple):
    """Averages over the play-outs of one lead."""

    pots: Mapping[str, float]
    """The chance of each pot that the seat has the cards for."""
    goes_out: float
    collects: float
    pays: float
    keeps_lead: float
    stop: Card
    """The card that most often keeps the lead, if any does."""


class Comparison(NamedTuple):
    """A lead beside the best one, on the same guesses."""

    gap: float
    error: float
    """The standard error of `gap`."""
    best: Prospects
    other: Prospects

    @property
    def cost(self) -> float:
        """The gap, less what noise has probably added to it.

        The lead that comes top, and one that is dropped early, owe some of that to chance. So
        plain gaps would add up to too much.
        """
        return self.gap - self.error**2 / self.gap if self.gap > self.error else 0.0


class Advice(dict[Card, float]):
    """The counters that each lead should gain, the best first."""

    def __init__(self, view: SeatView, best: Card, worth: float, others: Mapping[Card, Comparison]):
        ranked = sorted(others, key=lambda card: (others[card].cost, others[card].gap))
        super().__init__({best: worth} | {card: worth - others[card].cost for card in ranked})
        self.best = best
        self._view, self._others = view, others

    def cost(self, card: Card) -> float:
        """What leading `card` gives away."""
        return self[self.best] - self[card]

    def is_mistake(self, card: Card) -> bool:
        other = self._others.get(card)
        return other is not None and other.gap > max(CLEAR_COUNTERS, CLEAR_ERRORS * other.error)

    def reason(self, than: Card | None = None) -> reasons.Reason:
        """Why the best lead is better than another: by default, the runner-up."""
        if than is None or than == self.best:
            than = list(self)[1]
        if not self.is_mistake(than):
            return reasons.Close(self.best, than)
        return _reason(self._view, self.best, than, self._others[than])


def _reason(view: SeatView, card: Card, than: Card, comparison: Comparison) -> reasons.Reason:
    """Name the greatest cause of the gap, unless keeping the lead explains it more simply."""
    _, _, best, other = comparison
    parts: list[tuple[float, reasons.Reason]] = []

    for pot, chance in best.pots.items():
        ours, theirs = _chance(chance), _chance(other.pots[pot])
        if ours > theirs:
            wins = reasons.WinsPot(card, than, pot, view.pots[pot], ours, theirs)
            parts.append(((chance - other.pots[pot]) * view.pots[pot], wins))

    collected, saved = best.collects - other.collects, other.pays - best.pays
    ours, theirs = _chance(best.goes_out), _chance(other.goes_out)
    if ours > theirs:
        # Going out is worth both what the seat collects and what it no longer has to pay.
        collects = best.collects / best.goes_out + view.pots.get(FIRST_OUT, 0)
        spared = other.pays / (1 - other.goes_out)
        extra = best.goes_out - other.goes_out
        parts.append((extra * (collects + spared), reasons.GoesOut(card, than, ours, theirs)))
        collected -= extra * best.collects / best.goes_out
        saved -= extra * spared
    if (pays := round(best.pays, 1)) < (pays_otherwise := round(other.pays, 1)):
        parts.append((saved, reasons.PaysLess(card, than, pays, pays_otherwise)))
    if (gets := round(best.collects, 1)) > (gets_otherwise := round(other.collects, 1)):
        parts.append((collected, reasons.CollectsMore(card, than, gets, gets_otherwise)))
    if not parts:  # The gap comes from a chance of a huge pot that is too small to show.
        return reasons.Close(card, than)

    _, greatest = max(parts, key=lambda part: part[0])
    pay_cards = view.game.pay_cards(view.reward_suit)
    is_in_suit = isinstance(greatest, reasons.WinsPot) and (
        suit(pay_cards[greatest.pot][0]) == suit(card)
    )
    if not is_in_suit and best.keeps_lead >= max(LIKELY, other.keeps_lead + MUCH_LIKELIER):
        chances = _chance(best.keeps_lead), _chance(other.keeps_lead)
        return reasons.KeepsLead(card, than, best.stop, *chances)
    return greatest


def _chance(exact: float) -> float:
    """Round to two places, but never to a certainty."""
    return float(exact) if exact in (0, 1) else min(0.99, max(0.01, round(exact, 2)))
