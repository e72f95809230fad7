"""Playing out the rest of a hand on thousands of guesses at once, a whole run at a time.

This is a player's model of the game and decides nothing at a table. A test compares it with the
real rules.
"""

from typing import NamedTuple

import numpy as np

from popejoan.rules.game import FIRST_OUT
from popejoan_bots.levels.expert import bits
from popejoan_bots.levels.expert.bits import Ints
from popejoan_bots.levels.expert.guessing import Guesses
from popejoan_bots.levels.expert.memory import Memory
from popejoan_bots.levels.expert.opponents import Opponents
from popejoan_bots.levels.expert.own_leads import OwnLeads
from popejoan_bots.view import SeatView


class Endings(NamedTuple):
    """How the hand ended for us, in each play-out."""

    gain: Ints
    left: Ints
    """The cards that we still held."""
    collects: Ints
    pays: Ints
    stop: Ints
    """Our own card at which the first run stopped, if it did."""


class Playout:
    def __init__(
        self, view: SeatView, memory: Memory, own_leads: OwnLeads, opponents: Opponents
    ) -> None:
        self._view, self._memory = view, memory
        self._own_leads, self._opponents = own_leads, opponents

    def play(self, guesses: Guesses, leads: list[int]) -> Ints:
        """The fields of `Endings`, by lead and then by guess."""
        hands, styles = (np.tile(each, len(leads)) for each in guesses)
        lead = np.repeat(leads, guesses.hands.shape[1])
        in_play = hands.sum(axis=0)
        stop = _stop(in_play, lead) >> 1 & hands[self._view.seat]
        left = _when_one_is_out(hands, *self._last_runs(hands, styles, in_play, lead))

        own = left[self._view.seat]
        forfeits = bits.count(left) * (left & bits.excuses(self._view.game) == 0)
        collects, pays = forfeits.sum(axis=0) * (own == 0), forfeits[self._view.seat]
        gain = collects - pays + (own == 0) * self._view.pots.get(FIRST_OUT, 0)
        for cards, counters in self._memory.prizes.values():
            gain += (own & cards == 0) * counters
        endings = np.array(Endings(gain, own, collects, pays, stop))
        return endings.reshape(len(endings), len(leads), -1).swapaxes(0, 1)

    def _last_runs(self, hands: Ints, styles: Ints, in_play: Ints, lead: Ints) -> tuple[Ints, Ints]:
        """The cards in play when the last run began, and that run, in which someone goes out."""
        us, seats = self._view.seat, np.arange(len(hands), dtype=np.uint8)[:, None]
        last_in_play, last_run = np.empty_like(lead), np.empty_like(lead)
        unfinished, gone = np.arange(len(lead)), np.full_like(lead, self._memory.gone)
        while len(unfinished):
            stop = _stop(in_play, lead)
            run = stop - lead
            last_in_play[unfinished], last_run[unfinished] = in_play, run
            leader = ((hands & stop >> 1 != 0) * seats).max(axis=0)
            hands, in_play, gone = hands & ~run, in_play ^ run, gone | run | stop

            # Keep the play-outs in which nobody is out, and put those with our lead at the front.
            goes_on = hands.min(axis=0) != 0
            ours = np.flatnonzero(goes_on & (leader == us))
            theirs = np.flatnonzero(goes_on & (leader != us))
            counts = np.bitwise_count(hands.take(ours, axis=1))
            counts[us] = bits.WIDTH
            seat = leader[theirs]
            our_cards = self._own_leads.lead(gone[ours], counts.min(axis=0))
            their_cards = self._opponents.lead(
                hands[seat, theirs], styles[seat, unfinished[theirs]]
            )
            on, lead = np.concatenate([ours, theirs]), np.concatenate([our_cards, their_cards])
            hands, in_play, gone = hands.take(on, axis=1), in_play[on], gone[on]
            unfinished = unfinished[on]
        return last_in_play, last_run


def _stop(in_play: Ints, lead: Ints) -> Ints:
    """The first card above the lead that nobody holds. Addition carries a bit up to it."""
    return (in_play + lead) & ~in_play


def _when_one_is_out(hands: Ints, in_play: Ints, run: Ints) -> Ints:
    """The hands when the last run ends, which is as soon as it has emptied one of them."""
    hands = hands & in_play
    first_out = np.where(hands & ~run == 0, hands, run).min(axis=0)
    _, above_its_last_card = np.frexp(first_out)
    left: Ints = hands & ~(run & (1 << above_its_last_card.astype(np.int64)) - 1)
    return left
