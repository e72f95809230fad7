"""What a seat can work out for certain about the cards that it cannot see."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from popejoan.rules import Card, Game
from popejoan.rules.cards import suit
from popejoan_bots.levels.expert import bits
from popejoan_bots.view import SeatView


class Prize(NamedTuple):
    cards: int
    counters: int


def prizes(view: SeatView, pots: Mapping[str, int]) -> dict[str, Prize]:
    """In every game of the family, a pot goes to a seat that has played all of its cards."""
    return {
        pot: Prize(bits.set_of(view.game, cards), pots[pot])
        for pot, cards in view.game.pay_cards(view.reward_suit).items()
        if cards and pots[pot]
    }


@dataclass
class Seat:
    holds: int = 0
    lacks: int = 0
    played: int = 0
    leads: list[tuple[int, int]] = field(default_factory=list)
    """Each card that it led, with those that it had played before."""


class Memory:
    def __init__(self, view: SeatView) -> None:
        game = view.game
        self.seats, out_of_play = _recall(view)
        own = self.seats[view.seat]
        own.holds = bits.set_of(game, view.cards)
        self.gone = bits.set_of(game, out_of_play) | bits.PAST_THE_TOP
        """The cards that are known to be out of play, at which a run must stop."""
        held = sum(seat.holds for seat in self.seats)
        self.unseen = bits.set_of(game, game.pack) & ~self.gone & ~held
        in_play = (sum(view.counts) - held.bit_count()) / max(1, self.unseen.bit_count())
        self.supplied = round(min(0.95, in_play) * 20) / 20
        """Roughly, the chance that an unseen card is in someone's hand."""
        self.prizes = {
            pot: Prize(cards & own.holds, counters)
            for pot, (cards, counters) in prizes(view, view.pots).items()
            if cards & own.holds and not cards & ~(own.holds | own.played)
        }
        """The pots that we can still win, each with the cards that we have yet to play for it."""


def _recall(view: SeatView) -> tuple[list[Seat], set[Card]]:
    """What the hand's events show of each seat, and the cards that they show to be out of play."""
    game, seats = view.game, [Seat() for _ in view.counts]
    _, dealt, *rest = view.events
    out_of_play = {*game.removed, *dealt.get("stock", ())}
    if view.turn_up and dealt["holder"] is None:
        out_of_play.add(view.turn_up)
    elif view.turn_up:
        seats[dealt["holder"]].holds = bits.set_of(game, [view.turn_up])

    last, leading = "", True
    for event in rest:
        if event["type"] == "played":
            last, seat = event["card"], seats[event["seat"]]
            card = bits.set_of(game, [last])
            if leading:
                seat.leads.append((card, seat.played))
                seat.lacks |= _ruled_out_by(last, game)
            out_of_play.add(last)
            seat.played |= card
            seat.holds &= ~card
            leading = False
        elif event["type"] == "stopped":
            leading = True
            if event["reason"] == "spare":
                out_of_play.add(game.next_up[last])
    return seats, out_of_play


def _ruled_out_by(lead: Card, game: Game) -> int:
    """The lower cards that the seat would have had to lead instead, if it held them."""
    lower = (rank + suit(lead) for rank in game.ranks.partition(lead[0])[0])
    return bits.set_of(game, (each for each in lower if lead not in game.leads((each, lead))))
