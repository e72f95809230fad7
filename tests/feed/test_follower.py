"""Followers: each item counts once, whatever fails and however many run."""

import asyncio
from unittest.mock import AsyncMock

import pytest
from prometheus_client import REGISTRY

from popejoan.durations import SECOND
from popejoan.feed import Feed, Follower, follower
from popejoan.feed.relay import relaying
from popejoan.store import Store
from popejoan.store.feed import PAGE
from tests.support.rig import eventually
from tests.support.stores import open_table


class Counter:
    """A projection that would show an item that counted twice, or not at all."""

    def __init__(self):
        self.calls, self.before = 0, None

    async def __call__(self, items):
        self.calls += 1
        if self.before:
            await self.before()
        return [("INSERT INTO uptime VALUES ($1, 0)", [-item.place.position]) for item in items]


async def counted(store):
    rows = await store.query("SELECT started FROM uptime WHERE started < 0")
    return sorted(-row["started"] for row in rows)


async def test_a_longer_batch_from_the_same_place_does_not_count_twice(rig, feed):
    quick, slow = Counter(), Counter()
    first, second = (Follower(feed, "count", each, leased=False) for each in (quick, slow))
    await open_table(rig.store, "a")
    both_read, first_done = asyncio.Event(), asyncio.Event()

    async def start_second():
        quick.before = None
        await open_table(rig.store, "b")
        running.append(asyncio.create_task(second.catch_up()))
        await both_read.wait()

    async def wait_for_first():
        both_read.set()
        await first_done.wait()

    running, quick.before, slow.before = [], start_second, wait_for_first
    await first.catch_up()
    first_done.set()
    await running[0]
    assert await counted(rig.store) == [1, 2]


async def test_a_follower_that_fails_shows_its_lag_and_lets_another_take_over(rig, feed):
    failing, sound = Counter(), Counter()

    async def fail():
        raise ConnectionError

    other, failing.before = Follower(feed, "count", sound), fail
    first = Follower(feed, "count", failing)
    await open_table(rig.store, "a")
    with pytest.raises(ConnectionError):
        await first.catch_up()
    rig.clock.step(2 * SECOND)
    assert REGISTRY.get_sample_value("popejoan_feed_lag_seconds", {"follower": "count"}) == 2
    await other.catch_up()
    await first.catch_up()
    assert await counted(rig.store) == [1]
    assert REGISTRY.get_sample_value("popejoan_feed_lag_seconds", {"follower": "count"}) == 0


async def test_one_process_follows_at_a_time_until_its_lease_runs_out(rig, feed):
    dead, living = (Follower(feed, "count", Counter()) for _ in range(2))
    await open_table(rig.store, "a")
    await dead.catch_up()
    await open_table(rig.store, "b")
    await living.catch_up()
    assert await counted(rig.store) == [1]
    rig.clock.step(follower.LEASE)
    await living.catch_up()
    assert await counted(rig.store) == [1, 2]


async def test_a_follower_can_leave_items_out(rig, feed, monkeypatch):
    monkeypatch.setattr(follower, "PAGE", 2)
    for table in "abcdefg":
        await open_table(rig.store, table)
    await Follower(feed, "count", Counter(), only="table_id = 'c'").catch_up()
    assert await counted(rig.store) == [3]
    assert await feed.rows.place_of("count") == 6


async def test_the_relay_waits_after_a_fault_and_stops_in_the_middle_of_a_job(
    sqlite, clock, caplog
):
    store, exchange = Store(sqlite), AsyncMock()
    exchange.declare.side_effect = ZeroDivisionError
    async with relaying(Feed(store, clock), exchange):
        await eventually(lambda: len(clock) == 2)
        assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError]
        exchange.declare.side_effect = asyncio.Event().wait
        clock.skip(SECOND)
        await asyncio.sleep(0.05)
        assert exchange.declare.call_count == 1
        clock.skip(30 * SECOND)
        await eventually(lambda: exchange.declare.call_count == 2)
    await store.close()


async def test_the_services_stop_while_their_followers_are_far_behind(rig, feed, monkeypatch):
    behind, test_over = set(), asyncio.Event()

    async def stay_behind(self, *_):
        behind.add(self._name)
        await test_over.wait()

    monkeypatch.setattr(Follower, "_follow_a_page", stay_behind)
    await rig.room()
    await feed.extent()
    rig.clock.skip(5 * SECOND)
    await eventually(lambda: behind == {"results", "to_review"})
    stopping = asyncio.create_task(rig.stop())
    stopped, _ = await asyncio.wait([stopping], timeout=20)
    test_over.set()  # So that a failure does not hang the suite.
    await stopping
    assert stopped


async def test_a_follower_of_some_items_numbers_the_rest_only_with_its_own_or_by_the_page(
    rig, feed
):
    async def unnumbered():
        return len(await rig.store.query("SELECT id FROM outbox"))

    following = Follower(feed, "count", Counter(), only="table_id = 'c' OR n > 1")
    for table, expected in ("a", 1), ("b", 2), ("c", 0):
        await open_table(rig.store, table)
        await following.catch_up()
        assert await unnumbered() == expected
    assert await counted(rig.store) == [3]
    await asyncio.gather(*(open_table(rig.store, f"other {n}") for n in range(PAGE + 1)))
    await following.catch_up()
    assert await unnumbered() == 0
