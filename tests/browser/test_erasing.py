"""The host erases someone while their table's pages are open."""

from playwright.async_api import expect

from popejoan.store import erasing
from tests.support.pages import PHONE, assert_usable, open_seat


async def test_open_pages_lose_the_name_and_the_chat_and_play_on(visit, rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    for player, text in zip(players, ["good evening", "something rude"], strict=False):
        await player.do("say", text=text)
    north, watcher = await open_seat(visit, room, players[0], PHONE), await visit(room["watch"])
    await expect(north.locator("#chat")).to_contain_text("something rude")
    await expect(north.locator("#chat")).to_contain_text("whoever runs this site")

    await erasing.erase(rig.store, room["table"], 1, rig.clock.now())
    await rig.skip(2000)
    for page in (north, watcher):
        await expect(page.locator("body")).to_contain_text("has erased the name")
        assert "East" not in await page.content()
    await expect(north.locator("#chat-lines p")).to_have_text(["North good evening"])
    await expect(north.locator("#hand button").first).to_be_visible()
    await assert_usable(north)
