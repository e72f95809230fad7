"""One contract, in one process and on RabbitMQ."""

import asyncio
import secrets
from contextlib import suppress

import aio_pika
import pytest

from popejoan.bus.local import LocalBus
from popejoan.bus.rabbit import RabbitBus
from popejoan.runtime.errors import Unavailable
from tests.support.rig import eventually
from tests.support.tcp_relay import TcpRelay


@pytest.fixture(params=["local", "rabbitmq"])
async def bus(request):
    if request.param == "local":
        bus = LocalBus()
    else:
        bus = RabbitBus(request.getfixturevalue("broker_url"))
        await bus.connect()
    yield bus
    await bus.close()


@pytest.fixture
def queue():
    return f"test.{secrets.token_hex(6)}"


async def inbox(bus, queue):
    received = asyncio.Queue()
    await bus.consume(queue, received.put)
    return received


async def test_a_message_reaches_its_queue_and_no_other(bus, queue):
    ours, theirs = await inbox(bus, queue), await inbox(bus, f"{queue}.other")
    await bus.publish(queue, "première".encode())
    await bus.publish(f"{queue}.other", b"x" * 1_000_000)
    assert await ours.get() == "première".encode()
    assert await theirs.get() == b"x" * 1_000_000
    assert ours.empty()


async def test_consumers_share_a_queue_and_each_message_goes_to_one(bus, queue):
    first, second = await inbox(bus, queue), await inbox(bus, queue)
    for number in range(40):
        await bus.publish(queue, bytes([number]))
    await eventually(lambda: first.qsize() + second.qsize() == 40)
    assert first.qsize()
    assert second.qsize()
    received = [box.get_nowait()[0] for box in (first, second) for _ in range(box.qsize())]
    assert sorted(received) == list(range(40))


async def test_a_message_for_nobody_is_dropped_without_complaint(bus, queue):
    await bus.publish(queue, b"unheard")
    await bus.ping()
    received = await inbox(bus, queue)
    await bus.publish(queue, b"heard")
    assert await received.get() == b"heard"


async def test_a_handler_that_fails_still_gets_the_next_messages(bus, queue):
    received = []

    async def fail(body):
        received.append(body)
        raise ValueError

    await bus.consume(queue, fail)
    for number in range(10):
        await bus.publish(queue, bytes([number]))
    await eventually(lambda: len(received) == 10)
    assert len(set(received)) == 10


async def test_closing_waits_for_the_message_in_hand(bus, queue):
    started, release, finished = asyncio.Event(), asyncio.Event(), []

    async def handle(body):
        started.set()
        await release.wait()
        finished.append(body)

    await bus.consume(queue, handle)
    await bus.publish(queue, b"slow")
    await started.wait()
    closing = asyncio.create_task(bus.close())
    assert (await asyncio.wait([closing], timeout=0.1))[1] == {closing}
    release.set()
    await closing
    assert finished == [b"slow"]


async def test_an_outside_worker_may_declare_a_queue_without_naming_its_type(broker_url, queue):
    bus = RabbitBus(broker_url)
    await bus.connect()
    async with await aio_pika.connect(broker_url) as worker:
        arguments = {"x-message-ttl": 5000, "x-expires": 60000}
        await (await worker.channel()).declare_queue(queue, durable=True, arguments=arguments)
        received = await inbox(bus, queue)
        await (await worker.channel()).declare_queue(queue, durable=True, arguments=arguments)
    await bus.publish(queue, b"shared")
    assert await received.get() == b"shared"
    await bus.close()


async def test_rabbitmq_is_unavailable_while_away_and_then_works_unaided(broker_url, queue):
    async def is_up():
        with suppress(Unavailable):
            return await bus.ping() is None
        return False

    async def until(up):
        while await is_up() != up:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    async with TcpRelay(broker_url) as relay:
        bus = RabbitBus(relay.url)
        await bus.connect()
        received = await inbox(bus, queue)
        relay.cut()
        await until(up=False)
        await bus.publish(queue, b"lost")
        await relay.restore()
        await until(up=True)
        await bus.publish(queue, b"found")
        assert await received.get() == b"found"
        await bus.close()


async def test_a_queue_that_rabbitmq_refuses_this_user_is_not_waited_for(broker_url):
    bus = RabbitBus(broker_url)
    await bus.connect()
    with pytest.raises(Unavailable, match="ACCESS_REFUSED") as refused:
        await inbox(bus, "amq.reserved")
    await bus.close()
    assert refused.value.permanent
