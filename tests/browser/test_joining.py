"""From the home page to the first deal."""

import re

from playwright.async_api import expect

from popejoan.durations import HOUR
from tests.support.pages import (
    HOME_NETWORK_NAME,
    NO_AUTOPLAY,
    PHONE,
    PHONE_LANDSCAPE,
    Traffic,
    button,
    make_room,
    notices,
    play_hand,
    shared_link,
    sit,
    table_id,
    together,
)

CLIPBOARD = ["clipboard-read", "clipboard-write"]


async def test_a_host_makes_a_room_and_guests_sit_by_their_own_link_or_the_groups(visit):
    host = await make_room(await visit(permissions=CLIPBOARD), seats=4, computers=1)
    await expect(host.locator("#loopback")).to_contain_text("--host 0.0.0.0")
    await host.reload()
    await expect(host.get_by_role("heading", name="Waiting for 2 more players")).to_be_visible()
    own = await shared_link(host, "Link for seat 3")
    await button(host, "Copy: Link for the group").click()
    group = await host.evaluate("navigator.clipboard.readText()")

    guest = await visit(own, PHONE)
    await expect(guest.locator("#join-seats li")).to_have_text(
        ["North here, host", "Seat 2 awaited", "Seat 3 awaited", "Computer 4 standard"]
    )
    await expect(host.locator("#waiting-room-seats li").nth(2)).to_contain_text("awaited")
    await sit(guest, "South")
    await expect(host.locator("#waiting-room-seats li").nth(2)).to_contain_text("South here")
    assert "invite" not in guest.url

    last = await sit(await visit(group, PHONE), "East")
    for page in (host, guest, last):
        await expect(page.locator("#hand button").first).to_be_visible()


async def test_the_phones_share_sheet_is_offered_where_there_is_one(visit):
    sheet = "navigator.share = async (data) => { window.shared = data.url; }"
    host = await make_room(await visit(script=sheet))
    await button(host, "Share: Link for the group").click()
    assert await host.evaluate("window.shared") == await shared_link(
        host, "QR code: Link for the group"
    )


async def test_a_guests_first_visit_is_under_150_kb(visit, rig):
    room = await rig.room(computers=2)
    page = await visit("about:blank", lessons=True)
    traffic = Traffic(page)
    await page.goto(room["invites"][0]["link"])
    await sit(page, "North")
    await page.locator("#lesson p").wait_for()
    await traffic.assert_a_light_first_visit()


async def test_a_refused_name_is_explained_and_can_be_corrected(visit, rig):
    room = await rig.room()
    await rig.sit(room, 0)
    page = await visit(room["invites"][1]["link"])
    await page.get_by_label("Your name").fill(" north ")
    await button(page, "Sit down").click()
    await expect(page.locator("#join-error")).to_contain_text("has that name")
    await sit(page, "East")


async def test_a_link_that_fails_explains_itself(visit, rig):
    room = await rig.room()
    await rig.sit(room, 0)
    links = [invite["link"] for invite in room["invites"]]
    page = await visit(links[0])
    title = page.locator("#message-title")
    await expect(title).to_have_text("This link has been used")
    await button(page, "Look at the table").click()
    await expect(page.locator("#waiting-room")).to_contain_text("North")

    await page.goto(links[1][:-3])
    await expect(title).to_have_text("This link opens no seat")
    await rig.skip(48 * HOUR)
    await page.goto(links[1])
    await expect(title).to_have_text("This room has expired")
    await page.goto(room["watch"][:-1])
    await expect(title).to_have_text("There is no table here")


async def test_a_room_that_has_expired_awaits_nobody_and_takes_no_chat(visit, rig):
    room = await rig.room(computers=1)
    host = await rig.sit(room, 0)
    await rig.skip(48 * HOUR)
    page = await visit(f"/t/{room['table']}#key={host.key}")
    await expect(page.locator("#waiting-room-seats [data-empty]")).to_have_text("Seat 2 never came")
    await expect(page.get_by_label("Your message")).to_be_hidden()


async def test_the_private_link_carries_a_seat_to_another_browser(visit, rig):
    room = await rig.room(computers=2)
    first = await sit(await visit(room["invites"][0]["link"], script=NO_AUTOPLAY), "North")
    await first.locator("#hand [data-playable]").first.wait_for()  # Now the hand cannot change.
    second = await visit(await shared_link(first, "Get my link"), PHONE)
    await second.wait_for_url("**#seat=0")
    await expect(first.locator(".notice")).to_have_count(0)
    cards = await first.locator("#hand .card .visually-hidden").all_text_contents()
    await expect(second.locator("#hand .card .visually-hidden")).to_have_text(cards)
    await play_hand(second)


async def test_an_address_copied_from_a_player_says_that_it_only_watches(visit):
    host = await make_room(await visit())
    await expect(notices(await visit(host.url))).to_contain_text("You are watching")


async def test_a_newcomers_whole_hand_is_on_a_small_screen_under_any_notice(visit, rig):
    for size in ({"width": 360, "height": 640}, PHONE_LANDSCAPE):
        room = await rig.room(seats=4, computers=3, pace=5)
        page = await sit(await visit(room["invites"][0]["link"], size), "North")
        await expect(page.locator(".notice")).to_be_visible()
        await expect(page.locator("#hand button").last).to_be_in_viewport(ratio=0.99)


async def test_the_page_sends_a_fresh_nonce_and_finds_it_in_the_log(visit, rig):
    room = await rig.room()
    pages = [await sit(await visit(room["invites"][seat]["link"]), "NE"[seat]) for seat in (0, 1)]
    nonces = [event["nonce"] for event in await rig.log(room) if event["type"] == "seated"]
    assert len(set(nonces)) == 2
    for page, nonce in zip(pages, nonces, strict=True):
        assert re.fullmatch("[0-9a-f]{32}", nonce)
        await expect(page.locator("#fairness .verdict")).to_have_attribute("data-sound", "true")
        await page.locator("#fairness-box summary").click()
        await button(page, "Check it yourself").click()
        await expect(page.locator("#proof dd")).to_contain_text([room["commitment"], nonce])

    for page, honest in zip(pages, [room["commitment"], nonces[1]], strict=True):

        async def forge(route, _, honest=honest):
            log = await (await route.fetch()).text()
            await route.fulfill(body=log.replace(honest, "0" * len(honest)))

        await page.route("**/log", forge)
        await page.reload()
        await expect(page.locator("#fairness")).to_contain_text("Do not trust these deals")


async def test_your_rooms_says_whose_turn_it_is_and_leads_back(visit, rig):
    page = await make_room(await visit(script=NO_AUTOPLAY), seats=3, computers=2)
    async with rig.fast_forward():
        await expect(page.locator("#hand [data-playable]").first).to_be_visible()
    playing = table_id(page)
    await page.goto(rig.url)
    await make_room(page)
    await page.goto(rig.url)
    await expect(page.locator("#room-list a")).to_have_text(
        [
            "A room for 3Waiting for 2 more playersExpires in 48 hours",
            "A room for 3Hand 1: your turnExpires in 48 hours",
        ]
    )
    await page.locator("#room-list a").last.click()
    await expect(page.locator("#hand [data-playable]").first).to_be_visible()
    assert table_id(page) == playing


async def test_a_room_over_plain_http_under_another_name(visit, rig):
    site = rig.url.replace("127.0.0.1", HOME_NETWORK_NAME)
    host = await make_room(await visit(site), seats=3, computers=1)
    assert await host.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    await expect(host.locator("#loopback")).to_be_hidden()
    await button(host, "Link for seat 2").click()
    await button(host, "Copy").click()
    await button(host, "Close").click()
    await host.get_by_label("Your message").press("ControlOrMeta+v")
    link = await host.get_by_label("Your message").input_value()
    assert link.startswith(f"{site}/t/")
    await host.get_by_label("Your message").blur()

    guest = await sit(await visit(link, PHONE), "East")
    async with rig.fast_forward():
        await together(play_hand, [host, guest])
    await expect(guest.locator("#fairness .verdict")).to_have_attribute("data-sound", "true")


async def test_the_rules_walk_through_a_hand_from_lead_to_stop(visit):
    page = await visit()
    await page.get_by_role("link", name="How to play").click()
    run = page.get_by_role("list", name="The first run").get_by_role("listitem")
    await expect(run).to_contain_text(["four of clubs", "five of clubs", "six of clubs", "Stop"])


async def test_whoever_sits_at_a_computer_table_by_its_link_is_no_longer_a_watcher(visit, rig):
    table = await rig.computer_table()
    page = await sit(await visit(table["invites"][0]["link"]), "North")
    await expect(page.locator("#hand button").first).to_be_visible()
    await expect(page.locator("#not-your-table")).to_be_empty()
