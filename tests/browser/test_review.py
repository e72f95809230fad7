import asyncio
import json
import re

from playwright.async_api import expect

from popejoan.bus.review_messages import REVIEWS_QUEUE
from popejoan_table.reviews import reviewers
from tests.support.logs import store_long_table
from tests.support.pages import (
    PHONE,
    SMALLEST_PHONE,
    assert_usable,
    button,
    open_seat,
    play_hand,
    shared_link,
    table_id,
)
from tests.support.players import all_play_until, catch_up, match_over
from tests.support.reviews import ScriptedReviewer, review_lines

NAMES = ["<b>North</b>", "W" * 24, "South"]


async def shown_cards(locator):
    return await locator.locator(".card").evaluate_all("all => all.map((c) => c.dataset.card)")


async def test_from_the_end_of_a_match_to_a_lead_tried_again_and_its_replay(visit, rig):
    room = await rig.room(hands=3, forced="automatic")
    players = [await rig.sit(room, seat, name=name) for seat, name in enumerate(NAMES)]
    await catch_up(players)
    await all_play_until(players, match_over)
    lines = await review_lines(rig, room)
    seats = lines[-1]["seats"]
    own = max(seats, key=lambda seat: len(seat["costliest"]))
    leads = {lead["n"]: lead for line in lines for lead in line["leads"]}
    lead = leads[own["costliest"][0]]

    table = await open_seat(visit, room, players[own["seat"]], SMALLEST_PHONE)
    async with table.expect_popup() as opening:
        await table.locator("#settlement").get_by_role("link", name="Review").click()
    page = await opening.value
    await expect(page.locator("#costliest-title")).to_have_text("Your costliest leads")
    await expect(page.locator("#leads li")).to_have_count(len(own["costliest"]))
    for seat in seats:
        figures = [f"{seat[part]:+}" for part in ("dealing", "luck", "choices")]
        figures = [each.replace("+0", "0").replace("-", "−") for each in figures]
        await expect(page.locator(f"#accounts [data-seat='{seat['seat']}'] dd")).to_have_text(
            figures
        )
        await expect(page.locator("#luck-chart li").nth(seat["seat"])).to_contain_text(
            f"{seat['name']}: luck {figures[1]}, choices {figures[2]}"
        )
    for seat, score in zip(seats, (await rig.summary(room))["scores"], strict=True):
        await expect(page.locator("#report-scores")).to_contain_text(f"{seat['name']} ({score})")
    await expect(page.get_by_text("The best lead was").first).to_be_hidden()
    await assert_usable(page)

    await page.get_by_role("link", name="Try it again").first.click()
    await expect(page.locator("#prompt")).to_be_focused()
    earlier = [event for event in players[own["seat"]].events if event["n"] < lead["n"]]
    *_, dealt = (event for event in earlier if event["type"] == "dealt")
    played = {each["card"] for each in earlier[dealt["n"] :] if each["type"] == "played"}
    held = {*dealt["cards"]} - played
    assert {*await shown_cards(page.locator("#hand"))} == held
    assert {*await shown_cards(page.locator("#felt"))} <= {*held, *played, dealt["turn_up"]}
    await expect(page.locator("#hint-result, #hand .worth")).to_have_text([""])
    await page.locator("#hand button", has=page.locator(f"[data-card='{lead['best']}']")).click()
    await expect(page.locator("#hint-result")).to_contain_text("Well found!")
    await expect(page.locator("#hand .worth")).to_have_count(len(lead["options"]))
    await page.locator("#contrast").click()
    await assert_usable(page)

    await page.get_by_role("link", name="Back to the review").click()
    await expect(page.get_by_text("The best lead was").first).to_be_visible()
    await page.locator("#leads").get_by_role("link", name="Replay").first.click()
    await expect(page.locator("#prompt")).to_contain_text("The better lead here is")
    assert await shown_cards(page.locator("#hand [data-hinted]")) == [lead["best"]]
    await button(page, "Step forward").click()
    assert await shown_cards(page.locator("#run")) == [lead["card"]]
    await expect(page.locator("#hand [data-hinted]")).to_have_count(0)
    await page.get_by_role("link", name="Review").click()
    tried = page.locator(f"#leads [data-key='{lead['n']}']")
    await expect(tried).to_be_in_viewport(ratio=0.9)
    last = page.locator("#leads li").last
    await last.get_by_role("link", name="Replay").click()
    await expect(page.locator("#prompt")).to_contain_text("The better lead here is")
    await page.go_back()
    await expect(last.get_by_text("The best lead was")).to_be_in_viewport()


async def test_the_page_says_that_there_is_no_worker_and_then_shows_each_hand_as_it_comes(
    visit, rig, monkeypatch
):
    monkeypatch.setattr(reviewers, "ASK_AGAIN_SECONDS", 0.05)
    rig.bus._consumers.pop(REVIEWS_QUEUE)
    hurried = "const later = setTimeout; window.setTimeout = (act, wait) => later(act, wait / 20)"
    table = await store_long_table(rig.store, 2)
    page = await visit(f"/review/{table}", PHONE, script=hurried)
    await expect(page.locator("#verdict")).to_contain_text("No computer is running")
    await expect(page.locator("#findings")).to_be_hidden()

    worker = await ScriptedReviewer(rig.bus, holding=True).start()
    monkeypatch.setattr(reviewers, "ASK_AGAIN_SECONDS", 30)
    await worker.answer(await worker.next_request())
    await expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuetext", "1 of 2")
    await expect(page.locator("#verdict")).to_contain_text("is looking at every lead")
    await expect(page.locator("#accounts h4").filter(has_text="North")).to_be_visible()
    await worker.release()
    await expect(page.locator("#report")).to_have_attribute("data-status", "done")

    await page.get_by_label("Hands").last.select_option("Hand 2")
    await expect(page.locator("#report-overline")).to_have_text(re.compile("hand 2$"))
    await page.goto(f"{rig.url}/review/{table}#hand=3")
    await expect(page.locator("#message")).to_contain_text("once it has ended")


async def test_a_computer_tables_review_says_you_only_to_its_player_and_that_it_will_end(
    visit, rig
):
    table = await visit("/t/new?seed=43&pace=0&forced=automatic")
    await play_hand(table)
    async with table.expect_popup() as opening:
        await table.locator("#settlement").get_by_role("link", name="Review").click()
    own = await opening.value
    await expect(own.locator("#costliest-title")).to_have_text("Your costliest leads")
    friend = await visit(await shared_link(own, "Share this review"), PHONE)
    await expect(own.locator("#share-note")).to_contain_text("stops working 30 minutes after")
    await expect(friend.locator("#costliest-title")).to_have_text("Player’s costliest leads")
    await expect(friend.locator("#report")).not_to_contain_text(re.compile(r"\b[Yy]ou\b"))
    await expect(friend.locator("#short-lived")).to_contain_text("30 minutes")

    await friend.goto(f"{rig.url}/review/{'0' * len(table_id(table))}")
    await expect(friend.locator("#message")).to_contain_text("deleted soon after it is closed")


async def test_a_review_says_when_it_is_loading_and_when_its_server_is_down(visit, rig):
    table = await store_long_table(rig.store, 2)
    lines = await review_lines(rig, {"table": table})
    unfinished = json.dumps(lines[0] | {"status": "thinking"}) + "\n"
    page, requests = await visit("about:blank", PHONE), asyncio.Queue()
    await page.route("**/api/tables/*/review*", lambda route: requests.put_nowait(route))
    await page.goto(f"{rig.url}/review/{table}")
    title = page.locator("#message-title")
    await (await requests.get()).fulfill(body="<html>Sign in to the Wi-Fi</html>")
    await expect(title).to_have_text("The review could not be fetched")
    await button(page, "Try again").click()
    await expect(title).to_have_text("Fetching the hands…")

    await (await requests.get()).fulfill(body=unfinished)
    await (await requests.get()).abort()
    await expect(page.locator("#verdict")).to_contain_text("The server cannot be reached")
    await (await requests.get()).continue_()
    await expect(page.locator("#report")).to_have_attribute("data-status", "done")
    await page.get_by_label("Hands").last.select_option("Hand 2")
    await expect(title).to_be_visible()
    await (await requests.get()).continue_()
    await expect(page.locator("#report-scores")).to_contain_text("Scores after hand 2")
