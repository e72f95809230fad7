"""What a seat can work out about the cards that it cannot see, and deals that fit."""

from collections.abc import Iterator
from random import Random

from popejoan.rules import Card
from popejoan.rules.cards import suit
from popejoan_bots.view import SeatView


class Memory:
    """Places are seats, and then one more for the cards that nobody holds."""

    def __init__(self, view: SeatView) -> None:
        game, nobody = view.game, len(view.counts)
        _, dealt, *rest = view.events
        self.own_plays: list[Card] = []
        self.leads: list[tuple[int, list[Card]]] = []
        """Others' leads: the seat, and the cards that it has played from that one on."""
        self.known: dict[Card, int] = dict.fromkeys(dealt.get("stock", ()), nobody)
        if view.turn_up:
            self.known[view.turn_up] = nobody if dealt["holder"] is None else dealt["holder"]

        ruled_out: dict[Card, set[int]] = {}
        last, leading = "", True
        for event in rest:
            if event["type"] == "played":
                last, seat = event["card"], event["seat"]
                self.known[last] = nobody
                if seat == view.seat:
                    self.own_plays.append(last)
                elif leading:
                    self.leads.append((seat, []))
                for leader, since in self.leads:
                    if leader == seat:
                        since.append(last)
                if leading:
                    for rank in game.ranks.partition(last[0])[0]:
                        # A lower card that would have had to be led instead is not in that hand.
                        if last not in game.leads((lower := rank + suit(last), last)):
                            ruled_out.setdefault(lower, set()).add(seat)
                leading = False
            elif event["type"] == "stopped":
                leading = True
                if event["reason"] == "spare":
                    self.known[game.next_up[last]] = nobody
        self.known |= dict.fromkeys(view.cards, view.seat)
        self.gone = [card for card, place in self.known.items() if place == nobody]

        unseen = [card for card in game.pack if card not in self.known]
        # The cards with fewest places to go are dealt first.
        self._restricted = sorted(
            ((card, ruled_out[card]) for card in unseen if card in ruled_out),
            key=lambda each: -len(each[1]),
        )
        self._free = [card for card in unseen if card not in ruled_out]
        placed = list(self.known.values())
        self._room = [
            seat
            for seat, count in enumerate(view.counts)
            for _ in range(count - placed.count(seat))
        ]
        self._room += [nobody] * (len(unseen) - len(self._room))

    def guess(self, chance: Random) -> Iterator[tuple[Card, int]]:
        """A place for each unseen card, in keeping with everything seen."""
        room = sorted(self._room, key=lambda _: chance.random())
        for card, ruled_out in self._restricted:
            # Very rarely earlier guesses leave no place that fits, and then any must do.
            first_fit = next((at for at, place in enumerate(room) if place not in ruled_out), 0)
            yield card, room.pop(first_fit)
        if self._restricted:
            room.sort(key=lambda _: chance.random())  # Places passed over have gathered in front.
        yield from zip(self._free, room, strict=True)
