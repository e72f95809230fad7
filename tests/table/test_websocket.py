"""RFC 6455 as a client meets it, with another library than the server's on the client's side."""

import asyncio
import gc
import json

import pytest
from aiohttp import web
from wsproto import ConnectionType, WSConnection, events
from yarl import URL

from popejoan_table.domain import limits
from tests.support.players import new_key, on_turn
from tests.support.rig import eventually

PING = events.TextMessage('{"type": "ping"}')


class RawClient:
    """It answers nothing by itself, not even a Close."""

    async def connect(self, rig, room):
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", URL(rig.url).port)
        self._protocol, self._events = WSConnection(ConnectionType.CLIENT), []
        self.send(events.Request("localhost", f"/api/tables/{room['table']}/ws"))
        assert isinstance(await self.next(), events.AcceptConnection)
        return self

    def send(self, *sent):
        """All in one write, so that they arrive together."""
        encoded = (each if isinstance(each, bytes) else self._protocol.send(each) for each in sent)
        self._writer.write(b"".join(encoded))

    async def next(self):
        """None at the end of the stream."""
        while not self._events:
            self.last_read = await self._reader.read(65536)
            if not self.last_read:
                self._writer.close()
                return None
            self._protocol.receive_data(self.last_read)
            self._events += self._protocol.events()
        return self._events.pop(0)

    async def until(self, kind):
        while not isinstance(event := await self.next(), kind):
            assert event
        return event

    async def join(self, **fields):
        self.send(events.TextMessage(json.dumps({"type": "join"} | fields)))
        while '"waiting_for_computer"' not in (await self.next()).data:
            pass


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (None, 1012),
        ([events.TextMessage(" " * 5000)], 1009),
        ([events.TextMessage(" " * 3000, message_finished=False)] * 2, 1009),
        ([b"\x81\x81\0\0\0\0\xff"], 1007),
        ([b"\x81\x02{}"], 1002),
        ([events.CloseConnection(1001)], 1001),
    ],
    ids=["shutdown", "too large", "too large in parts", "not UTF-8", "not masked", "goodbye"],
)
async def test_a_close_gives_its_cause_and_nothing_follows_it(rig, sent, code):
    room = await rig.room()
    players = [await rig.sit(room, seat, key=new_key()) for seat in (0, 1)]
    watcher = await RawClient().connect(rig, room)
    await watcher.join()
    stopping = asyncio.create_task(asyncio.sleep(0) if sent else rig.stop())
    watcher.send(*sent or ())
    close = await watcher.until(events.CloseConnection)
    assert close.code == code
    assert watcher.last_read.endswith(code.to_bytes(2) + close.reason.encode())
    for player in players:
        await player.socket.close()
    assert await watcher.next() is None
    assert watcher.last_read == b""
    await stopping


async def test_a_message_may_come_in_fragments_with_a_ping_between_them(rig):
    client = await RawClient().connect(rig, await rig.room())
    client.send(
        events.TextMessage('{"type":', message_finished=False),
        events.Ping(b"there?"),
        events.TextMessage(' "pi', message_finished=False),
        events.TextMessage('ng"}'),
        PING,
    )
    answers = [await client.next() for _ in range(3)]
    assert events.Pong(b"there?") in answers
    texts = [json.loads(each.data) for each in answers if isinstance(each, events.TextMessage)]
    assert [each["type"] for each in texts] == ["pong", "pong"]


async def test_a_card_that_is_sent_with_a_close_is_played_and_its_seat_then_leaves(rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    leader = on_turn(players)
    other = players[leader.seat - 1]
    await rig.leave(leader)
    client = await RawClient().connect(rig, room)
    join = {"type": "join", "key": leader.key}
    play = {"type": "play", "turn": 1, "card": leader.turn["playable"][0]}
    messages = [events.TextMessage(json.dumps(each)) for each in (join, play)]
    client.send(*messages, events.CloseConnection(1000))
    await other.until(lambda: other.seen("played"))
    audience = (await rig.tables.registry.find(room["table"])).audience
    await eventually(lambda: audience.away_for[leader.seat] is not None)


async def test_messages_cannot_pile_up_behind_a_slow_commit(rig):
    room = await rig.room()
    client = await RawClient().connect(rig, room)
    await client.join(key=new_key(), invite=room["invites"][0]["invite"], name="North")
    held, append = [], rig.store.append
    rig.store.append = lambda *commit: held.append(commit)
    client.send(events.TextMessage('{"type": "say", "text": "Hello"}'))
    await eventually(lambda: held)
    client.send(*[PING] * limits.MESSAGES_AT_ONCE)
    assert json.loads((await client.next()).data)["code"] == "too_fast"
    assert (await client.next()).code == 1008
    append(*held[0])


async def test_an_open_socket_keeps_nothing_of_its_request(rig):
    room = await rig.room()
    await rig.http.connector.close()
    client = await RawClient().connect(rig, room)
    await client.join()

    def is_freed():
        gc.collect()
        return not any(
            type(each) is web.Request and room["table"] in each.path for each in gc.get_objects()
        )

    await eventually(is_freed)
    assert len(rig.tables.connections) == 1
