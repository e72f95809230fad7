"""The `expert` level: guesses the unseen cards many times over, and tries each lead on each."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean, pstdev

from popejoan.rules import Card
from popejoan.rules.cards import suit
from popejoan_bots.levels import standard
from popejoan_bots.levels.advice import Advice, Comparison, Prospects
from popejoan_bots.levels.memory import Memory
from popejoan_bots.levels.playout import SUIT_SETS, Playout, bits_of
from popejoan_bots.view import SeatView

# Effort is counted and never timed, so that a busy machine plays the same card as an idle one.
GUESSES_A_ROUND = 48
MOST_PLAYOUTS = 2400
SHORT_SUIT_LEAD = 0.25
"""How likely a player is to lead from a shorter suit, beside leading from the longest."""
CLEARLY_WORSE = 2.5
"""Standard errors behind the best lead, at which no more effort is spent on another."""


def weigh(view: SeatView) -> Advice:
    """The counters that each lead should gain, from here to the end of the hand."""
    memory = Memory(view)
    own_lead = partial(standard.lead, gone=memory.gone)
    playout = Playout(view.own_hand, view.seat, memory.own_plays, own_lead)
    deals = _deals(view, memory)
    outcomes: dict[Card, list[int]] = {card: [] for card in view.playable}
    endings: dict[Card, list[tuple[int, int, int, int]]] = {card: [] for card in view.playable}
    guesses: list[list[int]] = []
    contenders = list(view.playable)
    while True:
        round_ = list(islice(deals, GUESSES_A_ROUND))
        guesses += round_
        for card in contenders:
            ended = [playout.ending(hands, card) for hands in round_]
            endings[card] += ended
            outcomes[card] += [each[0] for each in ended]
        best = max(contenders, key=lambda card: sum(outcomes[card]))
        contenders = [
            card for card in contenders if card == best or _may_beat(outcomes[card], outcomes[best])
        ]
        if len(contenders) == 1 or sum(map(len, outcomes.values())) >= MOST_PLAYOUTS:
            break
    # Each is measured against the best on the guesses that they shared, where luck cancels out.
    bits, others = bits_of(view.game), {}
    ours = {*view.cards, *memory.own_plays}
    prizes = {
        pot: sum(map(bits.__getitem__, cards))
        for pot, cards in view.game.pay_cards(view.reward_suit).items()
        if cards and ours.issuperset(cards) and view.pots[pot]
    }

    def prospects(card: Card, count: int) -> Prospects:
        _, left, collects, pays = zip(*endings[card][:count], strict=True)
        stops: Counter[Card] = Counter()
        for hands in guesses[:count]:
            last, in_play = card, sum(hands)
            while bits[last] << 1 & in_play:
                last = view.game.next_up[last]
            stops[last] += last in view.cards
        pots = {pot: fmean(not own & cards for own in left) for pot, cards in prizes.items()}
        out, stop = left.count(0) / count, stops.most_common(1)[0][0]
        return Prospects(pots, out, fmean(collects), fmean(pays), stops.total() / count, stop)

    for card in view.playable:
        if card != best:
            gaps = list(map(sub, outcomes[best], outcomes[card]))
            error = pstdev(gaps) / sqrt(len(gaps))
            both = prospects(best, len(gaps)), prospects(card, len(gaps))
            others[card] = Comparison(max(0, fmean(gaps)), error, *both)
    return Advice(view, best, fmean(outcomes[best]), others)


def _deals(view: SeatView, memory: Memory) -> Iterator[list[int]]:
    """Deals that fit what was seen, and more often those that would explain the others' leads."""
    bits, chance = bits_of(view.game), Random(repr(memory.known))
    known = [0] * (len(view.counts) + 1)
    for card, place in memory.known.items():
        known[place] |= bits[card]
    leads = [
        (seat, sum(bits[card] for card in since), SUIT_SETS[suit(since[0])])
        for seat, since in memory.leads
    ]

    def guess() -> list[int]:
        hands = known.copy()
        for card, place in memory.guess(chance):
            hands[place] |= bits[card]
        return hands[:-1]

    def likelihood(hands: list[int]) -> float:
        odd_leads = sum(not _is_longest(led, hands[seat] | since) for seat, since, led in leads)
        return SHORT_SUIT_LEAD**odd_leads

    while True:
        guesses = [guess() for _ in range(GUESSES_A_ROUND * (3 if leads else 1))]
        if leads:
            guesses = chance.choices(guesses, list(map(likelihood, guesses)), k=GUESSES_A_ROUND)
        yield from guesses


def _is_longest(led: int, hand: int) -> bool:
    return (hand & led).bit_count() == max(
        [(hand & each).bit_count() for each in SUIT_SETS.values()]
    )


def _may_beat(ours: list[int], best: list[int]) -> bool:
    gaps = list(map(sub, best, ours))
    mean = fmean(gaps)
    variance = fmean([gap * gap for gap in gaps]) - mean * mean
    return mean < CLEARLY_WORSE * sqrt(max(0, variance) / len(gaps))
