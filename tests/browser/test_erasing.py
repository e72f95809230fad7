"""The host erases someone while their table's pages are open."""

from playwright.async_api import expect

from popejoan.log.events import Erased, TitleErased
from popejoan.store import erasures
from tests.support.pages import PHONE, assert_usable, open_seat


async def test_open_pages_lose_the_name_and_the_chat_and_play_on(visit, rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    for player, text in zip(players, ["good evening", "something rude"], strict=False):
        await player.do("say", text=text)
    north, watcher = await open_seat(visit, room, players[0], PHONE), await visit(room["watch"])
    await expect(north.locator("#chat")).to_contain_text("something rude")
    await expect(north.locator("#chat")).to_contain_text("whoever runs this site")

    await erasures.erase(rig.store, room["table"], Erased(1, "Anonymous 2"), rig.clock.now())
    await rig.skip(2000)
    for page in (north, watcher):
        await expect(page.locator("body")).to_contain_text("has erased the name")
        assert "East" not in await page.content()
    await expect(north.locator("#chat-lines p")).to_have_text(["North good evening"])
    await expect(north.locator("#hand button").first).to_be_visible()
    await assert_usable(north)


async def test_open_pages_lose_the_title(visit, rig):
    room = await rig.room(title="Zebedee’s party")
    [player, *_] = await rig.sit_all(room)
    page = await open_seat(visit, room, player, PHONE)
    await expect(page.locator("#room-name")).to_have_text("Zebedee’s party")
    await erasures.erase(rig.store, room["table"], TitleErased(), rig.clock.now())
    await rig.skip(2000)
    await expect(page.locator("body")).to_contain_text("has erased the room’s title")
    assert "Zebedee" not in await page.content()
    await page.goto(rig.url)
    await expect(page.locator("#room-list")).to_contain_text("East")
