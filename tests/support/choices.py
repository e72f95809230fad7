"""Positions at which a seat has a choice of leads."""

from hypothesis import strategies as st

from popejoan import rules
from popejoan.rules import Dressed
from popejoan_bots.arena import hands
from tests.support.hands import computer_table


def view_of(table):
    return hands.view_of(table.match, table.events[table.events.index(table.last(Dressed)) :])


@st.composite
def choices(draw):
    """Tables of any game, played at random up to some seat's choice of leads."""
    game, seats = draw(st.sampled_from(list(rules.GAMES))), draw(st.integers(3, 8))
    chance = draw(st.randoms(use_true_random=True))
    table = computer_table(chance.randrange(10**6), seats, game)
    while not (turn := table.match.turn) or len(turn.playable) == 1 or chance.random() < 0.75:
        table.play(chance.choice(turn.playable)) if turn else table.deal()
    return table
