"""The expert's parts, each against the real rules or the real levels."""

import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from popejoan.review import reasons
from popejoan_bots.levels import LEVELS, expert, simple, standard
from popejoan_bots.levels.expert import bits
from popejoan_bots.levels.expert.guessing import Guesser, Guesses
from popejoan_bots.levels.expert.memory import Memory
from popejoan_bots.levels.expert.opponents import Opponents, Style
from popejoan_bots.levels.expert.own_leads import OwnLeads
from popejoan_bots.levels.expert.playout import Endings, Playout
from scripts.rehearsal import Rehearsal
from tests.support.choices import choices, view_of
from tests.support.hands import computer_table, dealt


def guesses(view, count):
    return Guesser(view, Memory(view), Opponents(view)).guess(count)


def card_of(game, one):
    return next(card for card in game.pack if bits.set_of(game, [card]) == one[0])


def as_opponent(view, style):
    held = np.array([bits.set_of(view.game, view.cards)])
    return card_of(view.game, Opponents(view).lead(held, np.array([style])))


@settings(max_examples=40)
@given(choices())
def test_what_it_remembers_is_true_and_every_guess_fits_it(table):
    view = view_of(table)
    memory, hands = Memory(view), guesses(view, 96).hands
    truth = [bits.set_of(view.game, held) for held in table.match.hand.held]
    for seat, count, held, guessed in zip(memory.seats, view.counts, truth, hands, strict=True):
        for hand in (held, *guessed.tolist()):
            assert (hand.bit_count(), hand & seat.holds) == (count, seat.holds)
            assert not hand & (seat.lacks | memory.gone)
    assert (bits.count(np.bitwise_or.reduce(hands)) == sum(view.counts)).all()


def test_it_remembers_what_stops_and_leads_gave_away():
    view = view_of(dealt("2C 7H 3D 4S", "3C 6H 5S", "9S 2H JD").play("2C 3C 6H 7H"))
    hands = guesses(view, 960).hands

    def holders(card):
        return set(np.nonzero(hands & bits.set_of(view.game, [card]))[0].tolist())

    assert list(map(holders, ["4C", "8H", "5H", "9H"])) == [set(), set(), {2}, {1, 2}]


def test_with_nothing_to_go_by_every_unseen_card_is_as_likely_in_one_hand_as_another():
    view = view_of(computer_table(seed=7, game="newmarket"))
    hands, unseen = guesses(view, 20_000).hands, bits.each_card(Memory(view).unseen)
    for seat in {0, 1, 2, 3} - {view.seat}:
        shares = [np.mean(hands[seat] & card != 0) for card in unseen]
        assert shares == pytest.approx([view.counts[seat] / len(unseen)] * len(unseen), abs=0.015)


@pytest.mark.parametrize(
    ("style", "strategy"),
    [
        (Style.BOOK, simple.by_the_book),
        (Style.EASY, LEVELS["easy"]),
        (Style.STANDARD, LEVELS["standard"]),
    ],
)
def test_it_pictures_each_style_and_learns_from_the_leads_which_one_it_faces(style, strategy):
    agreed, believed = [], []
    for seed in range(20):
        table = computer_table(seed)
        while turn := table.match.turn:
            card = turn.playable[0]
            if len(turn.playable) > 1:
                card = strategy(view := view_of(table))
                agreed.append(as_opponent(view, style) == card)
            table.play(card)
        believed.append(np.mean(np.delete(guesses(view, 240).styles, view.seat, axis=0) == style))
    assert np.mean(agreed) >= (0.9 if style == Style.STANDARD else 1)
    assert np.mean(believed) > 0.55


@settings(max_examples=60)
@given(choices())
def test_a_play_out_on_the_true_deal_comes_out_as_the_rules_do(table):
    view, match = view_of(table), table.match
    game, memory, lead = view.game, Memory(view), view.playable[-1]
    own_leads = OwnLeads(view, memory)
    hands = np.array([[bits.set_of(game, held)] for held in match.hand.held])
    styles = np.arange(match.seats)[:, None] % len(Style)
    playout = Playout(view, memory, own_leads, Opponents(view))
    [ended] = playout.play(Guesses(hands, styles), [bits.set_of(game, [lead])])

    table.play(lead)
    while turn := table.match.turn:
        now, card = view_of(table), turn.playable[0]
        if len(turn.playable) > 1 and turn.seat == view.seat:
            fewest = min(np.delete(now.counts, view.seat))
            card = card_of(game, own_leads.lead(np.array([Memory(now).gone]), np.array([fewest])))
        elif len(turn.playable) > 1:
            card = as_opponent(now, turn.seat % len(Style))
        table.play(card)
    assert Endings(*ended).gain == table.match.scores[view.seat] - match.scores[view.seat]


@settings(max_examples=25)
@given(choices())
def test_the_rehearsal_that_tunes_standard_comes_out_as_the_rules_do(table):
    view, match = view_of(table), table.match
    expected = Rehearsal(view, standard.lead).outcome(match.hand.held, view.playable[-1])
    table.play(view.playable[-1])
    while turn := table.match.turn:
        ours = turn.seat == view.seat
        table.play((LEVELS["standard"] if ours else simple.by_the_book)(view_of(table)))
    assert table.match.scores[view.seat] - match.scores[view.seat] == expected


def test_it_counts_a_sure_win_exactly():
    table = dealt("KC 9D", "5S 7S", "6H 8H JH")
    assert expert.weigh(view_of(table))["KC"] == 6 + 1 + 5


def test_huge_pots_are_counted_in_full_and_overflow_nothing():
    view = view_of(dealt("2C 9D JH QH KH", "7S 2D", "6H 4D", turn_up="6H"))
    pots = dict.fromkeys(view.pots, 10**8)
    dressed, *rest = view.events
    advice = expert.weigh(replace(view, pots=pots, events=[dressed | {"pots": pots}, *rest]))
    assert advice.best == "JH"
    assert 6 * 10**8 <= advice["JH"] < 7.1 * 10**8


def test_a_reason_names_the_pot_the_chance_of_going_out_or_the_stop():
    def reason(*hands, than):
        return expert.weigh(view_of(dealt(*hands))).reason(than)

    pot = reason("2C 9D", *[rank + "S" for rank in "3456789"], than="2C")
    assert isinstance(pot, reasons.WinsPot)
    assert (pot.card, pot.pot, pot.counters, pot.chance) == ("9D", "pope", 6, 1)
    out = reason("QC KC 3H", "7S 2D", "6H 4D", than="3H")
    assert isinstance(out, reasons.GoesOut)
    assert (out.card, out.chance) == ("QC", 1)
    long_hands = [" ".join(rank + suit for rank in "A3456789TJ") for suit in "CS"]
    stop = reason("QC KC 3H", *long_hands, than="3H")
    assert isinstance(stop, reasons.KeepsLead)
    assert (stop.card, stop.stop, stop.chance) == ("QC", "KC", 1)
    assert reason("KC KH", "7S 2D", "6H 4D", than=None) == reasons.Close("KC", "KH")


@settings(max_examples=25)
@given(choices())
def test_every_reason_favours_the_best_lead_and_is_of_the_seats_own_cards(table):
    view = view_of(table)
    advice = expert.weigh(view)
    assert all(advice[one] >= advice[other] for one, other in combinations(advice, 2))
    for card in list(advice)[1:]:
        reason = advice.reason(card)
        assert (reason.card, reason.than) == (advice.best, card)
        assert isinstance(reason, reasons.Close) != advice.is_mistake(card)
        match reason:
            case reasons.WinsPot():
                assert view.pots[reason.pot] == reason.counters
                assert {*view.game.pay_cards(view.reward_suit)[reason.pot]} & {*view.cards}
            case reasons.KeepsLead():
                assert reason.stop in view.cards
                assert reason.stop[1] == reason.card[1]
            case reasons.PaysLess():
                assert reason.counters < reason.otherwise
            case reasons.CollectsMore():
                assert reason.counters > reason.otherwise
        assert not hasattr(reason, "chance") or reason.chance > reason.otherwise


def test_no_server_imports_numpy_or_pettingzoo():
    check = """
import sys, popejoan_cli.main, popejoan_cli.server.wiring, popejoan_bots.worker
from popejoan_bots.loading import load
load("expert")
list(popejoan_cli.main.popejoan.commands.values())
sys.exit(bool({"numpy", "pettingzoo", "gymnasium"} & sys.modules.keys()))"""
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
