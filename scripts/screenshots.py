"""Takes the manual's pictures of a room, a review and a club, from real matches.

With `popejoan serve --public-url https://cards.example.org` running:
python -m scripts.screenshots http://127.0.0.1:8000
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
from PIL import Image
from playwright.async_api import Page, async_playwright

from tests.support.club_pages import TELEVISION
from tests.support.clubs import Club
from tests.support.pages import TALL_PHONE, BrowserContexts, make_room, open_seat
from tests.support.players import Site, all_play_until, catch_up, match_over, on_turn
from tests.support.system import chromium

Visit = Callable[..., Awaitable[Page]]
DOCS = Path(__file__).parents[1] / "docs"
MEMBERS = ["North", "East", "South", "West", "Spades", "Hearts", "Diamonds", "Clubs"]


async def save(page: Page, name: str, width: int) -> None:
    picture = Image.open(BytesIO(await page.screenshot(animations="disabled")))
    picture.thumbnail((width, picture.height))
    picture.save(DOCS / f"{name}.webp", quality=75, method=6)


async def invitation(visit: Visit) -> None:
    page = await make_room(await visit("/", TALL_PHONE, device_scale_factor=2), seats=4)
    await page.wait_for_load_state("networkidle")
    await save(page, "invitation", 520)


async def phone_and_review(visit: Visit, site: Site) -> None:
    room = await site.room(seats=4, hands=8, forced="automatic", title="Sunday")
    players = await site.sit_all(room)
    for _ in range(3):
        await on_turn(players).play()
        await catch_up(players)
    page = await open_seat(visit, room, on_turn(players), TALL_PHONE, device_scale_factor=2)
    await page.locator("#hand [data-playable]").first.wait_for()
    await save(page, "phone", 520)

    await all_play_until(players, match_over)
    await page.goto(f"{site.url}/review/{room['table']}")
    await page.get_by_role("link", name="Try it again").first.wait_for()
    await page.get_by_text("The expert is looking").wait_for(state="hidden")
    await save(page, "review", 520)


async def television(visit: Visit, site: Site) -> None:
    founded = await site.post("/api/clubs", title="Tuesday club", seats=4, forced="automatic")
    club = Club(site, founded)
    for name in MEMBERS:
        await club.join(name)
    for number in (1, 2):
        await club.play(*await club.start_round(round=number))
    for table in await club.start_round(round=3):
        await all_play_until(await club.sit_all(table), lambda seat: seat.seen("hand_ended"))
    link = urlsplit(founded["television_link"])._replace(scheme="", netloc="").geturl()
    page = await visit(link, TELEVISION)
    await page.get_by_text("Hand 2 of 4").nth(1).wait_for()
    await page.locator("img").first.wait_for()
    await save(page, "club", 1280)


async def main(url: str) -> None:
    async with aiohttp.ClientSession() as http, async_playwright() as playwright:
        site = Site(http, url)
        browser = await playwright.chromium.launch(executable_path=chromium())
        visit = BrowserContexts(browser, site).visit
        await invitation(visit)
        await phone_and_review(visit, site)
        await television(visit, site)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
