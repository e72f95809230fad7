"""The expert's picture of its opponents: each plays in one of a few styles."""

from enum import IntEnum
from functools import cache, lru_cache, partial

import numpy as np

from popejoan.rules import Game
from popejoan_bots.levels import standard
from popejoan_bots.levels.expert import bits, tables
from popejoan_bots.levels.expert.bits import Ints
from popejoan_bots.levels.expert.memory import Prize, prizes
from popejoan_bots.levels.expert.tables import Table
from popejoan_bots.levels.expert.traits import traits
from popejoan_bots.levels.weights import WEIGHTS
from popejoan_bots.view import SeatView


class Style(IntEnum):
    BOOK = 0
    """It leads the lowest card of its longest suit."""
    EASY = 1
    """It leads its lowest card."""
    STANDARD = 2
    """It weighs pots and stops, much as the `standard` level does."""


class Opponents:
    def __init__(self, view: SeatView) -> None:
        # The pots at the first lead serve all through the hand, so the tables can be cached.
        dressed, _, *rest = view.events
        turned_up = {event["pot"]: 0 for event in rest[:1] if event["type"] == "claimed"}
        on_offer = prizes(view, dressed["pots"] | turned_up).values()
        parts = [_simple_styles()]
        for shift in bits.SHIFTS:
            in_suit = tuple(prize for prize in on_offer if prize.cards >> shift & bits.ONE_SUIT)
            parts.append(_standard_style(view.game, len(view.counts), shift, in_suit))
        self._table = np.concatenate(parts)

    def lead(self, held: Ints, style: Ints) -> Ints:
        rows = tables.look_up(self._table, held, style * tables.ROWS)
        facts = tables.common_facts(np.bitwise_count(held), tables.total(rows, tables.WINNINGS))
        return tables.best_lead(rows, facts)


@cache
def _simple_styles() -> Table:
    holdings = (np.arange(bits.HOLDINGS) << bits.BY_SUIT).ravel()
    styles = (partial(_simple_rows, style) for style in (Style.BOOK, Style.EASY))
    return np.concatenate([tables.in_pieces(rows_for, holdings) for rows_for in styles])


def _simple_rows(style: Style, holdings: Ints) -> Table:
    which = np.flatnonzero(holdings)
    lead = bits.lowest(holdings[which])
    suit, height = np.divmod(bits.place_of(lead), bits.WIDTH)
    score = bits.count(holdings[which]) if style == Style.BOOK else -height
    constant = np.array([[1], [0], [0], [0]], np.int32)
    coefficients = np.outer(score - suit / 4, constant)  # Both take the first of equal suits.
    return tables.tabulate(holdings, (which, lead), coefficients, constant, ())


@lru_cache(maxsize=16)  # Each is a quarter of a megabyte, in every process that thinks.
def _standard_style(game: Game, seats: int, shift: int, in_suit: tuple[Prize, ...]) -> Table:
    holdings = np.arange(bits.HOLDINGS) << shift
    return tables.in_pieces(partial(_standard_rows, game, seats, in_suit), holdings)


def _standard_rows(game: Game, seats: int, in_suit: tuple[Prize, ...], holdings: Ints) -> Table:
    """Score each lead as `standard` would in a short hand and a long one, and interpolate."""
    which, lead = leads = tables.leads_from(game, holdings)
    gone = np.full_like(lead, bits.set_of(game, game.removed) | bits.PAST_THE_TOP)
    dealt = len(game.pack) // (seats + 1)
    short, long, scores = max(2, dealt // 3), dealt - 1, []
    for cards in (short, long):
        supplied = standard.supplied(game, seats, cards)
        found = traits(game, lead, holdings[which], gone, in_suit, supplied)
        weighed = (np.array(WEIGHTS) * standard.stage(cards, seats)).sum(axis=1)
        worth = dict(zip(standard.Traits._fields, weighed, strict=True))
        score = sum(worth[name] * found[name] for name in found if name in worth)
        # Standard weighs the winnings in other suits. The fact counts all, so subtract this suit's.
        for_winnings = worth["keeps_lead_for_winnings_elsewhere"] * found["keeps_lead"]
        scores.append(np.array([score - for_winnings * found["winnings_in_suit"], for_winnings]))
    slope = (scores[0] - scores[1]) / (1 / short - 1 / long)
    level = scores[0] - slope / short
    coefficients = np.array([level[0], slope[0], level[1], slope[1]]).T
    typical = tables.common_facts(np.array([dealt * 2 // 3]), np.array([2]))
    return tables.tabulate(holdings, leads, coefficients, typical, in_suit)
