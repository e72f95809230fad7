"""A seat's view as numbers to learn from, and a policy over those numbers as a strategy.

This needs numpy alone, so a trained policy plays where PettingZoo is not installed.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from popejoan import audit
from popejoan.audit.reading import Source
from popejoan.review import finished_hands
from popejoan.rules import GAMES, Card, Cards, Game
from popejoan.rules.cards import SUITS
from popejoan.rules.game import FIRST_OUT
from popejoan.rules.opening import SEATS
from popejoan_bots.review import choices
from popejoan_bots.view import Choice, SeatView, Strategy

Observation: TypeAlias = dict[str, NDArray[Any]]

ACTIONS = 52
_SEATS = SEATS[-1]

# Where each part of an observation starts. These have an entry for each card, in the order of the
# actions, and PLAYED_BY has such a row for each seat. OUT_OF_PLAY marks the cards that the seat
# knows nobody holds, and LED those that started a run. POT has the counters in each card's own pot,
# and PAIR_POT those in Intrigue and Matrimony, each at the higher of its two cards.
HELD, OUT_OF_PLAY, POT, PAIR_POT, TURN_UP, LED, PLAYED_BY = range(0, 7 * ACTIONS, ACTIONS)
# These two have an entry for each of eight seats. All seats are counted on from the observer's.
COUNTS = PLAYED_BY + _SEATS * ACTIONS
TURN_UP_HOLDER = COUNTS + _SEATS
# The counters in First out take one entry, and then each game has one.
FIRST_OUT_POT = TURN_UP_HOLDER + _SEATS
GAME = FIRST_OUT_POT + 1
SIZE = GAME + len(GAMES)


@lru_cache
def cards_of(game: Game) -> Cards:
    """The card of each action: by suit and then from low to high, so a run goes up by ones."""
    return tuple(rank + suit for suit in SUITS for rank in game.ranks)


def observe(view: SeatView) -> Observation:
    """It has the same shape in every game, and for any number of seats."""
    game, seat, seats = view.game, view.seat, len(view.counts)
    action = _actions(game)
    _, dealt, *rest = view.events
    out_of_play = [*game.removed, *dealt.get("stock", ())]
    # Bytes are filled in first, since that is several times quicker than setting numpy's entries.
    small = bytearray(SIZE)
    small[COUNTS : COUNTS + seats] = view.counts[seat:] + view.counts[:seat]
    small[GAME + list(GAMES).index(game.name)] = 1
    for card in view.cards:
        small[HELD + action[card]] = 1
    if view.turn_up:
        small[TURN_UP + action[view.turn_up]] = 1
        if dealt["holder"] is None:
            out_of_play.append(view.turn_up)
        else:
            small[TURN_UP_HOLDER + (dealt["holder"] - seat) % seats] = 1
    last, leading = 0, True
    for event in rest:
        if event["type"] == "played":
            last = action[event["card"]]
            small[PLAYED_BY + (event["seat"] - seat) % seats * ACTIONS + last] = 1
            small[OUT_OF_PLAY + last], small[LED + last], leading = 1, leading, False
        elif event["type"] == "stopped":
            leading = True
            if event["reason"] == "spare":
                small[OUT_OF_PLAY + last + 1] = 1
    for card in out_of_play:
        small[OUT_OF_PLAY + action[card]] = 1

    numbers = np.frombuffer(small, np.uint8).astype(np.float32)
    for pot, place in _places_of_pots(game, view.reward_suit):
        numbers[place] = view.pots[pot]
    mask = bytearray(ACTIONS)
    for card in view.playable:
        mask[action[card]] = 1
    return {"observation": numbers, "action_mask": np.frombuffer(mask, np.int8)}


def as_strategy(policy: Callable[[Observation], Any]) -> Strategy:
    """`policy` returns an action, or a score for each action, of which the best legal is played."""

    def strategy(view: SeatView) -> Choice:
        chosen, cards = np.asarray(policy(observe(view))).ravel(), cards_of(view.game)
        if len(chosen) == ACTIONS:
            return dict(zip(cards, chosen.tolist(), strict=True))
        if len(chosen) != 1 or chosen[0] not in range(ACTIONS):
            raise ValueError(f"a policy returns an action from 0 to 51, or 52 scores, not {chosen}")
        return cards[int(chosen[0])]

    return strategy


def choices_in(source: Source) -> Iterator[tuple[SeatView, Card]]:
    """Each choice of leads in a file of logs: what the seat had seen, and the card that it led.

    Raises `audit.Unreadable` or `audit.Unsound`.
    """
    for log in audit.read_logs(source):
        verdict = audit.verify(log)
        if verdict.fault:
            raise verdict.fault
        assert verdict.match
        for hand in finished_hands(line.fields for line in log):
            for view, played in choices(verdict.match.game, hand):
                yield view, played["card"]


@lru_cache
def _actions(game: Game) -> dict[Card, int]:
    return {card: action for action, card in enumerate(cards_of(game))}


@lru_cache
def _places_of_pots(game: Game, reward_suit: str | None) -> list[tuple[str, int]]:
    """A pair's pot is shown at the higher of its two cards."""
    action = _actions(game)
    return [
        (pot, FIRST_OUT_POT)
        if pot == FIRST_OUT
        else (pot, (POT if len(cards) == 1 else PAIR_POT) + action[cards[-1]])
        for pot, cards in game.pay_cards(reward_suit).items()
    ]
