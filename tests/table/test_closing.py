"""RFC 6455 allows no frame after a Close frame, whichever side starts the closing."""

import asyncio
import json

import pytest
from wsproto import ConnectionType, WSConnection, events
from yarl import URL

from tests.support.players import new_key

CLOSE = 0x88


async def bytes_to_a_watcher(rig, room, then):
    """Everything that a watcher which never answers a Close is sent after joining."""
    reader, writer = await asyncio.open_connection("127.0.0.1", URL(rig.url).port)
    client = WSConnection(ConnectionType.CLIENT)
    writer.write(client.send(events.Request("localhost", f"/api/tables/{room['table']}/ws")))
    client.receive_data(await reader.readuntil(b"\r\n\r\n"))
    writer.write(client.send(events.TextMessage(json.dumps({"type": "join"}))))
    await reader.readuntil(b'"waiting_for_computer":false}')
    await then(lambda text: writer.write(client.send(events.TextMessage(text))), reader)
    rest = await reader.read()
    writer.close()
    return rest


@pytest.mark.parametrize("cause", ["shutdown", "frame too large"])
async def test_nothing_follows_a_close_frame(rig, cause):
    room = await rig.room()
    players = [await rig.sit(room, seat, key=new_key()) for seat in (0, 1)]

    async def close_while_others_leave(send, reader):
        if cause == "shutdown":
            stopping = asyncio.create_task(rig.stop())
        else:
            send(" " * 5000)
        assert (await reader.readexactly(4))[0] == CLOSE
        for player in players:
            await player.socket.close()
        if cause == "shutdown":
            await stopping

    assert await bytes_to_a_watcher(rig, room, close_while_others_leave) == b""
