"""Clients that know only the protocol."""

import asyncio
import json
import random
import secrets
from contextlib import suppress

import aiohttp

TIMEOUT = 20
CHANCE = random.Random()
NAMES = ["North", "East", "South", "West", "Fifth", "Sixth", "Seventh", "Eighth"]


class Closed(Exception):
    """The server closed the socket."""


class Player:
    """One socket. Keeps every frame, and insists that events come in order with no gaps."""

    def __init__(self, socket, key=None, events=()):
        self.socket = socket
        self.key = key
        self.frames = []
        self.events = list(events)
        self.seat = self.turn = self.status = self.may = None

    async def send(self, kind, /, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def receive(self, seconds=TIMEOUT):
        message = await self.socket.receive(seconds)
        if message.type is not aiohttp.WSMsgType.TEXT:
            raise Closed(self.socket.close_code)
        frame = json.loads(message.data)
        self.frames.append(frame)
        if frame["type"] == "welcome":
            self.seat = frame["seat"]
        elif frame["type"] == "status":
            self.status = frame
        elif frame["type"] == "seats":
            self.may = frame["may"]
        elif frame["type"] == "events":
            for event in frame["events"]:
                assert event["n"] == len(self.events) + 1
                self.events.append(event)
            self.turn = frame["turn"]
        return frame

    async def until(self, done):
        while not done():
            frame = await self.receive()
            assert frame["type"] != "error", frame

    async def expect(self, *types):
        while (frame := await self.receive())["type"] not in types:
            assert frame["type"] != "error", frame
        return frame

    async def do(self, kind, /, **fields):
        """Send a message, and read all that it brings."""
        await self.send(kind, **fields)
        await self.catch_up()

    async def refused(self, kind, /, **fields):
        """Send a message, and return the code of the error that it gets."""
        await self.send(kind, **fields)
        await self.send("ping")
        error = await self.expect("error", "pong")
        assert error["type"] == "error", "the message was accepted"
        await self.expect("pong")
        return error["code"]

    async def catch_up(self):
        """Read everything that the server has sent so far."""
        await self.send("ping")
        await self.expect("pong")

    def seen(self, kind):
        return [event for event in self.events if event["type"] == kind]

    @property
    def my_turn(self):
        return bool(self.turn and "playable" in self.turn)

    async def play(self, choose=min):
        turn = self.turn
        await self.send("play", turn=turn["id"], card=choose(turn["playable"]))
        await self.until(lambda: self.turn != turn)

    async def play_until(self, done, choose=min):
        """Play every turn, and ask for every next hand."""
        asked = None
        while not done(self):
            ended = self.seen("hand_ended")
            if self.my_turn:
                await self.play(choose)
            elif not self.turn and ended and asked != ended[-1]["hand"]:
                asked = ended[-1]["hand"]
                await self.send("next", hand=asked)
            else:
                await self.expect("events")


def on_turn(players):
    return next(player for player in players if player.my_turn)


def match_over(player):
    return bool(player.seen("match_ended"))


def hands_over(count):
    return lambda player: len(player.seen("hand_ended")) >= count


async def all_play_until(players, done, choose=min):
    await asyncio.gather(*(player.play_until(done, choose) for player in players))


async def in_its_second_hand(site, **options):
    room = await site.room(forced="automatic", **options)
    players = await site.sit_all(room)
    await all_play_until(players, lambda player: len(player.seen("dealt")) == 2)
    return room, players


async def catch_up(players):
    for player in players:
        await player.catch_up()


def without_signature(log):
    """The events of a log as it is served or exported, which is always signed."""
    events = [json.loads(line) for line in log.splitlines()]
    del events[-1]["signature"], events[-1]["public_key"]
    return events


class Site:
    """A running server, from outside. `tables_url` is for a table service at its own address."""

    def __init__(self, http, url, tables_url=None):
        self.http = http
        self.url = url
        self.tables_url = tables_url or url

    def table_url(self, table):
        return f"{self.tables_url}/api/tables/{table['table']}"

    async def post(self, path, **body):
        async with self.http.post(f"{self.url}{path}", json=body) as response:
            assert response.status == 201, await response.text()
            return await response.json()

    async def room(self, seats=3, computers=0, pace=0, **body):
        levels = ["standard"] * computers if isinstance(computers, int) else computers
        return await self.post("/api/rooms", seats=seats, computers=levels, pace=pace, **body)

    async def computer_table(self, seats=4, pace=0, **body):
        return await self.post("/api/computer-tables", seats=seats, pace=pace, **body)

    async def summary(self, table):
        async with self.http.get(self.table_url(table)) as response:
            return await response.json()

    async def log(self, table):
        async with self.http.get(f"{self.table_url(table)}/log") as response:
            assert response.status == 200
            return without_signature(await response.read())

    async def connect(self, table, key=None, events=()):
        return Player(await self.http.ws_connect(f"{self.table_url(table)}/ws"), key, events)

    async def join(self, table, events=(), **join):
        player = await self.connect(table, join.get("key"), events)
        await player.send("join", **join)
        await player.expect("status")
        return player

    async def sit(self, table, seat, **join):
        own = {"key": new_key(), "name": NAMES[seat], "nonce": CHANCE.randbytes(8).hex()}
        if "invite" not in join:
            own["invite"] = table["invites"][seat]["invite"]
        return await self.join(table, **own | join)

    async def sit_all(self, table):
        players = [await self.sit(table, invite["seat"]) for invite in table["invites"]]
        await catch_up(players)
        return players

    async def rejoin(self, table, player):
        """Come back as the protocol says: with the key, and the last event seen."""
        return await self.join(table, player.events, key=player.key, after=len(player.events))

    async def rejoin_patiently(self, table, player):
        """The database may only just have come back."""
        async with asyncio.timeout(TIMEOUT):
            while True:
                with suppress(Closed, aiohttp.ClientError):
                    return await self.rejoin(table, player)
                await asyncio.sleep(0.1)


def new_key():
    return secrets.token_urlsafe(24)
