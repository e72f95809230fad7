"""A family arrives: at once, late, by mistake, and on shared phones."""

import asyncio

from playwright.async_api import expect

from popejoan.durations import MINUTE, SECOND
from tests.support.pages import (
    PHONE,
    PHONE_LANDSCAPE,
    SMALLEST_PHONE,
    WIDE,
    assert_uncovered,
    assert_usable,
    button,
    choose,
    make_room,
    notices,
    open_seat,
    shared_link,
    sit,
)
from tests.support.players import all_play_until, hands_over, match_over, new_key


def own_name(page):
    return page.locator("#seats [data-own] .name")


async def test_the_group_link_is_open_on_many_phones_at_once(visit, rig):
    room = await rig.room(seats=4)
    await rig.sit(room, 0)
    first, *others = [await visit(room["group"]["link"], PHONE) for _ in range(3)]
    others.append(await first.context.new_page())
    await others[-1].goto(room["group"]["link"])
    await others[0].get_by_label("Your name").fill("Ea")
    await sit(first, "South")
    for page, typed in zip(others, ["Ea", "", ""], strict=True):
        await expect(page.locator("#join-seats")).to_contain_text("South")
        await expect(page.locator("#join-overline")).to_have_text("You are invited to play")
        await expect(page.get_by_label("Your name")).to_have_value(typed)

    await others[0].keyboard.type("st")
    await others[1].get_by_label("Your name").fill("West")
    await asyncio.gather(*(button(page, "Sit down").click() for page in others[:2]))
    for page, name in zip([first, *others], ["South", "East", "West"], strict=False):
        await expect(own_name(page)).to_have_attribute("title", name)
        await expect(page.locator("#fairness .verdict")).to_have_attribute("data-sound", "true")
    await expect(others[2].locator("#message-title")).to_have_text("Every seat is taken")


async def test_two_people_who_share_a_browser_are_asked_who_is_playing(visit, rig):
    room = await rig.room()
    await rig.sit(room, 0)
    first = await sit(await visit(room["group"]["link"], SMALLEST_PHONE), "East")
    second = await first.context.new_page()
    await second.goto(room["group"]["link"])
    await expect(second.locator("#join-own")).to_contain_text("I am East")
    await sit(second, "South")
    await first.reload()
    await expect(own_name(first)).to_have_attribute("title", "East")

    later = await first.context.new_page()
    await later.goto(room["group"]["link"])
    await expect(later.locator("#message-title")).to_have_text("Who is playing?")
    await assert_usable(later)
    await button(later, "I am East").click()
    await expect(own_name(later)).to_have_attribute("title", "East")
    await later.goto(rig.url)
    await later.locator("#room-list a").click()
    await button(later, "I am South").click()
    await expect(own_name(later)).to_have_attribute("title", "South")


async def test_before_the_deal_people_correct_a_name_leave_and_come_back(visit, rig):
    room = await rig.room(seats=4)
    host = await sit(await visit(room["invites"][0]["link"], SMALLEST_PHONE), "Nroth")
    guest = await sit(await visit(room["group"]["link"], PHONE), "East")
    await choose(host, "More: Nroth", "Change my name")
    await host.get_by_label("New name").fill("east")
    await button(host, "Save").click()
    await expect(host.locator("#rename-error")).to_contain_text("has that name")
    await assert_usable(host)
    await host.get_by_label("New name").fill("North")
    await button(host, "Save").click()
    await expect(guest.locator("#waiting-room-seats li").first).to_contain_text("North here, host")

    await choose(host, "More: North", "Leave the table")
    await expect(host.locator("#message-title")).to_have_text("You have left the table")
    await expect(notices(guest)).to_contain_text("You are now the host.")
    await button(host, "Sit down again").click()
    await sit(host, "North")
    await expect(host.locator("#fairness")).to_contain_text("You took over this seat")
    await expect(host.locator("#toast")).to_be_empty()

    await button(guest, "More: North").click()
    await assert_usable(guest)
    await button(guest, "Free the seat").click()
    await expect(host.locator("#message-title")).to_have_text("The host has removed you")
    await host.goto(await shared_link(guest, "QR code: Link for the group"))
    await sit(host, "West")


async def test_the_host_has_links_on_a_second_device_and_can_replace_the_groups(visit, rig):
    first = await make_room(await visit(), seats=4)
    old = await shared_link(first, "QR code: Link for the group")
    second = await visit(await shared_link(first, "Your private link"), PHONE)
    group = await shared_link(second, "QR code: Link for the group")
    await second.reload()
    assert await shared_link(second, "QR code: Link for the group") == group
    await choose(second, "New link for Seat 4", "Make the link")
    await expect(second.locator("#share-title")).to_have_text("Link for seat 4")
    guest = await sit(await visit(await second.locator("#share-url").input_value()), "West")
    await button(second, "Close").click()
    assert guest.url.endswith("#seat=3")

    await guest.goto(group)
    await expect(guest.locator("#join")).to_be_visible()
    await choose(second, "Replace the link for the group", "Replace the link")
    await expect(guest.locator("#message-title")).to_have_text("This link has been used")
    while (link := await shared_link(first, "QR code: Link for the group")) == old:
        pass
    await guest.goto(link)
    await sit(guest, "East")


async def test_a_latecomer_takes_over_from_a_computer_at_the_next_hand(visit, rig):
    room = await rig.room(computers=1)
    host = await rig.sit(room, 0)
    late = await visit(room["invites"][1]["link"], SMALLEST_PHONE)
    await late.get_by_label("Your name").fill("East")
    await host.do("fill", seat=1, level="standard")
    await expect(late.locator("#join-late")).to_contain_text("You take over from the next hand")
    await assert_usable(late)
    hosts_page = await open_seat(visit, room, host)
    await expect(button(hosts_page, "Link for a latecomer")).to_be_visible()
    await button(late, "Sit down").click()
    await expect(notices(late)).to_contain_text("You play from the next hand")
    await expect(late.locator("#fairness")).to_contain_text("You took over this seat")
    await expect(button(hosts_page, "Link for a latecomer")).to_be_hidden()
    await host.play_until(hands_over(1))
    await rig.skip(45 * SECOND)
    await expect(late.locator("#hand button").first).to_be_visible()


async def test_a_nuisance_is_muted_by_one_and_removed_by_the_host(visit, rig):
    room = await rig.room(pace=5)
    players = await rig.sit_all(room)
    north, east, south = [await open_seat(visit, room, player) for player in players]
    await players[2].do("say", text="Boo")
    await choose(north, "More: South", "Mute")
    await north.reload()
    await players[2].do("say", text="Boo again")
    await players[1].do("say", text="Hush")
    await expect(north.locator("#chat-lines p")).to_have_text(["East Hush"])
    await expect(east.locator("#chat-lines p")).to_have_count(3)

    await button(east, "More: South").click()
    await expect(east.locator("#ask button")).to_have_text(["Mute", "Cancel"])
    await button(east, "Cancel").click()
    await choose(north, "More: South", "Remove them")
    await expect(south.locator("#message-title")).to_have_text("The host has removed you")
    await expect(notices(east)).to_contain_text("North removes South.")
    await assert_usable(north)
    late = await sit(await visit(await shared_link(north, "Get the link"), PHONE), "West")
    await expect(notices(late)).to_contain_text("You play from the next hand")
    await expect(east.locator("#chat-lines p").first).to_have_text("South Boo")
    await button(south, "Look at the table").click()
    await expect(south.locator("#felt")).to_be_visible()


async def test_a_rematch_is_heard_of_by_all_and_open_to_a_link_used_after_it(visit, rig):
    room = await rig.room()
    north, east, south = await rig.sit_all(room)
    home = await open_seat(visit, room, east)
    await home.goto(rig.url)
    invite = new_key()
    await south.socket.close()
    await north.until(lambda: north.status["left_at"][2])
    await rig.skip(MINUTE)
    await north.do("relink", seat=2, invite=invite)
    await east.catch_up()
    await all_play_until([north, east], match_over)
    await north.do("rematch")

    watcher = await visit(room["watch"])
    await expect(watcher.locator("#settlement-outlook")).to_contain_text("North has called for")
    late = await visit(f"/t/{room['table']}#invite={invite}", PHONE)
    await late.wait_for_url(f"**/{north.seen('rematched')[0]['table']}#*")
    await sit(late, "South")
    await expect(late.locator("#waiting-room-seats")).to_contain_text("South you")
    await expect(late.locator("#fairness .verdict")).to_have_attribute("data-sound", "true")

    await home.reload()
    await expect(home.locator("#room-list")).to_contain_text("A rematch has been called.")
    await choose(home, "Remove", "Cancel")
    await expect(home.locator("#room-list b")).to_have_text("With North and South")
    await choose(home, "Remove", "Forget this room")
    await expect(home.locator("#rooms")).to_be_hidden()


async def test_a_room_has_a_title_and_can_be_quick_play(visit, rig):
    page = await visit("/", PHONE)
    await page.get_by_label("Title").fill("Sunday <cards>")
    await page.get_by_label("Quick play").check()
    await make_room(page)
    await expect(page.locator("#waiting-room")).to_contain_text("Sunday <cards>")
    await expect(page.locator("#waiting-room-text")).to_contain_text("This is quick play")
    await page.goto(rig.url)
    await expect(page.locator("#room-list b")).to_have_text("Sunday <cards>")


def overlap(a, b):
    return all(
        a[start] < b[start] + b[length] and b[start] < a[start] + a[length]
        for start, length in [("x", "width"), ("y", "height")]
    )


async def test_a_notice_leaves_the_seats_in_view_and_stays_dismissed(visit, rig):
    room = await rig.room(seats=8, computers=7, pace=5)
    page = await sit(await visit(room["invites"][0]["link"], SMALLEST_PHONE), "North")
    await assert_uncovered(button(page, "Get my link"))
    for size in (WIDE, {"width": 800, "height": 600}, PHONE_LANDSCAPE, SMALLEST_PHONE):
        await page.set_viewport_size(size)
        notice = await page.locator(".notice").bounding_box()
        for seat in await page.locator("#seats .seat").all():
            assert not overlap(notice, await seat.bounding_box()), size
    await button(page, "Dismiss").click()
    await page.reload()
    await expect(page.locator("#hand button").first).to_be_visible()
    await expect(page.locator(".notice")).to_have_count(0)
    # A private link that was never fetched is offered again on the next visit.
    later = await page.context.new_page()
    await later.goto(page.url)
    await expect(button(later, "Get my link")).to_be_visible()
