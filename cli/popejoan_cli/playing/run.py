"""From the command's arguments to a bot at play."""

from pathlib import Path

import aiohttp

from popejoan.client import Link
from popejoan.log.text import clean_name
from popejoan.refusals import Refusal
from popejoan_bots.loading import short_name
from popejoan_cli.playing.bot import Bot
from popejoan_cli.playing.club import Member
from popejoan_cli.playing.saved import names_seated, saved_for


async def run(link: Link, strategy: str, name: str | None, keys: Path, *, follow: bool) -> None:
    named, name = (
        name is not None,
        _default_name(strategy) if name is None else clean_name(name, ()),
    )
    with saved_for(keys, link, name) as saved:
        async with aiohttp.ClientSession() as http:
            bot = Bot(http, saved, strategy, name, named=named)
            if link.is_club:
                return await Member(bot, link).attend(follow=follow)
            try:
                await bot.play_room(link, follow=follow)
            except Refusal as refusal:
                if all(ticket.seat is None for ticket in saved.tickets.values()) and saved.is_new:
                    saved.forget()
                if refusal.code == "invite_used" and (others := names_seated(keys, link) - {name}):
                    advice = (
                        f"To go back to the seat that it gave here, add --name {min(others)!r}."
                    )
                    raise Refusal(refusal.reason, f"{refusal} {advice}") from None
                raise


def _default_name(strategy: str) -> str:
    try:
        return clean_name(short_name(strategy), ())
    except Refusal:
        return "Robot"
