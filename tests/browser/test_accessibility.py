"""Small screens, high contrast, the keyboard and screen readers, and the pages' weight."""

import pytest
from playwright.async_api import expect

from tests.support.pages import (
    PHONE,
    PHONE_LANDSCAPE,
    PHONE_WITH_BARS,
    SMALL_PHONE,
    WIDE,
    Traffic,
    assert_in_viewport,
    assert_uncovered,
    assert_usable,
    button,
    play_hand,
    sit,
)
from tests.support.players import all_play_until, match_over


@pytest.mark.parametrize(
    ("size", "contrast"),
    [
        (WIDE, "no-preference"),
        (PHONE, "no-preference"),
        (PHONE, "more"),
        (PHONE_LANDSCAPE, "more"),
    ],
    ids=["wide", "phone", "phone-contrast", "sideways-contrast"],
)
async def test_every_screen_fits_and_passes_axe(visit, rig, size, contrast):
    page = await visit("/rules", size, contrast=contrast)
    await assert_usable(page)
    await page.goto(f"{rig.url}/t/{'0' * 24}")
    await page.get_by_text("There is no table here").wait_for()
    await assert_usable(page)
    await page.goto(f"{rig.url}/t/half/a/link")
    await page.get_by_text("There is no page here").wait_for()
    await assert_usable(page)
    await page.goto(f"{rig.url}/t/new?seats=3&seed=2")
    await page.get_by_label("Automatic turns").uncheck()
    await assert_usable(page)

    await page.goto(rig.url)
    await page.get_by_label("Seats").select_option("8")
    await page.get_by_label("computers").select_option("6")
    await button(page, "Make a room").click()
    await page.get_by_label("Your name").wait_for()
    await assert_usable(page)
    await sit(page, "W" * 24)
    await assert_usable(page)
    await button(page, "QR code: Link for the group").click()
    await assert_uncovered(page.locator("#share img"))
    await assert_usable(page)
    await button(page, "Close").click()
    await page.get_by_label("Your message").fill("w" * 280)
    await button(page, "Send").click()
    await page.locator("#fairness-box summary").click()
    await button(page, "Computer takes Seat 2").click()
    await page.locator("#hand button").first.wait_for()
    await assert_usable(page)
    async with rig.fast_forward():
        await play_hand(page)
    await assert_usable(page)
    await button(page, "Close").click()
    await assert_usable(page)
    await button(page, "Scores").click()
    await assert_usable(page)
    await page.goto(rig.url)
    await page.locator("#room-list li").wait_for()
    await assert_usable(page)


async def test_the_longest_names_fit_the_result_and_the_score_sheet(visit, rig):
    room = await rig.room(seats=3)
    players = [await rig.sit(room, seat, name=letter * 24) for seat, letter in enumerate("WMQ")]
    await all_play_until(players, match_over)
    page = await visit(f"/t/{room['table']}#key={players[0].key}", SMALL_PHONE)
    await page.locator("#settlement[data-final]").wait_for()
    await assert_usable(page)
    await button(page, "Close").click()
    await button(page, "Scores").click()
    await assert_usable(page)


@pytest.mark.parametrize("size", [PHONE_WITH_BARS, PHONE_LANDSCAPE], ids=["upright", "sideways"])
async def test_a_long_score_sheet_opens_at_its_last_line_under_the_names(visit, rig, size):
    room = await rig.room(seats=3)
    await all_play_until(await rig.sit_all(room), match_over)
    page = await visit(room["watch"], size)
    await button(page, "Close").click()
    await button(page, "Scores").click()
    await assert_uncovered(page.locator("#scores tbody button").last)
    await assert_uncovered(page.locator("#scores thead bdi").last)


@pytest.mark.parametrize(
    "size", [SMALL_PHONE, PHONE_WITH_BARS, PHONE_LANDSCAPE], ids=["small", "bars", "sideways"]
)
async def test_the_board_and_the_whole_hand_are_in_view_with_any_number_of_seats(visit, rig, size):
    page = await visit("about:blank", size)
    for seats in range(3, 9):
        # The seat after the dealer has the most cards, and the dealer has the stock.
        for game, seed in [("pope-joan", seats - 1), ("pope-joan-hoyle", seats)]:
            await page.goto(f"{rig.url}/t/new?game={game}&seats={seats}&seed={seed}")
            await assert_in_viewport(page, "#hand button:last-child", "#board", ".play")


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE_LANDSCAPE], ids=["upright", "sideways"])
async def test_a_dealer_sees_the_board_their_hand_and_the_stock_together(visit, size):
    page = await visit("/t/new?game=pope-joan-hoyle&seed=48", size)
    await assert_in_viewport(page, "#stock .card-row", "#seats", "#board", "#hand")


async def test_the_notes_in_the_corners_keep_clear_of_the_board(visit, rig):
    room = await rig.room(computers=1, game="pope-joan-hoyle")
    await rig.sit_all(room)
    for link in (room["watch"], "/t/new?seed=48"):
        page = await visit(link, PHONE)
        await page.locator("#turn-up .chip").wait_for()
        for height in range(640, 860, 40):
            await page.set_viewport_size({"width": 360, "height": height})
            gap = await page.evaluate(
                """() => {
                  const { x, y, width } = board.getBoundingClientRect();
                  const radius = width / 2;
                  const gaps = [...document.querySelectorAll(".corner > *")].flatMap((line) => {
                    const range = new Range();
                    range.selectNodeContents(line);
                    return [...range.getClientRects()].map(({ left, right, bottom }) => {
                      const across = Math.max(left - x - radius, x + radius - right);
                      return Math.hypot(across, y + radius - bottom) - radius;
                    });
                  });
                  return Math.min(...gaps);
                }"""
            )
            assert gap > 2, (link, height)


async def test_the_top_bars_labels_are_on_one_line(visit):
    page = await visit("/t/new", PHONE_LANDSCAPE)
    await button(page, "Scores").wait_for()
    tops = await page.locator(".top-bar > :is(a, button)").evaluate_all(
        """(controls) => controls.map((control) => {
          const range = new Range();
          range.selectNodeContents(control);
          return range.getBoundingClientRect().top;
        })"""
    )
    assert tops == [tops[0]] * 3


async def test_the_home_page_says_when_the_server_cannot_be_reached(visit):
    page = await visit()
    await page.route("**/api/lobby", lambda route: route.abort())
    await page.reload()
    await expect(page.locator("#make-error")).to_contain_text("cannot be reached")


async def test_high_contrast_strips_the_colour_and_marks_playable_cards(visit):
    page = await visit("/t/new?seed=43")
    await page.get_by_role("switch", name="High contrast").click()
    await page.reload()
    playable = page.locator("#hand [data-playable] .card").last
    await expect(playable).to_have_css("outline", "rgb(0, 0, 0) solid 3px")
    await expect(playable.locator(".label")).to_have_css("text-decoration-line", "underline")
    await expect(playable.locator(".suit")).to_have_text("hearts", use_inner_text=True)
    plain = page.locator("#hand :not([data-playable]) > .card .label").first
    await expect(plain).to_have_css("text-decoration-line", "none")
    symbols = page.locator("#hand .symbol")
    await expect(symbols.first).to_have_css("-webkit-text-fill-color", "rgb(0, 0, 0)")
    await expect(symbols.last).to_have_css("-webkit-text-fill-color", "rgb(255, 255, 255)")
    colours = await page.evaluate(
        r"""() => [...document.querySelectorAll("body, body *")].flatMap((element) => {
          const painted = ["color", "background", "borderColor", "fill", "stroke", "boxShadow"];
          const all = painted.map((name) => getComputedStyle(element)[name]).join();
          return [...all.matchAll(/rgba?\((\d+), (\d+), (\d+)/g)].map((found) => found.slice(1));
        })"""
    )
    assert colours
    assert [colour for colour in colours if len(set(colour)) > 1] == []


async def test_a_hand_by_keyboard_alone_with_every_play_announced(visit, rig):
    page = await visit()
    await page.locator(".pot").first.wait_for()
    while await page.evaluate("document.activeElement.text") != "Play the computers":
        await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await page.wait_for_url("**#seat=0")
    await page.goto(f"{rig.url}/t/new?seed=43")
    await page.locator("#hand button").first.wait_for()
    focused = page.locator("#hand button:focus")
    while not await focused.count():
        await page.keyboard.press("Tab")
    for key, name in [
        ("ArrowRight", "seven of clubs"),
        ("ArrowDown", "ace of diamonds"),
        ("End", "jack of hearts"),
        ("ArrowUp", "six of hearts"),
    ]:
        await page.keyboard.press(key)
        await expect(focused).to_contain_text(name)

    await page.evaluate(
        """() => {
          window.heard = [];
          new MutationObserver((changes) => {
            for (const change of changes) {
              for (const line of change.addedNodes) heard.push(line.textContent);
            }
          }).observe(announcements, { childList: true });
        }"""
    )
    ready, over = page.locator("#hand [data-playable]:focus"), page.locator("#settlement[open]")
    async with rig.fast_forward():
        while not await over.count():
            if cards := await ready.all():
                key = await cards[0].get_attribute("data-key")
                await page.keyboard.press("Enter")
                await page.locator(f'[data-key="{key}"]').wait_for(state="detached")
            await ready.or_(over).wait_for()
    history = await page.locator("#history li").all_text_contents()
    heard = await page.evaluate("heard")
    assert [line for line in heard if not line.startswith("Your ")] == history[3:]
    assert any(line.startswith("Stop") for line in heard)
    await page.keyboard.press("Enter")
    await expect(page.locator("#hand-number b")).to_have_text("Hand 2")


async def test_step_keeps_the_focus_and_a_hint_hands_it_to_the_advised_card(visit):
    page = await visit("/t/new?seed=43")
    await button(page, "Hint").wait_for()
    await page.get_by_label("Automatic turns").press("Space")
    await button(page, "Hint").press("Enter")
    advised = await page.locator("#hand [data-hinted]:focus .card").get_attribute("data-card")
    assert advised != "AC"  # Where the focus would be without a hint.
    await page.keyboard.press("Enter")
    await expect(page.locator("#run .card")).to_have_attribute("data-card", advised)
    while not await page.locator("#hand [data-playable]").count():
        await button(page, "Step").press("Enter")
    await expect(button(page, "Step")).to_be_focused()


async def test_a_first_visit_is_under_150_kb_from_one_host_under_a_strict_policy(visit, rig):
    page = await visit("about:blank", lessons=True)
    traffic = Traffic(page)
    home = await page.goto(rig.url)
    await page.get_by_role("link", name="Play the computers").click()
    await page.locator("#lesson p").wait_for()
    await traffic.assert_a_light_first_visit()
    assert all(request.url.startswith(rig.url) for request in traffic.requests)
    policy = home.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
