"""Links, storage, clocks and languages, as they are on people's own devices."""

import json
import time

import pytest
from playwright.async_api import expect

from tests.support.pages import (
    NO_STORAGE,
    PHONE,
    button,
    make_room,
    notices,
    shared_link,
    sit,
)

FULL = 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }'


async def test_a_link_opens_however_a_message_has_mangled_it(visit, rig):
    room = await rig.room()
    link = room["group"]["link"]
    page = await visit("about:blank")
    escaped = link.replace("#", "%23")
    for mangled in [f"{link}.", f"{link}),", f"{link}”", f"{escaped}.", link.replace("#", "/#")]:
        await page.goto("about:blank")
        await page.goto(mangled)
        await expect(page.locator("#join-overline")).to_have_text("You are invited to play")
    await sit(page, "East")
    other = await visit(await shared_link(page, "Your private link") + "/")
    await expect(other.locator("#waiting-room-seats")).to_contain_text("East you")


@pytest.mark.parametrize("fault", [NO_STORAGE, FULL], ids=["blocked", "full"])
async def test_a_room_is_played_with_no_storage_and_says_what_will_be_forgotten(visit, fault):
    host = await visit("/", PHONE, script=fault)
    await expect(host.locator("#not-remembered")).to_be_visible()
    await host.get_by_role("switch", name="High contrast").click()
    await make_room(host, computers=1)
    await expect(notices(host)).to_contain_text("it will forget your seat when you close the tab")
    await host.reload()
    link = await shared_link(host, "QR code: Link for the group")
    guest = await sit(await visit(link, PHONE, script=fault), "East")
    await guest.reload()
    for page in (host, guest):
        await expect(page.locator("#hand button").first).to_be_visible()
        await expect(page.locator("#fairness .verdict")).to_have_attribute("data-sound", "true")


@pytest.mark.parametrize("script", [NO_STORAGE, FULL], ids=["blocked", "full"])
async def test_a_computer_table_is_played_and_reloaded_without_storage(visit, script):
    page = await visit("/t/new?seed=43", script=script)
    await page.wait_for_url("**#seat=0")
    await page.reload()
    await expect(page.locator("#hand [data-playable]").first).to_be_visible()


async def test_a_remembered_name_that_is_now_refused_does_not_bar_a_computer_table(visit):
    page = await visit()
    await page.evaluate("localStorage['popejoan.name'] = 'You'")
    await page.get_by_role("link", name="Play the computers").click()
    await expect(page.locator("#hand button").first).to_be_visible()


async def test_what_the_first_release_stored_opens_beside_a_damaged_record(visit, rig):
    room = await rig.room()
    host = await rig.sit(room, 0)
    invites = {"group": room["group"]["invite"], "1": room["invites"][1]["invite"]}
    ticket = {"key": host.key, "invite": room["invites"][0]["invite"], "name": "North", "seat": 0}
    record = {"tickets": [ticket], "invites": invites, "at": 1_800_000_000_000}
    page = await visit()
    stored = {f"popejoan.table.{room['table']}": json.dumps(record), "popejoan.table.0": '{"tick'}
    await page.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)
    await page.reload()
    await page.locator("#room-list a").click()
    assert await shared_link(page, "QR code: Link for the group") == room["group"]["link"]
    assert await shared_link(page, "Link for seat 2") == room["invites"][1]["link"]


async def test_a_wrong_clock_changes_neither_the_order_of_rooms_nor_their_expiry(visit, rig):
    page = await visit()
    for days, seats in [(30, 3), (-30, 4)]:
        await page.clock.set_system_time(time.time() + days * 24 * 3600)
        await make_room(page, seats)
        await page.goto(rig.url)
    await expect(page.locator("#room-list b")).to_have_text(["A room for 4", "A room for 3"])
    await expect(page.locator("#room-list small")).to_have_text(["Expires in 48 hours"] * 2)


async def test_a_translated_waiting_room_stays_so_and_its_names_are_left_alone(visit, rig):
    room = await rig.room(seats=4, title="Sunday")
    host = await rig.sit(room, 0, name="Rose")
    page = await sit(await visit(room["invites"][1]["link"]), "Seat 3")
    await expect(page.locator("#waiting-room-seats .who")).to_have_text(
        ["Rose here, host", "“Seat 3” you", "Seat 3 awaited", "Seat 4 awaited"]
    )
    await page.evaluate(
        """() => {
          const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
          while (texts.nextNode()) {
            const text = texts.currentNode;
            if (text.parentElement.translate) text.data = text.data.toUpperCase();
          }
        }"""
    )
    await host.do("say", text="Hello")
    await expect(page.locator("#chat-lines")).to_have_text("Rose Hello")
    for words in ("Sunday", "WAITING FOR 2", "IS LATE, Rose CAN GIVE", "Rose HERE, HOST"):
        await expect(page.locator("#waiting-room")).to_contain_text(words)


async def test_hebrew_runs_right_to_left_in_every_box(visit):
    async def assert_right_to_left(label):
        await page.get_by_label(label).fill("שלום!")
        await expect(page.get_by_label(label)).to_have_css("direction", "rtl")

    page = await visit()
    await assert_right_to_left("Title")
    await button(page, "Make a room").click()
    await assert_right_to_left("Your name")
    await button(page, "Sit down").click()
    await assert_right_to_left("Your message")
    await button(page, "More: שלום!").click()
    await button(page, "Change my name").click()
    await assert_right_to_left("New name")


async def test_the_home_page_tries_again_after_a_failed_first_request(visit):
    page = await visit()
    await page.route("**/api/lobby", lambda route: route.fulfill(body="<h1>Log in</h1>"), times=1)
    await page.reload()
    await button(page, "Try again").click()
    await make_room(page)
