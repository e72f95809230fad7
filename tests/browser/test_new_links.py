"""A new link for someone who has lost theirs."""

from playwright.async_api import expect

from popejoan.durations import MINUTE, SECOND
from tests.support.pages import (
    PHONE,
    assert_usable,
    button,
    choose,
    let_pass,
    notices,
    open_seat,
    play_hand,
    sit,
    together,
)


async def without_south(visit, rig, computers=0):
    """The room, the last person, who has just left, and the pages of the others."""
    room = await rig.room(computers=computers, pace=5 * computers)
    players = await rig.sit_all(room)
    pages = [await open_seat(visit, room, player) for player in players[:-1]]
    await rig.leave(*players)
    return room, players[-1], pages


async def sit_by_the_new_link(visit, maker):
    await expect(maker.locator("#share")).to_be_visible()
    page = await visit(await maker.locator("#share-url").input_value(), PHONE)
    await button(maker, "Close").click()
    await expect(page.locator("#join-overline")).to_contain_text("welcome back")
    await button(page, "Sit down").click()
    await expect(notices(page)).to_contain_text("from the next hand")
    return page


async def test_a_lost_link_is_replaced_with_a_second_players_consent(visit, rig):
    room, lost, (asker, second) = await without_south(visit, rig)
    await expect(asker.locator("#people li").last).to_contain_text("away")
    await expect(button(asker, "New link")).to_be_hidden()
    await let_pass(rig, MINUTE, asker)
    await button(asker, "New link for South").click()
    await expect(asker.locator("#ask")).to_contain_text("Another player must agree")
    await button(asker, "Ask the others").click()
    await expect(notices(second)).to_contain_text("North wants a new link for South")
    await assert_usable(second)
    await button(second, "Agree").click()
    await expect(second.locator("#history")).to_contain_text("North makes a new link for South")

    found = await sit_by_the_new_link(visit, asker)
    await expect(found.locator("#hand button")).to_have_count(0)
    await expect(found.locator("#fairness")).to_contain_text("You took over this seat")
    stale = await visit(f"/t/{room['table']}#key={lost.key}")
    await expect(stale.locator("#message-title")).to_have_text("This link no longer works")

    await together(play_hand, [asker, second])
    await rig.skip(45 * SECOND)
    await expect(found.locator("#hand button").first).to_be_visible()


async def test_a_refusal_is_told_and_a_dismissed_question_can_still_be_answered(visit, rig):
    _, _, (asker, second) = await without_south(visit, rig)
    await let_pass(rig, MINUTE, asker)
    await choose(asker, "New link for South", "Ask the others")
    question = second.locator(".notice", has_text="wants a new link")
    await question.get_by_role("button", name="Dismiss").click()
    await expect(question).to_be_hidden()
    await button(second, "Show dismissed notices").click()
    await button(second, "Refuse").click()
    await expect(notices(asker)).to_contain_text("East says no to a new link for South.")


async def test_a_request_becomes_a_provisional_link_when_nobody_is_left_to_agree(visit, rig):
    _, _, (asker, second) = await without_south(visit, rig)
    await let_pass(rig, MINUTE, asker)
    await choose(asker, "New link for South", "Ask the others")
    await expect(notices(second)).to_contain_text("wants a new link")
    await second.close()
    await expect(asker.locator("#people li").nth(1)).to_contain_text("away")
    await let_pass(rig, MINUTE, asker)
    await expect(asker.locator("#share-note")).to_contain_text("provisional")
    await sit_by_the_new_link(visit, asker)


async def test_a_provisional_link_is_explained_to_all_and_the_old_one_takes_it_back(visit, rig):
    room, lost, [maker] = await without_south(visit, rig, computers=1)
    watcher = await visit(room["watch"])
    await let_pass(rig, MINUTE, maker)
    await button(maker, "New link for East").click()
    await expect(maker.locator("#ask")).to_contain_text("the new link is provisional")
    await button(maker, "Make the link").click()
    found = await sit_by_the_new_link(visit, maker)
    await button(found, "Dismiss").click()
    await expect(notices(found)).to_contain_text("Your link is provisional")
    for page in (maker, watcher):
        await expect(notices(page)).to_contain_text("East has a provisional link")

    back = await open_seat(visit, room, lost)
    await expect(back.locator("#hand button").first).to_be_visible()
    await expect(found.locator("#message-title")).to_have_text("The seat has been taken back")
    await expect(notices(maker)).to_contain_text("East is back by the old link")
    await expect(notices(maker)).not_to_contain_text("provisional")


async def test_a_browser_whose_key_was_voided_is_told_why(visit, rig):
    room = await rig.room()
    north, east = [await rig.sit(room, seat) for seat in (0, 1)]
    page = await sit(await visit(room["invites"][2]["link"]), "South")
    address = page.url
    await page.goto("about:blank")
    await north.until(lambda: north.status["left_at"][2] and north.seen("dealt"))
    await north.catch_up()
    await rig.skip(MINUTE)
    await north.do("relink", seat=2, invite="a" * 32)
    await east.do("consent", seat=2, agree=True)
    await page.goto(address)
    await expect(page.locator("#message-text")).to_contain_text("the other players made a new link")
