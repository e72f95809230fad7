"""Each decision sees the durable state of all before it, whatever the callers do."""

import asyncio

import pytest

from popejoan import rules
from popejoan.log.events import Entry, Said, at_a_table
from popejoan.refusals import Refusal
from popejoan.store import Conflict
from popejoan_table.domain.fold import rebuild
from popejoan_table.live.committer import Committer, TableDropped
from tests.support.hands import SECRET


class Table:
    """A committer's store and listener, whose commits end when the test says so."""

    def __init__(self, clock):
        self.history, self.in_flight, self.deciding = [], [], []
        state = rebuild(
            [Entry("a", 1, 0, at_a_table(rules.open_room("a", "pope-joan", 3, SECRET)))]
        )
        self.committer = Committer(state, 1, self, clock, self)

    def in_next_round(self, decide):
        self.deciding.append(decide)

    def next_round(self, failure=None):
        """End the commit in flight, if there is one, and let the table decide."""
        if self.in_flight:
            self.in_flight.pop()(failure)
        if self.deciding:
            self.deciding.pop()()
        assert not self.deciding

    def append(self, entries, then):
        self.in_flight.append(then)

    def on_commit(self, entries, state):
        self.history += [f"sent {entry.n}" for entry in entries]

    def on_drop(self):
        self.history.append("dropped")

    async def say(self, name):
        def decide(state):
            self.history.append(f"{name} saw {len(state.usage[0].said)}")
            if name == "refused":
                raise Refusal("not_allowed", "No.")
            return [Said(0, name)]

        task = asyncio.create_task(self.committer.commit(decide, lambda: self.history.append(name)))
        await asyncio.sleep(0)
        return task


async def test_decisions_wait_for_the_commit_in_flight_and_a_refusal_stops_no_other(clock):
    table = Table(clock)
    first, refused, last = [await table.say(name) for name in ("a", "refused", "b")]
    assert table.history == []
    table.next_round()
    assert (table.history, table.committer.head) == (["a saw 0"], 1)
    table.next_round()
    table.next_round()
    assert table.history == ["a saw 0", "sent 2", "a", "refused saw 1", "b saw 1", "sent 3", "b"]
    await asyncio.gather(first, last)
    with pytest.raises(Refusal):
        await refused


async def test_a_caller_that_is_cancelled_stops_no_other(clock):
    table = Table(clock)
    cancelled, other = await table.say("a"), await table.say("b")
    cancelled.cancel()
    for _ in range(3):
        table.next_round()
    await other
    assert table.committer.head == 3


async def test_after_a_failed_commit_nothing_is_sent_and_nothing_more_is_decided(clock):
    table = Table(clock)
    tasks = [await table.say("a"), await table.say("b")]
    table.next_round()
    table.next_round(Conflict())
    tasks.append(await table.say("c"))
    table.next_round()
    outcomes = await asyncio.gather(*tasks, return_exceptions=True)
    assert list(map(type, outcomes)) == [TableDropped] * 3
    assert table.history == ["a saw 0", "dropped"]
