"""Guessing the other hands, and how their holders play, from all that a seat has seen."""

from hashlib import sha256
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from popejoan_bots.levels.expert import bits
from popejoan_bots.levels.expert.bits import Floats, Ints
from popejoan_bots.levels.expert.memory import Memory, Seat
from popejoan_bots.levels.expert.opponents import Opponents, Style
from popejoan_bots.view import SeatView

STYLES = np.array([Style.BOOK] * 6 + [Style.STANDARD] * 7 + [Style.EASY] * 3)
"""Each style appears here in proportion to its chance before anyone has led."""
ALIKE = 0.9
"""The chance that a seat is given the same style as the seat that was guessed before it."""
OUT_OF_STYLE = 0.03
"""The odds of a lead that a seat's style would not make, against the one that it would."""
CANDIDATES = 3
"""How many hands are tried for each one kept, at a seat that has led."""


class Guesses(NamedTuple):
    """Each array has a row for each seat, and a column for each guess."""

    hands: Ints
    styles: Ints


class Guesser:
    """Deals to one seat at a time, and keeps more of the hands that would explain its leads.

    So neighbouring guesses may share a hand, and those far apart are independent.
    """

    def __init__(self, view: SeatView, memory: Memory, opponents: Opponents) -> None:
        self._view, self._memory, self._opponents = view, memory, opponents
        seed = sha256(repr((memory.gone, memory.seats)).encode()).digest()
        # Numpy promises the same raw bits in every release, but not the same shuffles.
        self._random = np.random.PCG64(int.from_bytes(seed))

    def guess(self, count: int) -> Guesses:
        seats, counts = self._memory.seats, self._view.counts
        others = [number for number in range(len(seats)) if number != self._view.seat]
        # Seats that have led go first, so that fewer hands are copied.
        others.sort(key=lambda number: not seats[number].leads)
        hands = np.array([[seat.holds] for seat in seats])
        styles, unseen = np.zeros_like(hands), np.array([self._memory.unseen])
        style = None
        for number in others:
            seat = seats[number]
            tries = count * CANDIDATES if seat.leads else count
            parent = np.arange(tries) * len(unseen) // tries
            style = self._style(tries, None if style is None else style[parent])
            allowed, wanted = unseen[parent] & ~seat.lacks, counts[number] - seat.holds.bit_count()
            drawn, kept = self._draw(allowed, wanted), np.arange(count)
            if seat.leads:
                # Where earlier seats took more of its cards, a seat has fewer hands to be dealt.
                ways = np.array([comb(each, wanted) for each in range(53)], np.float64)
                odds = self._likelihood(seat, drawn, style) * ways.take(bits.count(allowed))
                kept = _in_proportion(odds, count)
            parent, style, drawn = parent[kept], style[kept], drawn[kept]
            hands, styles = hands.take(parent, axis=1), styles.take(parent, axis=1)
            hands[number] |= drawn
            styles[number], unseen = style, unseen[parent] ^ drawn
        return Guesses(hands, styles)

    def _style(self, count: int, last: Ints | None) -> Ints:
        which, alike = self._fractions(2, count)
        fresh: Ints = STYLES.take(which % len(STYLES))
        return fresh if last is None else np.where(alike < ALIKE * 2**16, last, fresh)

    def _draw(self, allowed: Ints, wanted: int) -> Ints:
        """Draw `wanted` cards at random from each set, by Knuth's selection sampling."""
        cards = bits.each_card(int(np.bitwise_or.reduce(allowed)))
        suits = (allowed >> bits.BY_SUIT).astype(np.uint16)
        drawn = np.zeros_like(suits)
        left = np.bitwise_count(allowed).astype(np.uint16)
        needed = np.full_like(left, wanted)
        # With ten random bits every product fits in sixteen, where numpy is quickest.
        for card, chance in zip(cards, self._fractions(len(cards), len(allowed)) >> 6, strict=True):
            suit, rank = divmod(card.bit_length() - 1, bits.WIDTH)
            is_there = suits[suit] >> rank & 1
            is_taken = is_there & ((chance * left) >> 10 < needed)
            drawn[suit] |= is_taken << rank
            needed -= is_taken
            left -= is_there
        hand: Ints = (drawn.astype(np.int64) << bits.BY_SUIT).sum(axis=0)
        return hand

    def _likelihood(self, seat: Seat, drawn: Ints, style: Ints) -> Floats:
        odds = np.ones(len(drawn))
        for card, before in seat.leads:
            held = drawn | (seat.holds | seat.played & ~before)
            odds[self._opponents.lead(held, style) != card] *= OUT_OF_STYLE
        return odds

    def _fractions(self, rows: int, count: int) -> NDArray[np.uint16]:
        """Random numbers below 2**16."""
        raw = self._random.random_raw(rows * count // 4 + 1).astype("<u8", copy=False)
        return raw.view("<u2")[: rows * count].reshape(rows, count)


def _in_proportion(odds: Floats, count: int) -> Ints:
    """Pick `count` indexes, in order, each about as often as its share of the odds."""
    running = np.cumsum(odds)
    kept: Ints = np.searchsorted(running, (np.arange(count) + 0.5) * (running[-1] / count))
    return kept
