"""Rooms with several people: matches, rematches, absent players and lost connections."""

import asyncio
import re
import time

from playwright.async_api import expect

from popejoan.durations import MINUTE, SECOND
from popejoan.log.text import MAX_CHAT
from tests.support.pages import (
    NO_AUTOPLAY,
    PHONE,
    PHONE_WITH_BARS,
    SMALLEST_PHONE,
    assert_uncovered,
    button,
    let_pass,
    make_room,
    notices,
    open_seat,
    play_hand,
    play_match,
    seat_all,
    shared_link,
    sit,
    table_id,
    tap_playable,
    together,
)
from tests.support.players import NAMES, all_play_until, hands_over, match_over
from tests.support.tcp_relay import TcpRelay

MARKUP = "<img src=x onerror=a()>"


async def leader_first(rig, room, pages):
    leader = (await rig.summary(room))["turn"]["seat"]
    return pages[leader:] + pages[:leader]


async def assert_a_reload_changes_nothing(page):
    async def visible_text():
        parts = page.locator("main > :is(.main-column, .side), dialog[open]")
        text = "\n".join(await parts.all_inner_texts())
        return re.sub(r"Next deal in \d+", "Next deal in", text)

    await expect(page.locator("#fairness .verdict")).to_be_attached()
    before = await visible_text()
    await page.reload()
    await expect(page.locator("#fairness .verdict")).to_be_attached()
    # Who is here, for one thing, comes a moment after the events.
    deadline = time.monotonic() + 15
    while (after := await visible_text()) != before and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    assert after == before


async def test_three_browsers_play_a_quick_match_and_go_on_to_a_rematch(visit, rig):
    room = await rig.room(seats=4, computers=1, forced="automatic", hands=3)
    pages = await seat_all(visit, room)
    watcher = await visit(await shared_link(pages[0], "Watch link"))
    await together(play_match, pages)

    summary = await rig.summary(room)
    assert summary["status"] == "finished"
    for page in (*pages, watcher):
        best = f"the match with {max(summary['scores'])}"
        await expect(page.locator("#settlement-title")).to_contain_text(best)
    await expect(watcher.locator("#hand")).to_be_hidden()
    await assert_a_reload_changes_nothing(pages[2])

    await button(pages[1], "Rematch").click()
    await expect(pages[1].locator("#waiting-room-title")).to_have_text(
        "Rematch: waiting for 2 more players"
    )
    for page in (pages[0], pages[2]):
        await expect(page.locator("#settlement-outlook")).to_contain_text("East has called for")
        await button(page, "Join the rematch").click()
    for page, name in zip(pages, NAMES, strict=False):
        await expect(page.locator("#hand-number b")).to_have_text("Hand 1 of 3")
        await expect(page.locator("#seats [data-own] .name")).to_have_text(name)
        await expect(page.locator("#fairness .verdict")).to_have_attribute("data-sound", "true")
    logs = [await rig.log(room), await rig.log({"table": table_id(pages[0])})]
    drawn = [{e.get("commitment") or e.get("nonce") for e in log} - {None, ""} for log in logs]
    assert len(drawn[0] | drawn[1]) == 8


async def test_a_reload_shows_the_same_while_waiting_in_mid_run_and_between_hands(visit, rig):
    await assert_a_reload_changes_nothing(await make_room(await visit()))
    room = await rig.room(computers=1)
    pages = await seat_all(visit, room)
    for page in pages:
        await page.get_by_label("Play my forced cards").uncheck()
    while await pages[0].locator("#run .card").count() < 2:
        await together(tap_playable, pages)
    await rig.settle()
    played = (await rig.join(room)).seen("played")
    await expect(pages[0].locator("#history [data-type=played]")).to_have_count(len(played))
    await assert_a_reload_changes_nothing(pages[0])
    await together(play_hand, pages)
    await expect(pages[0].locator("#settlement-outlook")).to_have_text(
        re.compile(r"Next deal in [34]\d\ss. Waiting for East.")
    )
    await assert_a_reload_changes_nothing(pages[0])
    await rig.skip(45 * SECOND)
    await expect(pages[0].locator("#hand-number b")).to_have_text("Hand 2")
    await expect(pages[0].locator("#settlement")).to_be_hidden()


async def test_forced_cards_are_played_for_a_page_that_only_ever_leads(visit, rig):
    [page] = await seat_all(visit, await rig.room(computers=2))
    await expect(page.get_by_label("Play my forced cards")).to_be_checked()
    async with rig.fast_forward(between_hands=True):
        while not await page.locator("#history").get_by_text("You play the").count():
            if await page.locator("#hand [data-playable]").count() > 1:
                await tap_playable(page)


async def test_markup_in_names_and_chat_stays_text_and_watchers_see_no_chat(visit, rig):
    room = await rig.room(computers=1)
    first = await sit(await visit(room["invites"][0]["link"]), MARKUP)
    second = await sit(await visit(room["invites"][1]["link"], PHONE), "East")
    watcher = await visit(room["watch"])
    await first.get_by_label("Your message").fill("<b>bold</b> &amp; <script>a()</script>")
    await button(first, "Send").click()
    said = "<b>bold</b> &amp; <script>a()</script>"
    await expect(second.locator("#chat-lines")).to_have_text(f"{MARKUP} {said}")
    await expect(second.locator("#toast")).to_have_text(f"{MARKUP}: {said}")
    await expect(watcher.locator("#seats .name").first).to_have_text(MARKUP)
    assert "bold" not in await watcher.content()
    await second.goto(rig.url)
    await expect(second.locator("#room-list b")).to_have_text(f"With {MARKUP}")
    for page in (first, second, watcher):
        assert await page.locator("body img, body script").count() == 0


async def test_the_longest_chat_line_does_not_cover_the_hand(visit, rig):
    room = await rig.room()
    north, east, _ = await rig.sit_all(room)
    page = await open_seat(visit, room, north, SMALLEST_PHONE)
    await expect(page.locator("#hand button").first).to_be_visible()
    await east.send("say", text="W" * MAX_CHAT)
    toast = await page.locator("#toast:not(:empty)").bounding_box()
    assert toast["y"] + toast["height"] < (await page.locator("#hand").bounding_box())["y"]


async def test_the_host_gives_a_seat_that_never_arrived_to_a_computer(visit):
    host = await make_room(await visit(), seats=3, computers=1)
    await button(host, "Computer takes Seat 2").click()
    await expect(host.locator("#seats .name")).to_have_text(["North", "Computer 2", "Computer 3"])


async def test_a_computer_stands_in_after_a_minute_and_one_tap_takes_the_seat_back(visit, rig):
    room = await rig.room(pace=5)
    slow, other, _ = await leader_first(rig, room, await seat_all(visit, room))
    await expect(button(other, "Let a computer stand in")).to_be_hidden()
    await let_pass(rig, MINUTE, other)
    await button(other, "Let a computer stand in").click()
    await expect(other.locator("#seats")).to_contain_text("stand-in")
    await expect(other.locator("#run .card")).not_to_have_count(0)
    await button(slow, "Take my seat back").click()
    await expect(other.locator("#seats")).not_to_contain_text("stand-in")


async def test_the_others_are_told_how_long_they_must_wait_for_someone_who_has_left(visit, rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    leader = next(player for player in players if player.my_turn)
    page = await visit(f"/t/{room['table']}#key={players[leader.seat - 1].key}", PHONE)
    await expect(page.locator("#prompt")).to_have_text(f"{NAMES[leader.seat]} to lead.")
    await rig.leave(leader)
    await expect(page.locator("#prompt")).to_have_text(
        re.compile(r"They are away: a computer can stand in after \d+\ss")
    )


async def test_next_hand_keeps_its_place_and_says_who_is_away(visit, rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    await all_play_until(players, hands_over(1))
    await rig.leave(players[2])
    page = await visit(f"/t/{room['table']}#key={players[0].key}", PHONE)
    await expect(page.locator("#settlement-outlook")).to_contain_text("East and South (away)")
    place = await button(page, "Next hand").bounding_box()
    await button(page, "Next hand").click()
    await expect(button(page, "Ready")).to_be_disabled()
    assert await button(page, "Ready").bounding_box() == place


async def test_a_rematch_says_who_is_missing_and_who_can_fill_their_seat(visit, rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    await all_play_until(players, match_over)
    host, guest = [await visit(f"/t/{room['table']}#key={each.key}") for each in players[:2]]
    await button(host, "Rematch").click()
    await button(guest, "Join the rematch").click()
    await expect(guest.locator("#waiting-room-seats [data-empty]")).to_have_text(["South awaited"])
    await expect(guest.locator("#waiting-room-text")).to_contain_text("North can give their seat")
    await expect(guest.locator("#loopback")).to_be_hidden()
    await button(host, "Computer takes").click()
    await expect(guest.locator("#hand-number b")).to_have_text("Hand 1")


async def test_a_rematch_goes_ahead_without_the_player_who_called_for_it(visit, rig):
    room = await rig.room(computers=1)
    caller, other = await rig.sit_all(room)
    await all_play_until([caller, other], match_over)
    await caller.do("rematch")
    page = await visit(f"/t/{room['table']}#key={other.key}", PHONE)
    await button(page, "Join the rematch").click()
    await expect(page.locator("#waiting-room-seats [data-empty]")).to_have_text(["North awaited"])
    await rig.skip(MINUTE)
    await page.reload()  # Which sets the page's clock by the server's.
    await expect(page.locator("#waiting-room-text")).to_contain_text("you can give their seat")
    await button(page, "Computer takes").click()
    await expect(page.locator("#hand-number b")).to_have_text("Hand 1")


async def test_a_second_device_knows_a_rematch_and_can_fill_the_absent_hosts_seat(visit, rig):
    room = await rig.room(computers=1)
    caller, other = await rig.sit_all(room)
    await all_play_until([caller, other], match_over)
    await caller.do("rematch")
    first = await visit(f"/t/{room['table']}#key={other.key}")
    await button(first, "Join the rematch").click()
    await expect(first.locator("#waiting-room-seats")).to_contain_text("East you")
    link = await shared_link(first, "Your private link")
    await rig.skip(MINUTE)

    second = await visit(link, PHONE)
    await expect(second.locator("#waiting-room-title")).to_have_text(
        "Rematch: waiting for 1 more player"
    )
    await button(second, "Computer takes").click()
    await expect(first.locator("#hand-number b")).to_have_text("Hand 1")


async def test_a_notice_is_in_view_on_a_short_screen_and_never_over_the_hand(visit, rig):
    room = await rig.room(seats=5, computers=4)
    page = await visit(room["invites"][0]["link"], PHONE_WITH_BARS, script=NO_AUTOPLAY)
    await sit(page, "North")
    await assert_uncovered(page.locator("#hand button").last)
    await assert_uncovered(button(page, "Get my link"))
    await assert_uncovered(page.locator('[data-pot="pope"] .counter'))
    await page.evaluate("hand.scrollIntoView()")
    await assert_uncovered(page.locator("#hand button").first)


async def test_the_offer_of_a_private_link_is_hidden_once_its_reader_plays(visit, rig):
    room = await rig.room()
    leader, other, _ = await leader_first(rig, room, await seat_all(visit, room))
    await expect(button(leader, "Get my link")).to_be_visible()
    await tap_playable(leader)
    await expect(button(leader, "Get my link")).to_be_hidden()
    await expect(button(other, "Get my link")).to_be_visible()


async def test_the_page_says_that_it_is_reconnecting_and_catches_up_after_a_restart(visit, rig):
    room = await rig.room(forced="automatic")
    pages = await leader_first(rig, room, await seat_all(visit, room))
    await rig.stop()
    await expect(notices(pages[0])).to_contain_text("Reconnecting")
    await rig.start()
    for page in pages:
        await expect(notices(page)).not_to_contain_text("Reconnecting")
    await together(play_hand, pages)


async def test_the_page_notices_a_silent_drop_and_catches_up(visit, rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    leader = next(player for player in players if player.my_turn)
    async with TcpRelay(rig.url) as relay:
        page = await visit("about:blank")
        await page.clock.install()
        await page.goto(f"{relay.url}/t/{room['table']}#key={players[leader.seat - 1].key}")
        await expect(page.locator("#people [data-here]")).to_have_count(3)
        relay.silent = True
        await leader.play()
        await page.clock.run_for(12 * SECOND)
        await expect(notices(page)).to_contain_text("Reconnecting")
        await expect(page.locator("#run .card")).to_have_count(0)
        relay.silent = False
        relay.cut()
        await relay.restore()
        await expect(page.locator("#history")).to_contain_text("leads the")
        await expect(notices(page)).to_be_empty()


async def test_with_no_worker_the_page_says_what_it_is_waiting_for(visit, rig):
    await rig.restart()
    page = await visit("/t/new?seed=42")
    async with rig.fast_forward():
        await expect(notices(page)).to_contain_text("Waiting for a computer")
        await rig.start_worker()
        await expect(notices(page)).to_be_empty()
