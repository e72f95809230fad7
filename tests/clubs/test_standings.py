"""The draw, the number of hands, and the ranking."""

import random
from itertools import combinations
from statistics import mean

import pytest

from popejoan.protocol.club_record import Result, RoomResult
from popejoan_lobby.clubs.domain import draw, rounds, standings, tally
from popejoan_lobby.clubs.domain.records import Settings
from tests.support.hands import room


def result(*scores):
    return Result((RoomResult("table", hands=len(scores)),), scores, "finished")


@pytest.mark.parametrize("aim", range(3, 9))
def test_tables_are_even_and_need_a_computer_only_for_fewer_than_three(aim):
    for people in range(1, 251):
        sizes = draw.sizes(people, aim)
        assert sum(sizes) == people
        assert max(sizes) - min(sizes) <= 1
        assert min(people, 3) <= min(sizes) <= max(sizes) <= max(aim, 5)


@pytest.mark.parametrize(
    ("people", "aim", "played", "fewest_repeats"),
    [(12, 4, 2, 3), (9, 3, 2, 0), (16, 4, 2, 0), (200, 5, 10, 0)],
)
def test_as_few_people_meet_again_as_is_possible(people, aim, played, fewest_repeats):
    chance, drawn = random.Random(1), []
    for _ in range(played):
        drawn.append(draw.draw(chance.sample(range(people), people), aim, drawn))
        assert sorted(person for table in drawn[-1] for person in table) == list(range(people))
    pairs = [pair for each in drawn for table in each for pair in combinations(sorted(table), 2)]
    assert len(pairs) - len(set(pairs)) == fewest_repeats


@pytest.mark.parametrize(
    ("deals", "hands", "by_size"),
    [
        (3, None, [9, 12, 15, 18, 21, 24]),
        (None, 1, [3, 4, 5, 6, 7, 8]),
        (None, 24, [24, 24, 20, 24, 21, 24]),
    ],
)
def test_everyone_deals_equally(deals, hands, by_size):
    settings = Settings("Club", "pope-joan", {}, 5, deals, hands, 1, "manual", "standard")
    assert [rounds.hands_at(settings, seats) for seats in range(3, 9)] == by_size


@pytest.mark.parametrize("seats", range(3, 9))
def test_par_is_the_same_at_a_table_of_any_size(seats):
    scores = room(seats, hands=seats).play_match().match.scores
    for each in (result(*scores), result(90, *[100] * (seats - 1))):
        shares = [tally.of_seat(each, seat).ahead_of for seat in range(seats)]
        assert mean(shares) == pytest.approx(0.5)


def test_a_missed_round_costs_nothing_and_one_win_does_not_beat_a_good_evening():
    won, second, last = (tally.of_seat(result(130, 100, 80), seat) for seat in range(3))
    records = [won + won + second, won, second, second + second + second, last]
    assert list(map(standings.rating, records)) == [70, 66.7, 50, 50, 33.3]


@pytest.mark.parametrize(("people", "aim"), [(11, 5), (7, 4), (13, 5), (23, 6)])
def test_the_small_tables_are_shared_out(people, aim):
    for seed in range(20):
        chance, drawn = random.Random(seed), []
        for _ in range(8):
            drawn.append(draw.draw(chance.sample(range(people), people), aim, drawn))
        small = [table for each in drawn for table in each if len(table) < len(each[0])]
        times = [sum(person in table for table in small) for person in range(people)]
        assert max(times) - min(times) <= 1
