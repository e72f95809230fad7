"""Positions written as cards, so that a test of the rules reads like a hand."""

from hypothesis import strategies as st
from msgspec.structs import replace

from popejoan import rules
from popejoan.log.events import at_a_table
from popejoan.rules import Claimed, Dealt, Dressed, HandEnded, Seated, Stopped

SECRET = "5" * 64


class Sitting:
    """A match, with every event that made it."""

    def __init__(self, opened):
        self.match = rules.begin(opened)
        self.events = [opened]

    def record(self, events):
        self.match = rules.fold(self.match, events)
        self.events += events
        return self

    def seat_all(self, nonces=None):
        for seat in range(self.match.seats):
            player = Seated(seat, f"Seat {seat}", nonces[seat] if nonces else "")
            self.record(rules.sit(self.match, player))
        return self

    def play(self, cards):
        for card in cards.split():
            self.record(rules.play(self.match, self.match.turn.seat, card))
        return self

    def play_out(self, choose=min):
        while self.match.turn:
            self.play(choose(self.match.turn.playable))
        return self

    def play_match(self, choose=min):
        while not self.play_out(choose).match.winners:
            self.deal()
        return self

    def deal(self):
        return self.record(rules.deal(self.match))

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    @property
    def claims(self):
        return [(claim.seat, claim.pot) for claim in self.all(Claimed)]

    @property
    def stops(self):
        return [stop.reason for stop in self.all(Stopped)]

    @property
    def paid(self):
        return self.last(HandEnded).paid

    @property
    def to_play(self):
        return self.match.turn.seat, " ".join(self.match.turn.playable)


def room(seats=4, nonces=None, secret=SECRET, game="pope-joan", **options):
    return Sitting(at_a_table(rules.open_room("table", game, seats, secret, **options))).seat_all(
        nonces
    )


def computer_table(seed, seats=4, game="pope-joan", **options):
    return Sitting(
        at_a_table(rules.open_computer_table("table", game, seats, seed, **options))
    ).seat_all()


def dealt(*hands, turn_up="2S", scores=None, number=1, game="pope-joan"):
    """A room with a dressed board and these hands, the rest in the spare. Seat 0 is to lead."""
    seats, dealer = len(hands), len(hands) - 1
    sitting = Sitting(at_a_table(rules.open_room("table", game, seats, SECRET)))
    sitting.record([Seated(seat, f"Seat {seat}") for seat in range(seats)])
    held = tuple(tuple(hand.split()) for hand in hands)
    out = {turn_up, *" ".join(hands).split()}
    spare = tuple(card for card in sitting.match.game.pack if card not in out)
    dressed = Dressed(
        number, dealer, *sitting.match.game.dress(seats, dealer, sitting.match.opened.options)
    )
    sitting.record([dressed, Dealt(number, turn_up, held, spare)])
    if scores:
        sitting.match = replace(sitting.match, scores=scores)
    return sitting


@st.composite
def matches(draw):
    """Whole matches of every game, with every option, and leads chosen at random."""
    chance = draw(st.randoms(use_true_random=True))
    game, seats = draw(st.sampled_from(list(rules.GAMES.values()))), draw(st.integers(3, 8))
    options = {name: draw(st.sampled_from(list(each))) for name, each in game.options.items()}
    nonces = [chance.randbytes(4).hex() for _ in range(seats)]
    table = room(seats, nonces, chance.randbytes(32).hex(), game.name, **options)
    return table.play_match(chance.choice)
