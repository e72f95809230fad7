"""A room in which everyone deals equally."""

from playwright.async_api import expect

from tests.support.pages import SMALLEST_PHONE, button, sit, table_id

FINISH = "The most counters after 6 hands wins."


async def test_everyone_deals_twice_and_no_screen_speaks_of_ten_hands(visit, rig):
    page = await visit("/", SMALLEST_PHONE)
    await page.get_by_label("Length").select_option(label="Everyone deals twice")
    await expect(page.locator("#length-note")).to_contain_text("8 hands")
    await page.get_by_label("Seats").select_option("3")
    await page.get_by_label("computers").select_option("1")
    await expect(page.locator("#length-note")).to_contain_text("6 hands")
    await button(page, "Make a room").click()
    await expect(page.locator("#join-finish")).to_have_text(FINISH)
    await sit(page, "North")
    assert (await rig.summary({"table": table_id(page)}))["hands"] == 6
    await expect(page.locator("#waiting-room-text")).to_contain_text(FINISH)
    await button(page, "Computer takes Seat 2").click()
    await expect(page.locator("#hand-number b")).to_have_text("Hand 1 of 6")
    await button(page, "Scores").click()
    await expect(page.locator("#scores-sheet")).to_contain_text(FINISH)
