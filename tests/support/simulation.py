"""The world of `test_simulation.py`. One `Random` decides all that happens in it."""

import asyncio
import json
from collections import Counter
from concurrent.futures import Executor, Future
from functools import partial
from random import Random

from msgspec.structs import replace

from popejoan import rules
from popejoan.bus.local import LocalBus
from popejoan.digest import digest
from popejoan.durations import SECOND
from popejoan.http.app import application
from popejoan.http.client_address import ClientAddress
from popejoan.http.quota import Quotas
from popejoan.http.server import Server
from popejoan.log import views
from popejoan.log.computers import computer
from popejoan.log.events import at_a_table
from popejoan.runtime.errors import Unavailable
from popejoan.store import Store
from popejoan.store.opening import first_entries
from popejoan_bots.worker import start_worker
from popejoan_table.service import TableService, TableSettings
from tests.support.clock import ManualClock
from tests.support.memory_socket import MemorySocket
from tests.support.players import NAMES
from tests.support.stores import append

TICK = 200
FAULTY_TICKS = 600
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
        self.injecting = True
        self.clock = ManualClock()
        self.store = Store(database, lambda _: Inline())
        self.bus = UnreliableBus(self)
        self.processes = []
        self.tasks = []

    def inject(self, fault, odds):
        injected = self.injecting and self.chance.random() < odds
        if injected:
            self.faults[fault] += 1
        return injected

    def later(self, work):
        def start():
            self.tasks.append(asyncio.ensure_future(work()))

        self.clock.call_later(self.chance.randrange(5 * SECOND), start)

    async def run(self):
        await start_worker(self.bus, {"standard": "standard"})
        self.processes = [await Process.start(self) for _ in range(2)]
        for number in range(ROOMS):
            await self._open_room(f"{number:024}")
        everyone = [player for players in self.players.values() for player in players]
        for tick in range(MOST_TICKS):
            self.injecting = tick < FAULTY_TICKS
            if not self.injecting and all(player.finished for player in everyone):
                break
            await self._tick()
            for player in everyone:
                player.act()
        for process in self.processes:
            await process.server.stop()
        await asyncio.gather(*self.tasks, return_exceptions=True)

    async def logs(self):
        logs = {
            table: views.log_as_json_lines(await self.store.read(table)) for table in self.players
        }
        return {table: list(map(json.loads, log.splitlines())) for table, log in logs.items()}

    async def _tick(self):
        self.clock.skip(TICK)
        for index, process in enumerate(self.processes):
            jump = self.inject("clock jump", 0.005) * self.chance.randrange(-5, 60) * SECOND
            process.clock.skip(TICK + jump)
            if self.inject("crash", 0.005):
                process.dead = True
                self.tasks.append(asyncio.ensure_future(process.server.stop()))
                self.processes[index] = await Process.start(self)
        # Too few turns of the loop for all work to finish, so that it overlaps the next tick's.
        for _ in range(self.chance.randrange(5, 30)):
            await asyncio.sleep(0)

    async def _open_room(self, table):
        seats = self.chance.randint(3, 8)
        people = self.chance.randint(1, min(4, seats - 1))
        game = self.chance.choice(list(rules.GAMES))
        opened = at_a_table(rules.open_room(table, game, seats, self.chance.randbytes(32).hex()))
        opened = replace(opened, pace=0, invites=tuple(digest(f"{seat}") for seat in range(people)))
        computers = [computer(seat, "standard") for seat in range(people, seats)]
        await self.store.commit(first_entries(opened, computers, self.clock.now()))
        self.players[table] = [
            SimulatedPlayer(self, table, seat) for seat in (*range(people), None)
        ]


class Process:
    """A table service, and the store as it looks from there. A dead one reaches nothing."""

    @classmethod
    async def start(cls, world):
        self = cls()
        self.world, self.dead, self.clock = world, False, ManualClock()
        self.clock.skip(world.clock.now() - self.clock.now())
        app = application(Quotas(0, ClientAddress()))
        TableService(self, world.bus, self.clock, TableSettings(["standard"])).mount(app)
        self.server = Server(app)
        await self.server.start()
        return self

    def __getattr__(self, name):
        async def call(*arguments):
            world, store = self.world, self.world.store
            method = partial(append, store) if name == "appended" else getattr(store, name)
            if name == "appended" and world.inject("commit lands late", 0.01):
                world.later(lambda: method(*arguments))
            elif not self.dead and not world.inject("store fails", 0.02):
                result = await method(*arguments)
                if not self.dead and not world.inject("store's reply lost", 0.02):
                    return result
            raise Unavailable("database", "simulated")

        return call

    def in_next_round(self, decide):
        self.world.store.in_next_round(decide)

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
        if world.inject("message repeated late", 0.1):
            world.later(lambda: deliver(queue, body))
        if world.inject("move garbled", 0.05):
            await deliver(queue, body.replace(b'"card":"', b'"card":"8'))
        elif not world.inject("message lost", 0.05):
            await deliver(queue, body)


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
        if socket and world.inject("socket drops", 0.01):
            socket.received.clear()
            socket.hang_up()
        while socket and socket.received:
            self._hear(socket.received.pop(0))
        if not (socket and socket.open):
            self._connect()

    def _connect(self):
        world = self._world
        process = world.processes[world.inject("sent to the other process", 0.3)]
        path = f"/api/tables/{self._table}/ws"
        self._socket = MemorySocket(process.server.protocol(), path, lambda: not process.dead)
        join = {"type": "join", "after": len(self.events)}
        if self.seat is not None:
            join |= {"key": str(self.seat) * 22, "invite": str(self.seat), "name": NAMES[self.seat]}
        self._socket.send(join)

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
            for _ in range(1 + self._world.inject("command repeated", 0.2)):
                card = self._world.chance.choice(turn["playable"])
                self.commands.add((turn["id"], card))
                self._socket.send({"type": "play", "turn": turn["id"], "card": card})
        elif not turn and self.seat is not None:
            hands = sum(event["type"] == "hand_ended" for event in self.events)
            self._socket.send({"type": "next", "hand": hands})
