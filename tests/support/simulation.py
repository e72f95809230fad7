"""The world of `test_simulation.py`. One `Random` decides all that happens in it."""

import asyncio
import json
from collections import Counter
from concurrent.futures import Executor, Future
from functools import partial
from random import Random
from types import SimpleNamespace

from aiohttp import WSMessage, WSMsgType
from msgspec.structs import replace

from popejoan import rules
from popejoan.bus.local import LocalBus
from popejoan.durations import SECOND
from popejoan.log import views
from popejoan.log.computers import computer
from popejoan.rules.shuffle import digest
from popejoan.runtime.errors import Unavailable
from popejoan.store import Store
from popejoan.store.opening import open_table
from popejoan_bots.worker import start_worker
from popejoan_table.service import TableService, TableSettings
from tests.support.clock import HandClock
from tests.support.players import NAMES
from tests.support.stores import append

TICK = 200
STORMY_TICKS = 600
MOST_TICKS = 20_000
ROOMS = 3


class Inline(Executor):
    def submit(self, work):
        future = Future()
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)
        return future


class Simulation:
    def __init__(self, seed, database):
        self.chance = Random(seed)
        self.faults = Counter()
        self.players = {}
        self.turns_on_the_bus = []
        self.stormy = True
        self.clock = HandClock()
        self.store = Store(database, lambda _: Inline())
        self.bus = UnreliableBus(self)
        self.processes = []
        self.tasks = []

    def strikes(self, fault, odds):
        struck = self.stormy and self.chance.random() < odds
        if struck:
            self.faults[fault] += 1
        return struck

    def later(self, work):
        def start():
            self.tasks.append(asyncio.ensure_future(work()))

        self.clock.call_at(self.clock.now() + self.chance.randrange(5 * SECOND), start)

    async def run(self):
        await start_worker(self.bus, {"standard": "standard"})
        self.processes = [await Process.start(self) for _ in range(2)]
        for number in range(ROOMS):
            await self._open_room(f"{number:024}")
        everyone = [player for players in self.players.values() for player in players]
        for tick in range(MOST_TICKS):
            self.stormy = tick < STORMY_TICKS
            if not self.stormy and all(player.finished for player in everyone):
                break
            await self._tick()
            for player in everyone:
                player.act()
        for process in self.processes:
            await process.service.drain()
        await asyncio.gather(*self.tasks, return_exceptions=True)

    async def logs(self):
        logs = {
            table: views.log_as_json_lines(await self.store.read(table)) for table in self.players
        }
        return {table: list(map(json.loads, log.splitlines())) for table, log in logs.items()}

    async def _tick(self):
        self.clock.skip(TICK)
        for index, process in enumerate(self.processes):
            jump = self.strikes("clock jump", 0.005) * self.chance.randrange(-5, 60) * SECOND
            process.clock.skip(TICK + jump)
            if self.strikes("crash", 0.005):
                process.dead = True
                self.tasks.append(asyncio.ensure_future(process.service.drain()))
                self.processes[index] = await Process.start(self)
        # Too few turns of the loop for all work to finish, so that it overlaps the next tick's.
        for _ in range(self.chance.randrange(5, 30)):
            await asyncio.sleep(0)

    async def _open_room(self, table):
        seats = self.chance.randint(3, 8)
        people = self.chance.randint(1, min(4, seats - 1))
        game = self.chance.choice(list(rules.GAMES))
        opened = rules.open_room(table, game, seats, self.chance.randbytes(32).hex())
        opened = replace(opened, pace=0, invites=tuple(digest(f"{seat}") for seat in range(people)))
        computers = [computer(seat, "standard") for seat in range(people, seats)]
        await open_table(self.store, opened, computers, self.clock.now())
        self.players[table] = [
            SimulatedPlayer(self, table, seat) for seat in (*range(people), None)
        ]


class Process:
    """A table service, and the store as it looks from there. A dead one reaches nothing."""

    @classmethod
    async def start(cls, world):
        self = cls()
        self.world, self.dead, self.clock = world, False, HandClock()
        self.clock.skip(world.clock.now() - self.clock.now())
        self.service = TableService(self, world.bus, self.clock, TableSettings(["standard"]))
        await self.service.start()
        return self

    def __getattr__(self, name):
        async def call(*arguments):
            world, store = self.world, self.world.store
            method = partial(append, store) if name == "appended" else getattr(store, name)
            if name == "appended" and world.strikes("commit lands late", 0.01):
                world.later(lambda: method(*arguments))
            elif not self.dead and not world.strikes("store fails", 0.02):
                result = await method(*arguments)
                if not self.dead and not world.strikes("store's reply lost", 0.02):
                    return result
            raise Unavailable("database", "simulated")

        return call

    def append(self, entries, then):
        appending = asyncio.ensure_future(self.appended(entries))
        appending.add_done_callback(lambda _: then(appending.exception()))


class UnreliableBus(LocalBus):
    def __init__(self, world):
        super().__init__()
        self._world = world

    async def publish(self, queue, body):
        world, deliver = self._world, super().publish
        world.turns_on_the_bus += json.loads(body).get("turns", [])
        if world.strikes("message repeated late", 0.1):
            world.later(lambda: deliver(queue, body))
        if world.strikes("move garbled", 0.05):
            await deliver(queue, body.replace(b'"card":"', b'"card":"8'))
        elif not world.strikes("message lost", 0.05):
            await deliver(queue, body)


class Socket:
    """Both ends of a connection. To the table service, it is a `Client`."""

    def __init__(self, process):
        self.process, self.socket, self.open = process, self, True
        self.to_server, self.to_player = asyncio.Queue(), []
        self.inbox = SimpleNamespace(shortcut=None)

    async def __aiter__(self):
        while frame := await self.to_server.get():
            yield frame

    def receive(self, message):
        frame, shortcut = WSMessage(WSMsgType.TEXT, json.dumps(message), None), self.inbox.shortcut
        if not (self.to_server.empty() and shortcut and shortcut(frame)):
            self.to_server.put_nowait(frame)

    def ping(self):
        pass

    def send(self, frame):
        if self.open and not self.process.dead:
            self.to_player.append(json.loads(frame))

    send_history = send

    async def close(self, code=None):
        self.hang_up()

    def hang_up(self):
        self.open = False
        self.to_server.put_nowait(None)


class SimulatedPlayer:
    def __init__(self, world, table, seat):
        self.seat = seat
        self.events, self.frames, self.commands = [], [], set()
        self._world, self._table, self._socket = world, table, None

    @property
    def finished(self):
        return any(event["type"] == "match_ended" for event in self.events[-3:])

    def act(self):
        world, socket = self._world, self._socket
        if socket and world.strikes("socket drops", 0.01):
            socket.to_player.clear()
            socket.hang_up()
        while socket and socket.to_player:
            self._hear(socket.to_player.pop(0))
        if not (socket and socket.open):
            self._connect()

    def _connect(self):
        world = self._world
        process = world.processes[world.strikes("sent to the other process", 0.3)]
        self._socket = Socket(process)
        world.tasks.append(
            asyncio.ensure_future(process.service.receive(self._socket, self._table))
        )
        join = {"type": "join", "after": len(self.events)}
        if self.seat is not None:
            join |= {"key": str(self.seat) * 22, "invite": str(self.seat), "name": NAMES[self.seat]}
        self._send(join)

    def _hear(self, frame):
        self.frames.append(frame)
        assert frame.get("code", "stale_turn") == "stale_turn", frame
        if frame["type"] != "events":
            return
        for event in frame["events"]:
            assert event["n"] == len(self.events) + 1
            self.events.append(event)
        turn = frame["turn"]
        if turn and "playable" in turn:
            # A second tab, or a second tap, may choose differently.
            for _ in range(1 + self._world.strikes("command repeated", 0.2)):
                card = self._world.chance.choice(turn["playable"])
                self.commands.add((turn["id"], card))
                self._send({"type": "play", "turn": turn["id"], "card": card})
        elif not turn and self.seat is not None:
            hands = sum(event["type"] == "hand_ended" for event in self.events)
            self._send({"type": "next", "hand": hands})

    def _send(self, message):
        self._socket.receive(message)
