"""A WebSocket to a real aiohttp server, over memory instead of a network."""

import asyncio
import json

from wsproto import ConnectionType, WSConnection, events


class MemorySocket(asyncio.Transport):
    """To the server this is a transport. The client's side is `send`, `received` and `hang_up`."""

    def __init__(self, protocol, path, is_reachable=lambda: True):
        super().__init__({"peername": ("127.0.0.1", 1), "sockname": ("127.0.0.1", 2)})
        self.received = []
        self.open = True
        self._protocol, self._is_reachable = protocol, is_reachable
        self._client = WSConnection(ConnectionType.CLIENT)
        self._accepted, self._unsent = False, []
        protocol.connection_made(self)
        self._transmit(events.Request(host="localhost", target=path))

    def send(self, message):
        if self._accepted:
            self._transmit(events.TextMessage(json.dumps(message)))
        else:
            self._unsent.append(message)

    def hang_up(self):
        if self.open:
            self.open = False
            asyncio.get_running_loop().call_soon(self._protocol.connection_lost, None)

    def _transmit(self, event):
        def deliver(data):
            if self.open:
                self._protocol.get_buffer(-1)[: len(data)] = data
                self._protocol.buffer_updated(len(data))

        if self.open:
            asyncio.get_running_loop().call_soon(deliver, self._client.send(event))

    def write(self, data):
        if not (self.open and self._is_reachable()):
            return self.hang_up()
        self._client.receive_data(bytes(data))
        for event in self._client.events():
            match event:
                case events.AcceptConnection():
                    self._accepted = True
                    for message in self._unsent:
                        self.send(message)
                case events.TextMessage(data=text):
                    self.received.append(json.loads(text))
                case events.RejectConnection() | events.CloseConnection():
                    return self.hang_up()
        return None

    def get_protocol(self):
        return self._protocol

    def is_closing(self):
        return not self.open

    def get_write_buffer_size(self):
        return 0

    close = abort = write_eof = hang_up
