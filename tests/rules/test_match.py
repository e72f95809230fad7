import pytest

from popejoan import rules
from popejoan.rules import Dealt, Dressed, HandEnded, MatchEnded, Refusal
from tests.support.hands import computer_table, dealt, room


def test_a_room_ends_after_the_hand_that_leaves_a_seat_on_150():
    hand = dealt("4C", "2H", "6C", scores=(147, 70, 68)).play("4C")
    assert hand.match.scores[0] == 150
    assert hand.events[-2:] == [hand.last(HandEnded), MatchEnded((0,))]
    with pytest.raises(Refusal):
        hand.deal()


def test_a_room_goes_on_at_149():
    assert dealt("4C", "2H", "6C", scores=(146, 70, 69)).play("4C").all(MatchEnded) == []


def test_passing_150_in_the_middle_of_a_hand_ends_nothing():
    hand = dealt("9D 2C 4C 6C 8C TC QC", "TD", "6H", scores=(148, 70, 67)).play("9D TD")
    assert hand.match.scores[0] == 148
    assert hand.all(MatchEnded) == []


def test_a_room_ends_after_the_tenth_hand_and_the_highest_score_wins():
    assert dealt("4C", "2H", "6C", number=9).play("4C").all(MatchEnded) == []
    hand = dealt("4C", "2H", "6C", number=10, scores=(80, 120, 85)).play("4C")
    assert hand.match.winners == (1,)


@pytest.mark.parametrize("hands", [1, 8, 24])
def test_a_room_with_hands_plays_exactly_that_many(hands):
    ended = room(hands=hands).play_match().all(HandEnded)
    assert [hand.hand for hand in ended] == list(range(1, hands + 1))


def test_a_room_with_hands_does_not_finish_at_150():
    *before_the_last, _ = room(8, hands=24).play_match().all(HandEnded)
    assert max(max(hand.scores) for hand in before_the_last) >= 150


def test_a_tie_is_shared():
    hand = dealt("4C", "2H", "6C", number=10, scores=(100, 104, 81)).play("4C")
    assert hand.match.winners == (0, 1)


def test_a_computer_table_has_no_end_and_keeps_scores_and_pots():
    table = computer_table(seed=1)
    for _ in range(40):
        ended = table.play_out().last(HandEnded)
        dressed = table.deal().last(Dressed)
        assert dressed.pots["pope"] == ended.pots["pope"] + 6
    assert max(max(ended.scores) for ended in table.all(HandEnded)) >= 150
    assert table.all(MatchEnded) == []


def test_seed_44_typed_in_is_seed_42_after_two_next_deals():
    typed, reached = computer_table(seed=44), computer_table(seed=42)
    reached.play_out().deal().play_out().deal()
    assert typed.last(Dealt).hands == reached.last(Dealt).hands
    assert typed.last(Dealt).spare == reached.last(Dealt).spare
    assert typed.match.dealer == reached.match.dealer == 44 % 4


@pytest.mark.parametrize("seed", [-1, 10**15 + 1])
def test_a_seed_is_from_0_to_10_to_the_15(seed):
    with pytest.raises(Refusal, match="whole number"):
        rules.open_computer_table("table", "pope-joan", 4, seed)


def test_an_unknown_game_is_refused_with_the_choices():
    with pytest.raises(Refusal, match="pope-joan"):
        rules.game_named("snap")
