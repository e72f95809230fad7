import pytest
from playwright.async_api import expect

from tests.support.pages import PHONE, assert_usable, button, shared_link, sit
from tests.support.rig import running_rig

PASSWORD = "nine of diamonds"


@pytest.fixture
async def rig(no_errors_logged, sqlite, clock):
    async with running_rig(sqlite, clock, password=PASSWORD) as rig:
        yield rig


async def give(page, password):
    await page.get_by_role("textbox", name="Password").fill(password)
    await button(page, "Continue").click()


async def test_a_browser_is_asked_once_and_a_guest_is_never_asked(visit):
    host = await visit("/", PHONE)
    await button(host, "Make a room").click()
    await button(host, "Cancel").click()
    await expect(host.locator("#make-error")).to_contain_text("asks for its password")
    await button(host, "Make a room").click()
    await give(host, "eight of diamonds")
    await expect(host.locator("#password-error")).to_have_text("That is not the password.")
    await assert_usable(host)
    await give(host, PASSWORD)
    await sit(host, "North")
    await sit(await visit(await shared_link(host, "QR code: Link for the group")), "East")

    await host.goto(host.url.partition("/t/")[0] + "/t/new")
    await expect(host.locator("#hand button").first).to_be_visible()
    assert PASSWORD not in await host.evaluate("JSON.stringify(localStorage)")


async def test_a_computer_table_and_a_club_ask_too(visit):
    player = await visit("/t/new")
    await give(player, PASSWORD)
    await expect(player.locator("#hand button").first).to_be_visible()

    organiser = await visit("/c/new", PHONE)
    await organiser.get_by_label("The club’s name").fill("Thursdays")
    await button(organiser, "Start the club").click()
    await give(organiser, PASSWORD)
    await expect(organiser.locator("#invitation")).to_be_visible()
