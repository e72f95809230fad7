"""A bot at a table, and at the tables that follow it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from functools import partial
from typing import TypeVar

import aiohttp

from popejoan.client import Link, TableClient, Ticket, Unreachable, check_deal, ticket_for
from popejoan.log.computers import STANDARD
from popejoan.refusals import Refusal
from popejoan.rules import Card
from popejoan_bots.thinker import Thinker
from popejoan_bots.thinking import think, turn_for
from popejoan_cli.playing import commentary
from popejoan_cli.playing.saved import Saved
from popejoan_cli.terminal import pluralise, say

T = TypeVar("T")

_RETRY_SECONDS = 1
_NAMESAKES = 20


class Bot:
    def __init__(
        self, http: aiohttp.ClientSession, saved: Saved, thinker: Thinker, name: str, *, named: bool
    ) -> None:
        """Unless its owner has `named` it, it adds a number to a name that is taken."""
        self.http = http
        self.saved = saved
        self._name = name
        self._named = named
        self._thinker = thinker
        self._outage = commentary.Outage()
        self._failures = 0

    async def under_a_free_name(self, sit: Callable[[str], Awaitable[T]], first: str = "") -> T:
        first = first or self._name
        numbered = [] if self._named else [f"{self._name} {n}" for n in range(2, _NAMESAKES)]
        *names, last = dict.fromkeys([first, self._name, *numbered])
        for name in names:
            try:
                return await sit(name)
            except Refusal as refusal:
                if refusal.code != "bad_name":
                    raise
        return await sit(last)

    async def play_room(self, link: Link, *, follow: bool) -> None:
        if not self.saved.tickets:
            # There is no retry here, since a link that has never worked is probably mistyped.
            self._keep(link, await ticket_for(self.http, link, self._name))
        while True:
            latest = link._replace(id=[*self.saved.tickets][-1])
            try:
                return await self.play_on(latest, follow=follow)
            except Refusal as refusal:
                if refusal.code != "unknown_table" or len(self.saved.tickets) == 1:
                    raise
                # The store may have gone back to before that table, and the last one can prove it.
                self.saved.tickets.popitem()

    async def play_on(self, link: Link, *, follow: bool) -> None:
        """Play with a kept ticket, and go on to any restored table, and any rematch if asked."""
        while True:
            ticket = self.saved.tickets[link.id]
            play = partial(self._play, link, follow=follow)
            table = await self.under_a_free_name(play, ticket.name)
            finished = any(event["type"] == "match_ended" for event in table.events)
            if not finished and not table.next_table:
                raise Refusal("expired", "The room has expired: nobody played for too long.")
            if not table.next_table or (finished and not follow):
                return
            say("On to the rematch." if finished else "The server was restored. Sitting again.")
            link = link._replace(id=table.next_table)
            await self.get_ticket(link, after=ticket)

    async def get_ticket(self, link: Link, after: Ticket) -> None:
        if link.id not in self.saved.tickets:
            ask = partial(ticket_for, self.http, link, after.name, after=after)
            self._keep(link, await self.patiently(ask))

    async def patiently(self, ask: Callable[[], Awaitable[T]]) -> T:
        while True:
            try:
                answer = await ask()
            except Unreachable as error:
                self._outage.begin(error)
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self._outage.end()
                return answer

    def _keep(self, link: Link, ticket: Ticket) -> None:
        self.saved.tickets[link.id] = ticket
        self.saved.write()

    async def _play(self, link: Link, name: str, *, follow: bool) -> TableClient:
        ticket, greeted = self.saved.tickets[link.id], False
        ticket.name = name
        table = TableClient(self.http, link, ticket, self._outage.begin)
        async with aclosing(table.updates(until_rematch=follow)) as updates:
            async for events in updates:
                self._outage.end()
                if not greeted:
                    self.saved.write()
                    commentary.say_seated(table.events, ticket)
                    greeted = True
                elif any(event["type"] == "hand_ended" for event in events):
                    self.saved.write()  # The ticket now has that hand's secret.
                for event in events:
                    if event["type"] == "hand_ended":
                        check_deal(table.events[: event["n"]], ticket)
                        commentary.say_hand(table.events[: event["n"]])
                    elif event["type"] == "match_ended":
                        commentary.say_winners(table.events[: event["n"]])
                        self._report_failed_leads()
                if table.playable:
                    await table.play(await self._choose(table))
        return table

    async def _choose(self, table: TableClient) -> Card:
        """A turn that the strategy fails goes to `standard`, as a computer's would."""
        view = table.view
        assert table.turn
        turn = turn_for(view, table.turn)
        answer = self._thinker.at_once(turn) or await self._thinker.in_a_process(turn)
        if answer.move.card:
            return answer.move.card
        self._failures += 1
        if answer.trouble:
            choice = " ".join(view.playable)
            say(f"The strategy failed to choose from {choice}: {answer.in_full}.", err=True)
        return think(STANDARD, turn).move.card or view.playable[0]

    def _report_failed_leads(self) -> None:
        if self._failures:
            say(f"{STANDARD} made {pluralise(self._failures, 'lead')} for the strategy.", err=True)
        self._failures = 0
