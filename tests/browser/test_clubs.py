"""A club's pages: people who share phones, tap twice, lose links and have no storage."""

import re

from playwright.async_api import expect

from popejoan.durations import MINUTE
from tests.support.club_pages import (
    TELEVISION,
    join,
    joining_link,
    organiser_link,
    own_key,
    take_seat,
)
from tests.support.clubs import Club
from tests.support.pages import (
    NO_STORAGE,
    SMALLEST_PHONE,
    Traffic,
    assert_in_viewport,
    assert_usable,
    button,
    choose,
    double_tap,
    shared_link,
    table_id,
)

MARKUP = "<img src=x> & $&"


async def test_an_organiser_with_no_storage_starts_a_club_plays_and_comes_back(visit, rig):
    page = await visit("/", SMALLEST_PHONE, script=NO_STORAGE, contrast="more")
    await page.get_by_role("link", name="Start a club").click()
    await page.get_by_label("The club’s name").fill(MARKUP)
    await page.get_by_label("Everyone deals").select_option("2")
    await assert_usable(page)
    await button(page, "Start the club").click()
    await assert_in_viewport(page, "#invite")
    await join(page, "North")
    await expect(page.locator("#club-title")).to_have_text(MARKUP)
    await expect(page.locator("#not-remembered")).to_be_visible()
    assert "#" not in page.url

    await page.reload()
    await button(page, "Start round 1").scroll_into_view_if_needed()
    await double_tap(button(page, "Start round 1"))
    await expect(page.locator("#call")).to_contain_text("Round 1: table 1 is ready.")
    await assert_usable(page)
    await take_seat(page)
    await expect(page.locator("#hand-number b")).to_have_text("Hand 1 of 6")
    await expect(page.locator("#fairness")).to_contain_text("Your random nonce is in the shuffle")

    await button(page, "Back to the club").click()
    await choose(page, "Start round 2", "Seat everyone")
    await expect(page.locator("#call")).to_contain_text("Round 2")
    await page.go_back()
    await expect(page.locator("#felt-notices")).to_contain_text("Round 2: table 1 is ready.")


async def test_a_members_first_visit_is_under_150_kb_from_the_link_to_their_cards(visit, rig):
    club = await Club.found(rig)
    page = await visit("about:blank", lessons=True)
    traffic = Traffic(page)
    await page.goto(rig.url + joining_link(club))
    await join(page, "North")
    await expect(page.locator("#periods")).to_contain_text("This evening")
    await page.wait_for_event("response", lambda response: response.status == 204)
    await club.start_round()
    await take_seat(page)
    await page.locator("#lesson p").wait_for()
    await traffic.assert_a_light_first_visit()


async def lose_the_answer(route):
    await route.fetch()
    await route.abort()


async def test_a_change_whose_answer_is_lost_is_not_called_a_failure(visit, rig):
    club = await Club.found(rig, ["North"])
    page = await visit(organiser_link(club), SMALLEST_PHONE)
    await page.route("**/link", lose_the_answer, times=1)
    await choose(page, "More", "Make a new link")
    await expect(page.locator("#share-url")).to_have_value(re.compile("#relink="))
    await expect(page.locator("#toast")).to_be_empty()


async def test_two_share_a_phone_and_one_of_them_has_a_second_device(visit, rig):
    club = await Club.found(rig, ["North"])
    first = await visit(joining_link(club), SMALLEST_PHONE)
    await first.route("**/members", lose_the_answer, times=1)
    await join(first, "East")
    await double_tap(button(first, "I’m leaving"), gap=200)
    await expect(first.locator("#member-status")).to_contain_text("Say that you are here")
    await choose(first, "More", "Someone else")
    await first.get_by_label("Your name").fill("north")
    await button(first, "Join").click()
    await expect(first.locator("#join-error")).to_contain_text("open your private link")
    await join(first, MARKUP)
    members = (await club.get())["members"]
    assert [(each["name"], each["here"]) for each in members] == [
        ("North", True),
        ("East", False),
        (MARKUP, True),
    ]

    second = await first.context.new_page()
    await second.goto(rig.url)
    await second.locator("#club-list a").click()
    await button(second, "I am East").click()
    await button(second, "I’m here").click()
    await expect(second.locator("#member-status")).to_contain_text("You are in the next round")
    laptop = await visit(await shared_link(second, "Private link"))
    (table,) = await club.start_round()
    for page in (second, laptop):
        await take_seat(page, re.compile("your seat"))
        assert table_id(page) == table["table"]
    assert laptop.url == second.url
    await expect(laptop.locator("#waiting-room-seats")).to_contain_text(f"{MARKUP} awaited")
    await rig.skip(2 * MINUTE)
    await laptop.reload()
    await expect(laptop.locator("#waiting-room-seats button")).to_have_text(
        ["More", "Computer", "Computer"]
    )
    await choose(laptop, "More", "Leave the table")
    await button(laptop, "Sit down again").click()
    await expect(laptop.locator("#waiting-room")).to_be_visible()
    await expect(laptop.locator("#waiting-room-seats")).to_contain_text("East you")
    await expect(laptop.locator("#group")).to_be_hidden()

    await rig.restore_from(await rig.back_up())
    await expect(laptop.locator("#waiting-room-title")).to_contain_text("Carrying on")
    await button(laptop, "Back to the club").click()
    await expect(laptop.locator("#member-name")).to_have_text("East")


async def test_the_organiser_renames_relinks_and_removes_and_replaces_the_link(visit, rig):
    club = await Club.found(rig)
    organiser = await visit(organiser_link(club))
    old = await join(await visit(joining_link(club), SMALLEST_PHONE), "Nroth")
    await organiser.goto(f"{rig.url}/c/{club.id}#organiser={club.key[:-1]}")
    await choose(organiser, "More: Nroth", "Change the name")
    await organiser.get_by_label("New name").fill("North")
    await button(organiser, "Save").click()
    await expect(old.locator("#member-name")).to_have_text("North")

    lost = await own_key(old)
    await choose(organiser, "More: North", "Make a new link")
    await organiser.locator("#share img").wait_for()
    link = await organiser.locator("#share-url").input_value()
    new = await visit(link, SMALLEST_PHONE)
    await button(organiser, "Close").click()
    await button(new, "Use this link").click()
    await expect(new.locator("#member-name")).to_have_text("North")
    assert await own_key(new) != lost

    await expect(old.locator("#joining-refusal")).to_contain_text("a newer one has replaced it")
    await old.goto(link)
    await button(old, "Use this link").click()
    await expect(old.locator("#join-error")).to_contain_text("used or replaced")
    await choose(organiser, "Replace the link to join", "Replace the link")
    await choose(organiser, "More: North", "Remove from the club")
    await expect(new.locator("#joining-refusal")).to_contain_text("no longer a member")
    await new.goto(await shared_link(organiser, "QR code: Link to join the club"))
    await join(new, "East")


async def test_a_television_shows_all_of_a_large_club_with_no_scrolling(visit, rig):
    names = [f"Member {number}" for number in range(200)]
    club = await Club.found(rig, names, seats=8)
    page = await visit("about:blank", TELEVISION)
    await page.clock.install()
    await page.goto(f"{rig.url}/c/{club.id}/tv#invite={club.invite}")
    await page.locator("#invite-code img").wait_for()
    await button(page, "Pause").click()
    await club.start_round()
    await page.locator(".table-card").first.wait_for()
    await assert_usable(page)

    # The page's timers now run only when the test says.
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000") + 5)
    await button(page, "Resume").click()
    seen = []
    while len(seen) < len(names):
        seen += await page.locator("#room bdi").all_text_contents()
        await expect(page.locator("#room li").last).to_be_in_viewport(ratio=0.99)
        await page.clock.fast_forward(8000)
    assert sorted(seen) == sorted(names)
    await page.clock.resume()
    assert await page.evaluate("document.documentElement.scrollHeight") == TELEVISION["height"]
    await club.post("/invite", invite="another invite altogether")
    await expect(page.locator("#invitation")).to_be_hidden()
