"""A bot as a member of a club: it goes to the table that each round gives it."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from popejoan.client import Link, Ticket, Unreachable, request
from popejoan.refusals import Refusal
from popejoan_cli.playing.bot import Bot
from popejoan_cli.terminal import say

_POLL_SECONDS = 1
_SECONDS_TO_LEAVE = 3


class Member:
    def __init__(self, bot: Bot, link: Link) -> None:
        if not (link.invite or link.key):
            raise Refusal(
                "bad_link", "This link only shows the club. One to join has #invite= in it."
            )
        self._bot = bot
        self._link = link
        self._key = link.key or bot.saved.club_key

    async def attend(self, *, follow: bool) -> None:
        """Play one round, or with `follow`, each until the organiser sends it away."""
        me = await (self._join() if self._bot.saved.is_new else self._bot.patiently(self._join))
        presence = partial(self._post, f"members/{me['member']}/presence")
        await self._bot.patiently(partial(presence, here=True))
        say(f"{me['name']} is at {me['title']}, and waits for a round.")
        try:
            await self._play_rounds(follow=follow)
        finally:
            with suppress(Refusal, Unreachable, TimeoutError):  # Or rounds would wait for it.
                await asyncio.wait_for(presence(here=False), _SECONDS_TO_LEAVE)

    async def _join(self) -> dict[str, Any]:
        self._bot.saved.write()
        try:
            me = await self._post("me")
            if me["member"] is not None:
                return me
        except Refusal as refusal:
            if refusal.code != "bad_key" or not self._link.invite:
                raise
        enrol = partial(self._post, "members", invite=self._link.invite, bot=True)
        return await self._bot.under_a_free_name(lambda name: enrol(name=name))

    async def _play_rounds(self, *, follow: bool) -> None:
        """It keeps asking while it plays, since a new round leaves an unfinished table behind."""
        playing: asyncio.Task[None] | None = None
        visited: set[str] = set()
        try:
            while True:
                me = await self._bot.patiently(partial(self._post, "me"))
                if (seat := me["seat"]) and seat["table"] not in visited:
                    visited.add(seat["table"])
                    await _cancel(playing)
                    round_ = seat.get("round_of_evening", seat["round"])  # 0.2.0 lacks it.
                    say(f"Round {round_}, table {seat['number']}.")
                    playing = asyncio.create_task(self._play(seat["table"], me["name"]))
                elif not seat and not me["here"]:
                    return say("The evening is over, or the organiser has marked us away.")
                if playing is None:
                    await asyncio.sleep(_POLL_SECONDS)
                elif (await asyncio.wait([playing], timeout=_POLL_SECONDS))[0]:
                    ended, playing = playing, None
                    if not follow:
                        return ended.result()
                    try:
                        ended.result()
                    except Refusal as refusal:  # One table's refusal is not the club's.
                        say(refusal.message, err=True)
        finally:
            await _cancel(playing)

    async def _play(self, table: str, name: str) -> None:
        link = Link(self._link.site, table)
        await self._bot.get_ticket(link, after=Ticket(key=self._key, name=name))
        await self._bot.play_on(link, follow=False)

    async def _post(self, path: str, **body: object) -> dict[str, Any]:
        return await request(self._bot.http, f"{self._link.api}/{path}", key=self._key, **body)


async def _cancel(task: asyncio.Task[None] | None) -> None:
    if task:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
