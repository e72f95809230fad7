"""The `standard` level: scores each lead by a few traits of the run that it starts.

`scripts/tune_standard.py` finds what each trait is worth, and writes `weights.py`.
"""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple, TypeAlias

from popejoan.rules import Card, Game
from popejoan.rules.cards import suit
from popejoan_bots.levels.weights import WEIGHTS
from popejoan_bots.view import OwnHand

Weights: TypeAlias = Sequence[tuple[float, float, float]]
"""Each trait has three weights, which are multiplied by the three factors of `stage`."""


class Traits(NamedTuple):
    """Chances and expectations, if the cards that we cannot see lie at random."""

    cards_shed: float
    cards_others_shed: float
    keeps_lead: float
    surely_keeps_lead: float
    winnings: float
    keeps_lead_for_winnings_elsewhere: float
    winnings_in_suit: float
    winnings_of_next_lead_in_suit: float
    next_lead_in_suit_keeps_lead: float
    height: float
    nobody_leads_up_to_it: float
    cards_left_in_suit: float
    clears_suit: float
    goes_out: float
    gives_up_an_excuse: float


def lead(hand: OwnHand, weights: Weights = WEIGHTS) -> Card:
    if len(hand.playable) == 1:
        return hand.playable[0]
    scales = stage(len(hand.cards), hand.seats)
    worth = [sum(map(mul, each, scales)) for each in weights]
    scores = [sum(map(mul, traits, worth)) for traits in traits_of_leads(hand)]
    return hand.playable[scores.index(max(scores))]


def stage(cards: int, seats: int) -> tuple[float, float, float]:
    return 1, 1 / cards, seats - 4


def supplied(game: Game, seats: int, cards: int) -> float:
    """The chance that another seat holds a card that we do not, when we hold this many."""
    # Others play their cards at about the rate that we do, so the fewer we hold, the more stops.
    held_each = (cards + len(game.pack) / (seats + 1)) / 2
    return min(0.9, (seats - 1) * held_each / (len(game.pack) - cards))


def traits_of_leads(hand: OwnHand) -> list[Traits]:
    game, prizes = hand.game, _prizes(hand)
    all_prizes = sum(prizes.values())
    traits = []
    for card in hand.playable:
        in_suit = [other for other in hand.cards if suit(other) == suit(card)]
        prizes_in_suit = sum(prizes.get(other, 0) for other in in_suit)
        run = _follow(hand, card, prizes)
        later = _follow(hand, run.first_in_doubt, prizes) if run.first_in_doubt else _NO_RUN
        height = game.ranks.index(card[0])
        traits.append(
            Traits(
                run.shed,
                run.others_shed,
                run.keeps_lead,
                run.keeps_lead == 1,
                run.winnings,
                run.keeps_lead * (all_prizes - prizes_in_suit),
                prizes_in_suit,
                later.winnings,
                later.keeps_lead,
                height / len(game.ranks),
                height == 0 or game.ranks[height - 1] + suit(card) in game.removed,
                len(in_suit) - run.shed,
                run.reaches_last,
                run.reaches_last * (len(in_suit) == len(hand.cards)),
                game.forfeit((card,)) == 0,
            )
        )
    return traits


class _Run(NamedTuple):
    shed: float
    others_shed: float
    keeps_lead: float
    winnings: float
    reaches_last: float
    first_in_doubt: Card | None
    """The lowest of our cards that the run can reach only with help, if at all."""


_NO_RUN = _Run(0, 0, 0, 0, 0, None)


def _follow(hand: OwnHand, lead: Card, prizes: dict[Card, int]) -> _Run:
    """Follow the run up from `lead`. Each card that others must supply may be a stop instead."""
    game, cards = hand.game, hand.cards
    is_held = supplied(game, hand.seats, len(cards))
    shed = others_shed = keeps_lead = winnings = reaches_last = 0.0
    reached, ours, first_in_doubt = 1.0, False, None
    card: Card | None = lead
    while card:
        if card in cards:
            ours, reaches_last = True, reached
            shed += reached
            winnings += reached * prizes.get(card, 0)
            if reached < 1:
                first_in_doubt = first_in_doubt or card
        else:
            goes_on = 0 if card in game.removed else is_held
            keeps_lead += ours * reached * (1 - goes_on)
            ours, reached = False, reached * goes_on
            others_shed += reached
        card = game.next_up.get(card)
    keeps_lead += ours * reached
    return _Run(shed, others_shed, keeps_lead, winnings, reaches_last, first_in_doubt)


def _prizes(hand: OwnHand) -> dict[Card, int]:
    """What each of our cards would win, alone or as the top of a pair that we hold."""
    prizes: dict[Card, int] = {}
    for pot, cards in hand.game.pay_cards(hand.reward_suit).items():
        if cards and cards[0] in hand.cards and cards[-1] in hand.cards:
            prizes[cards[-1]] = prizes.get(cards[-1], 0) + hand.pots[pot]
    return prizes
