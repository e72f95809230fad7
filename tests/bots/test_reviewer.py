import asyncio
import json

import pytest

from popejoan.bus.review_messages import REVIEWS_QUEUE
from popejoan.review import finished_hands
from popejoan_bots import reviewer
from tests.support.hands import computer_table
from tests.support.logs import logged
from tests.support.rig import TappedBus, eventually

pytestmark = pytest.mark.usefixtures("thinking_processes")

[HAND] = finished_hands(logged(computer_table(43).play_out()))


async def ask(bus, token="token", events=HAND):
    request = {"reply_to": "replies", "token": token, "game": "pope-joan", "events": events}
    await bus.publish(REVIEWS_QUEUE, json.dumps(request).encode())


def answers(bus):
    sent = bus.sent("replies")
    return [(each["token"], each["status"]) for each in sent if each["status"] != "thinking"]


async def started(cores):
    bus = TappedBus()
    await bus.consume(REVIEWS_QUEUE, reviewer.Reviewer(bus, cores).answer)
    return bus


async def test_a_repeat_is_thought_about_once_and_nonsense_stops_nothing():
    bus = await started(reviewer.Cores())
    await bus.publish(REVIEWS_QUEUE, b"{")
    await ask(bus, "nonsense", HAND[1:])
    await ask(bus)
    await ask(bus)
    await bus.close()
    assert sorted(answers(bus)) == [("nonsense", "failed"), ("token", "done")]


async def test_a_review_waits_while_turns_have_the_cores_but_not_for_ever(monkeypatch):
    async def at_once(*_, **__):
        return b"{}"

    monkeypatch.setattr(reviewer, "in_child", at_once)
    monkeypatch.setattr(reviewer, "CORES", 1)
    monkeypatch.setattr(reviewer, "PROGRESS_SECONDS", 0.01)
    monkeypatch.setattr(reviewer, "GIVE_WAY_SECONDS", 60)
    cores = reviewer.Cores()
    bus = await started(cores)
    with cores.using_one():
        await ask(bus, "patient")
        await eventually(lambda: len(bus.sent("replies")) > 3)
        assert answers(bus) == []
    await eventually(lambda: answers(bus) == [("patient", "done")])

    monkeypatch.setattr(reviewer, "GIVE_WAY_SECONDS", 0.01)
    with cores.using_one():
        await ask(bus, "overdue")
        await asyncio.wait_for(bus.close(), 20)
    assert answers(bus)[-1] == ("overdue", "done")
