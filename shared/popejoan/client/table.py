"""One table, from one seat or from the side. It joins again whenever its socket closes."""

import asyncio
import random
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from typing import TypeAlias

import aiohttp
import orjson

from popejoan.client.requests import Unreachable, request
from popejoan.client.ticket import Ticket
from popejoan.links import Link
from popejoan.log.seat_view import SeatView, latest_hand, see
from popejoan.protocol.frames import Frame
from popejoan.protocol.tables import SeenEvent, TurnJson
from popejoan.refusals import Refusal
from popejoan.rules import Card, Cards, game_named
from popejoan.rules.opening import FIXED_HANDS
from popejoan.rules.shuffle import secret_chain

Event: TypeAlias = SeenEvent
"""As /api/asyncapi.json describes it."""

_TEXT = aiohttp.WSMsgType.TEXT
_CONNECT_SECONDS = 10
_HEARTBEAT_SECONDS = 8
"""A server that is silent for this long is pinged, and has half as long again to answer."""
_CLOSING = aiohttp.ClientWSTimeout(ws_close=0.1)
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 2

_OVERTAKEN = frozenset({"stale_turn", "not_your_turn", "expired"})
"""The table moved on while a message was on its way, and its events say how."""
_TRY_LATER = frozenset({"too_fast", "too_many_requests"})


class TableClient:
    def __init__(
        self,
        http: aiohttp.ClientSession,
        link: Link,
        ticket: Ticket | None = None,
        on_trouble: Callable[[Exception], None] = lambda _: None,
    ) -> None:
        """With no ticket, it watches. `on_trouble` is told why, each time it must join again."""
        self.link = link
        self.ticket = ticket
        self.events: list[Event] = []
        """All so far. They start again from the first if a restore has changed the log."""
        self.turn: int | None = None
        """The id of the turn being played, whoever's it is."""
        self.playable: Cards = ()
        """Empty unless the turn is this seat's, and has not been answered."""
        self.is_over = False
        self.next_table: str | None = None
        """A rematch, or the room that carries this one on after a restore."""
        self.secret = ticket.secret if ticket else None
        """The last that was published here. Each join sends it, in case the store has gone back."""
        self._http = http
        self._on_trouble = on_trouble
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._welcomed = False
        self._has_expired = False
        self._unknown_invites = 0
        # The turn answered and the hand asked past, on this socket. Another must repeat them.
        self._answered: int | None = None
        self._asked_after: int | None = None
        self._hand_ended: int | None = None
        self._stood_in = False

    async def updates(self, *, until_rematch: bool = False) -> AsyncGenerator[list[Event], None]:
        """The new events of each frame, to the end of the match. Raises `Refusal` if it cannot go
        on. It asks for each next hand, and takes the seat back from a stand-in.
        """
        pause = _FIRST_PAUSE
        while True:
            trouble: Exception = Unreachable("it closed the connection")
            try:
                async with await self._connect() as self._socket:
                    await self._join()
                    while (message := await self._socket.receive()).type is _TEXT:
                        frame: Frame = orjson.loads(message.data)
                        if frame["type"] != "events":
                            await self._on_other_frame(frame)
                            continue
                        self._on_events(frame["events"], frame["turn"])
                        if self._hand_ended or self._stood_in:
                            await self._keep_the_game_going()
                        yield frame["events"]
                        awaits_rematch = until_rematch and not self._has_expired
                        if self.next_table or (self.is_over and not awaits_rematch):
                            return
                        pause = _FIRST_PAUSE
            except (aiohttp.ClientError, OSError) as error:
                trouble = Unreachable.from_error(error)
            except Unreachable as error:
                trouble = error
            if self.next_table:
                return
            self._on_trouble(trouble)
            await asyncio.sleep(pause * random.uniform(0.5, 1))  # So that a crowd spreads out.
            pause = min(2 * pause, _LONGEST_PAUSE)

    @property
    def view(self) -> SeatView:
        """What a strategy is given, during a hand in which this seat has cards."""
        assert self.ticket
        assert self.ticket.seat is not None
        game = game_named(self.events[0]["game"])
        return see(game, self.ticket.seat, self.playable, latest_hand(self.events))

    async def play(self, card: Card) -> None:
        """If this is lost, the turn is shown again after the next join."""
        self._answered, self.playable = self.turn, ()
        await self.send("play", turn=self.turn, card=card)

    async def send(self, kind: str, /, **fields: object) -> None:
        """Any message of the protocol. It is dropped if the socket has closed."""
        if self._socket is not None:
            with suppress(aiohttp.ClientError, OSError):
                message = orjson.dumps({"type": kind, **fields})
                await self._socket.send_frame(message, _TEXT)

    async def reconnect(self) -> None:
        if self._socket is not None:
            await self._socket.close()

    async def _connect(self) -> aiohttp.ClientWebSocketResponse:
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                return await self._http.ws_connect(
                    f"{self.link.api}/ws", heartbeat=_HEARTBEAT_SECONDS, timeout=_CLOSING
                )
        except aiohttp.WSServerHandshakeError as error:
            if error.status in range(400, 429):
                await request(self._http, self.link.api)  # A handshake's refusal has no message.
                raise Refusal("bad_link", f"The server refused a socket: {error.status}.") from None
            raise

    async def _join(self) -> None:
        self._welcomed, self._answered, self._asked_after = False, None, None
        join: dict[str, object] = {}
        if ticket := self.ticket:
            join = {"key": ticket.key, "bot": ticket.bot}
            # Not once seated: if the seat were lost, a group's invite would take another.
            if ticket.seat is None and ticket.invites:
                invite = ticket.invites[self._unknown_invites]
                join |= {"invite": invite, "name": ticket.name, "nonce": ticket.nonce}
        if self.events:
            join |= {"after": len(self.events), "after_at": self.events[-1]["at"]}
        if self.secret:
            join["secret"] = self.secret
        await self.send("join", **join)

    async def _on_other_frame(self, frame: Frame) -> None:
        if frame["type"] == "welcome":
            self._welcomed = True
            if self.ticket:
                self.ticket.seat = frame["seat"]
        elif frame["type"] == "error":
            code = frame["code"]  # An older server sends no reason.
            refusal = Refusal(frame.get("reason", code), frame["message"], code=code)
            if not self._welcomed:
                await self._on_join_refused(refusal)
            elif refusal.code not in _OVERTAKEN and refusal.code != "too_fast":
                raise refusal

    async def _on_join_refused(self, refusal: Refusal) -> None:
        if refusal.code in _TRY_LATER:
            raise Unreachable(refusal.message)
        invites = self.ticket.invites if self.ticket else ()
        if refusal.code == "bad_after":
            self._on_trouble(refusal)
            self.events.clear()
            self.is_over, self._hand_ended, self._stood_in = False, None, False
        elif refusal.code == "bad_invite" and self._unknown_invites + 1 < len(invites):
            self._unknown_invites += 1
        else:
            # A restored room does not know those who sat down after its backup was taken.
            if refusal.code in ("bad_key", "expired"):
                self.next_table = (await request(self._http, self.link.api)).get("carried_on")
            if not self.next_table:
                raise refusal
            await self.reconnect()
            return
        await self._join()

    def _on_events(self, events: list[Event], turn: TurnJson | None) -> None:
        seat = self.ticket.seat if self.ticket else None
        for event in events:
            if event["n"] != len(self.events) + 1:
                raise Refusal("bad_server", "The server has sent events out of order.")
            self.events.append(event)
            match event["type"]:
                case "played" | "stopped" | "claimed":
                    pass
                case "hand_ended":
                    self._hand_ended = event["hand"]
                    self._keep_secret(event.get("secret"))
                case "dressed":
                    self._hand_ended = None
                case "stood_in" | "took_back" | "reseated" | "reclaimed" if event["seat"] == seat:
                    self._stood_in, self._answered = event["type"] == "stood_in", None
                case "match_ended" | "expired":
                    self.is_over, self._has_expired = True, event["type"] == "expired"
                case "rematched" | "carried_on":
                    self.next_table = event.get("table")
        self.turn, self.playable = turn["id"] if turn else None, ()
        if turn and "playable" in turn and self.turn != self._answered and not self._stood_in:
            self.playable = tuple(turn["playable"])

    def _keep_secret(self, secret: str | None) -> None:
        # A log that has gone back shows earlier secrets, which must not replace a later one.
        if not self.secret or secret not in secret_chain(self.secret, FIXED_HANDS[-1]):
            self.secret = secret
            if self.ticket:
                self.ticket.secret = secret

    async def _keep_the_game_going(self) -> None:
        if not self.ticket or self.is_over:
            return
        if self._stood_in:
            await self.send("take_back")
        if self._hand_ended and self._asked_after != self._hand_ended:
            self._asked_after = self._hand_ended
            await self.send("next", hand=self._hand_ended)
