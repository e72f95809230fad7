"""A newcomer at a computer table: following the game, and taps, keys and links as they come."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.support.pages import (
    SMALLEST_PHONE,
    TALL_PHONE,
    assert_in_viewport,
    assert_uncovered,
    assert_usable,
    button,
    double_tap,
    play_hand,
    sit,
    table_id,
    tap_playable,
)
from tests.support.players import all_play_until, hands_over

# The dealer turns up the Pope, which you hold. You lead, from 2♣ 4♦ Q♠ A♥.
SEED_135 = "/t/new?seats=4&seed=135"
# You lead the 7♦, which stops, and may then lead the J♦ beside it.
SEED_231 = "/t/new?seats=4&seed=231"

# As Chromium's translator does it: each text node is replaced by an element.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((each) => each.parentElement.translate)) {
    const font = document.createElement("font");
    font.textContent = text.data.toUpperCase();
    text.replaceWith(font);
  }
  document.title = "TRANSLATED";
}"""


def held(page, card):
    return page.locator(f'#hand button:has([data-card="{card}"])')


async def boxes(page, selector):
    return await page.locator(selector).evaluate_all(
        "(all) => all.map((each) => JSON.stringify(each.getBoundingClientRect()))"
    )


async def cards_played(rig, page):
    await rig.settle()
    return (await rig.summary({"table": table_id(page)}))["turn"]["id"] - 1


async def test_a_double_tap_plays_one_card_and_the_others_stay_where_they_are(visit, rig):
    page = await visit(f"{SEED_231}&auto=off", TALL_PHONE)
    await button(page, "Step").wait_for()
    others = '#hand button:not(:has([data-card="7D"])), #prompt-actions button'
    before = await boxes(page, others)
    await double_tap(held(page, "7D"))
    await expect(held(page, "JD")).to_have_attribute("data-playable", "")
    assert await cards_played(rig, page) == 1
    assert await boxes(page, others) == before


async def test_a_double_tap_that_closes_a_dialog_does_not_play_the_card_behind_it(visit, rig):
    page = await visit(SEED_231, TALL_PHONE)
    behind = await held(page, "7D").bounding_box()
    await button(page, "Scores").click()
    await button(page, "Close").evaluate(
        """(close, { x, y }) => {
          const box = close.getBoundingClientRect();
          close.closest("dialog").style.translate = `${x - box.x}px ${y - box.y}px`;
        }""",
        behind,
    )
    await double_tap(held(page, "7D"), gap=100)
    await expect(page.locator("#scores")).to_be_hidden()
    await page.wait_for_timeout(600)
    assert await cards_played(rig, page) == 0
    await held(page, "7D").tap()
    await expect(page.locator("#run .card")).to_have_count(1)


async def test_the_felt_says_why_the_dealer_took_a_pot_and_screen_readers_hear_the_deal(visit):
    page = await visit(SEED_135, TALL_PHONE)
    news = page.locator("#news li").first
    await expect(news).to_have_text(re.compile("Comp 4 turns up 9♦.* as dealer and takes Pope"))
    await assert_uncovered(news)
    await expect(page.locator("#announcements p")).to_contain_text(
        ["Computer 4 deals", "The turn-up is", "takes Pope for the turn-up", "Your lead"]
    )
    await expect(page.locator('[data-pot="ace"]')).to_have_text(re.compile("1 counter$"))


@pytest.mark.parametrize("contrast", ["no-preference", "more"])
async def test_a_first_hand_teaches_the_deal_and_can_be_skipped_for_good(visit, rig, contrast):
    page = await visit(SEED_135, SMALLEST_PHONE, lessons=True, contrast=contrast)
    lesson = page.locator("#lesson p")
    for words in ("15 counters", "the reward suit", "wins it at once"):
        await expect(lesson).to_contain_text(words)
        await assert_in_viewport(page, "#lesson", "#seats", "#board", "#hand")
        await button(page, "Got it").press("Enter")
    await expect(lesson).to_contain_text("lowest card of any suit")
    await assert_usable(page)
    await button(page, "Skip the lessons").click()
    await expect(lesson).to_be_hidden()
    await page.goto(rig.url + SEED_135)
    await held(page, "2C").wait_for()
    await expect(page.get_by_label("Teach me")).not_to_be_checked()
    await page.get_by_label("Teach me").check()
    await expect(lesson).to_contain_text("15 counters")
    await assert_in_viewport(page, "#lesson")


async def test_the_play_waits_while_a_lesson_is_read(visit, rig):
    page = await visit("/t/new?seed=43&pace=0", skip_pauses=False, lessons=True)
    await page.locator("#lesson p").wait_for()
    await held(page, "AC").click()
    await expect(page.locator("#lesson")).to_contain_text("Computer 2 follows")
    await page.wait_for_timeout(1000)
    assert await cards_played(rig, page) > 2
    await expect(page.locator("#run .card")).to_have_count(2)
    await button(page, "Got it").click()
    await expect(page.locator("#lesson")).to_contain_text("whoever played last leads")


async def test_the_lessons_end_with_the_first_hand_and_come_before_its_settlement(visit):
    page = await visit(f"{SEED_135}&pace=0", lessons=True)
    lesson, read = page.locator("#lesson p"), []
    await lesson.wait_for()
    while not read or "Pope’s holder pays nothing" not in read[-1]:
        await lesson.or_(page.locator("#hand [data-playable]")).first.wait_for()
        if await lesson.count():
            read.append(await lesson.text_content())
            await expect(page.locator("#settlement")).to_be_hidden()
            await button(page, "Got it").press("Enter")
        else:
            await tap_playable(page)
    assert len(read) == len(set(read)) >= 9
    await expect(page.locator("#settlement")).to_be_visible()
    await expect(page.get_by_label("Teach me")).not_to_be_checked()


async def read_lessons(page, until):
    """Each lesson, up to the one that has these words."""
    lesson, read = page.locator("#lesson p"), []
    while not read or until not in read[-1]:
        read.append(await lesson.text_content())
        await button(page, "Got it").press("Enter")
    return read


async def test_a_reload_goes_on_with_the_lessons_and_another_game_teaches_how_it_differs(
    visit, rig
):
    page = await visit(SEED_135, SMALLEST_PHONE, lessons=True)
    await read_lessons(page, until="the reward suit")
    await page.reload()
    await expect(page.locator("#lesson p")).to_contain_text("wins it at once")
    await button(page, "Skip the lessons").click()

    await page.goto(f"{rig.url}/t/new?game=pope-joan-hoyle&seed=7")
    stock, pairs, _ = await read_lessons(page, until="any card")
    assert "make the stock" in stock
    assert "either order" in pairs
    await page.goto(f"{rig.url}/t/new?game=newmarket&seed=7")
    pots, _ = await read_lessons(page, until="ace is the top")
    assert "same four cards" in pots
    await expect(page.locator("#prompt")).to_contain_text("Your lead")
    await expect(page.locator("#lesson")).to_be_empty()


async def test_someone_whom_the_last_release_taught_pope_joan_is_taught_newmarket(visit):
    script = "if (location.host) localStorage.setItem('popejoan.lessons', 'off')"
    page = await visit("/t/new?game=newmarket&seed=7", lessons=True, script=script)
    await expect(page.locator("#lesson p")).to_contain_text("same four cards")


async def test_the_last_guest_learns_the_game_and_quick_play_and_holds_nobody_up(visit, rig):
    room = await rig.room(seats=3, forced="automatic")
    others = [await rig.sit(room, seat) for seat in (0, 1)]
    page = await visit(room["invites"][2]["link"], TALL_PHONE, lessons=True)
    await expect(page.locator("#join")).to_contain_text("cards with no choice play themselves")
    await sit(page, "South")
    await expect(page.locator("#lesson p")).to_contain_text(
        re.compile("This is quick play|Your lead")
    )
    await asyncio.gather(play_hand(page), all_play_until(others, hands_over(1)))
    await expect(page.locator("#history")).to_contain_text("Quick play lays down your")
    await expect(page.locator("#history")).not_to_contain_text("You play")


async def test_a_hint_says_what_the_lead_does(visit):
    page = await visit("/t/new?seed=83", SMALLEST_PHONE)
    await button(page, "Hint").click()
    await expect(page.locator("#hint-result")).to_contain_text(re.compile("9♦.* It takes Pope"))


@pytest.mark.parametrize("width", [568, 740])
async def test_sideways_the_felt_tells_of_a_pot_ahead_of_the_stop_that_comes_with_it(visit, width):
    page = await visit("/t/new?seed=463&forced=automatic", {"width": width, "height": 320})
    await held(page, "QC").click()
    await expect(page.locator("#news")).to_contain_text(re.compile("Stop at K♣.*cannot take King"))
    top = page.locator("#news li").first
    await expect(top).to_contain_text("You take Matrimony")
    await assert_uncovered(top)


async def test_a_double_tap_on_step_plays_one_card(visit, rig):
    page = await visit("/t/new?seed=43&auto=off", TALL_PHONE)
    await button(page, "Step").wait_for()
    await held(page, "AC").click()
    await expect(button(page, "Step")).to_be_enabled()
    await button(page, "Step").evaluate(
        "(step) => { window.taps = 0; step.addEventListener('click', () => window.taps++); }"
    )
    await double_tap(button(page, "Step"))
    await expect(page.locator("#run .card")).to_have_count(2)
    assert await page.evaluate("taps") == 1


async def test_by_keyboard_the_first_lesson_and_step_are_one_key_away(visit):
    page = await visit("/t/new?seed=43&auto=off", lessons=True)
    await page.locator("#lesson p").wait_for()
    await page.keyboard.press("Tab")
    for words in ("15 counters", "the reward suit", "wins it at once"):
        await expect(page.locator("#lesson p")).to_contain_text(words)
        await expect(button(page, "Got it")).to_be_focused()
        await page.keyboard.press("Enter")
    await expect(held(page, "AC")).to_be_focused()
    for control in ("Step", "Got it", "Step"):
        await page.keyboard.press("Enter")
        await expect(button(page, control)).to_be_focused()


async def test_arrows_reach_the_hand_at_once_and_its_focus_ring_is_not_the_glow(visit):
    page = await visit(SEED_135)
    await held(page, "2C").wait_for()
    await page.keyboard.press("ArrowRight")
    await expect(held(page, "2C")).to_be_focused()
    ring = "(card) => getComputedStyle(card, '::after').border"
    assert await held(page, "2C").evaluate(ring) == "3px dashed rgb(127, 220, 255)"


async def test_the_top_bars_buttons_keep_their_dark_ground_under_the_pointer(visit):
    page = await visit(SEED_135)
    for control in (page.locator("#show-scores"), page.locator("#contrast")):
        await control.hover()
        await expect(control).to_have_css("background-color", "rgba(0, 0, 0, 0)")


async def test_the_panel_tells_this_table_from_the_next_and_keeps_its_choices(visit, rig):
    page = await visit("/t/new?utm_source=chat&level=easy&seed=۷۳.", TALL_PHONE)
    await expect(page.locator("#seed")).to_have_text("73")
    async with rig.fast_forward():
        await play_hand(page)
    await button(page, "Close").click()
    await page.locator("#next-deal").click()
    await expect(page.locator("#seed")).to_have_text("74")
    await assert_in_viewport(page, "#seats", "#hand")

    await page.get_by_label("Level").select_option("expert")
    await expect(page.locator("#now-playing")).to_have_text("Pope Joan, against easy computers.")
    await page.get_by_label("Automatic turns").uncheck()
    await button(page, "New table").click()
    await expect(page.locator("#now-playing")).to_contain_text("expert")
    await expect(page.get_by_label("Automatic turns")).not_to_be_checked()


async def test_a_computer_table_from_a_closed_tab_offers_its_deal_again(visit):
    first = await visit(SEED_135)
    await first.wait_for_url("**#seat=0")
    page = await visit(first.url, TALL_PHONE)
    again = page.get_by_role("link", name="Play this deal")
    await again.wait_for()
    await expect(page.get_by_text("private link")).to_be_hidden()
    await again.click()
    await expect(held(page, "9D")).to_be_visible()


async def test_the_scores_the_pots_and_the_hand_fit_the_smallest_phone_together(visit, rig):
    page = await visit("about:blank", SMALLEST_PHONE)
    for seats in range(3, 9):
        for game, seed in [("pope-joan", seats - 1), ("pope-joan-hoyle", seats)]:
            await page.goto(f"{rig.url}/t/new?game={game}&seats={seats}&seed={seed}")
            await page.locator("#hand button").first.wait_for()
            await assert_in_viewport(page, "#seats", "#board", ".own")
    await assert_usable(page)
    assert (await page.locator("#stock .caption").bounding_box())["height"] < 20  # One line.


async def test_setting_the_devices_clock_back_makes_no_difference(visit, rig):
    page = await visit("/t/new?seed=43&pace=0", skip_pauses=False)
    await held(page, "AC").click()
    await expect(page.locator("#run .card")).not_to_have_count(0)
    await page.evaluate("() => { const { now } = Date; Date.now = () => now() - 600_000; }")
    await expect(page.locator("#news")).to_contain_text("Stop")


async def test_a_translated_page_stays_translated_and_keeps_its_names_and_cards(visit, rig):
    room = await rig.room(seats=3)
    players = [
        await rig.sit(room, seat, name=f"Uncle {name}")
        for seat, name in enumerate(["Bob", "Bill", "Rose"])
    ]
    page = await visit(f"/t/{room['table']}#key={players[0].key}", SMALLEST_PHONE)
    await page.locator("#hand button").first.wait_for()
    for name in ("Bob", "Bill", "Rose"):
        await assert_uncovered(page.locator("#seats").get_by_text(name, exact=True))
    await page.evaluate(TRANSLATE)
    translated = await page.locator("#felt, #history").all_text_contents()
    assert "REWARD SUIT" in translated[0]
    assert not re.search("BOB|BILL|ROSE", "".join(translated))
    await page.wait_for_timeout(1200)  # The page is drawn again each second.
    assert await page.locator("#felt, #history").all_text_contents() == translated
    await expect(page).to_have_title("TRANSLATED")
