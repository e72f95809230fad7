"""How long the store lets the next commit grow."""

import pytest

from popejoan.store.commits import Append, Pause


def batch(tables):
    return [Append(str(table), [], print) for table in tables]


@pytest.mark.parametrize(
    ("tables", "people", "programs"),
    [(1, 0, 0), (2, 0, 0), (3, 0.003, 0), (9, 0.009, 0.0018), (1000, 0.010, 0.010)],
)
def test_tables_that_come_straight_back_wait_less(tables, people, programs):
    pause = Pause()
    assert pause.after(batch(range(tables))) == pytest.approx(people)
    assert pause.after(batch(range(tables, 2 * tables))) == pytest.approx(people)
    assert pause.after(batch(range(tables))) == pytest.approx(programs)
