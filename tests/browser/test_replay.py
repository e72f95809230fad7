import json
import re
from itertools import pairwise
from operator import sub

import pytest
from playwright.async_api import expect

from popejoan import rules
from popejoan.audit.signing import HostKey, new_private_key, signed_log
from popejoan.log.events import Entry, at_a_table
from popejoan.store.host_keys import host_key
from tests.support.hands import SECRET, Sitting, computer_table
from tests.support.logs import json_lines
from tests.support.pages import (
    PHONE,
    PHONE_LANDSCAPE,
    SMALL_PHONE,
    SMALLEST_PHONE,
    TALL_PHONE,
    WIDE,
    assert_in_viewport,
    assert_uncovered,
    assert_usable,
    button,
    shared_link,
)
from tests.support.players import all_play_until, hands_over, match_over

SEED_43 = json_lines(computer_table(43).play("AC").play_out().deal().play_out())


async def open_saved(page, log, name="match.jsonl"):
    async with page.expect_file_chooser() as choosing:
        await button(page, "Open a saved log").click()
    await (await choosing.value).set_files({"name": name, "mimeType": "", "buffer": log})


def as_signed(sitting, key):
    return signed_log([Entry("table", n, n, e) for n, e in enumerate(sitting.events, 1)], key)


async def finished_room(rig, **room):
    room = await rig.room(**room)
    await all_play_until(await rig.sit_all(room), match_over)
    return room


async def test_a_finished_match_links_to_its_replay_with_a_chart_a_verdict_and_the_log(visit, rig):
    room = await finished_room(rig)
    table = await visit(room["watch"])
    async with table.expect_popup() as opening:
        await table.locator("#settlement").get_by_role("link", name="Replay", exact=True).click()
    page, summary = await opening.value, await rig.summary(room)

    await expect(page.locator("#verdict")).to_contain_text("Sound: a finished match")
    await expect(page.locator("#fairness")).to_contain_text(f"checked {summary['hand']} deals")
    await expect(page.locator("#chart li b")).to_have_text(list(map(str, summary["scores"])))
    points = await page.locator("#chart > svg polyline").first.get_attribute("points")
    assert len(points.split()) == summary["hand"] + 1

    await page.get_by_label("Moment", exact=True).press("End")
    await expect(page.locator("#prompt")).to_contain_text("the match with")
    await page.locator("#hand-select").select_option(index=1)
    await page.get_by_label("View").select_option(label="East")
    await button(page, "Step forward").click()
    friend = await visit(await shared_link(page, "Link to this moment"))
    await expect(friend.locator("#hand-number b")).to_have_text("Hand 2")
    await expect(friend.locator("#felt")).to_have_text(await page.locator("#felt").text_content())

    async with page.expect_download() as downloading:
        await page.get_by_role("link", name="Download").click()
    async with rig.http.get(f"{rig.table_url(room)}/log") as log:
        assert (await (await downloading.value).path()).read_bytes() == await log.read()


async def test_a_saved_log_plays_pauses_and_steps_both_ways_in_any_view(visit):
    page = await visit("/r/open")
    await open_saved(page, b"\xef\xbb\xbf" + SEED_43.replace(b"\n", b"\r\n"), "my match.jsonl")
    await expect(page.locator("#verdict")).to_contain_text("unfinished: 2 hands")
    await button(page, "Check it yourself").click()
    await expect(page.locator("#proof pre").last).to_contain_text("verify 'my match.jsonl' --key ")
    await button(page, "Close").click()
    await expect(page.locator("#hands .chip")).to_have_count(51)
    run = page.locator("#run .card .visually-hidden")
    for key in ("ArrowRight",) * 3:
        await page.keyboard.press(key)
    await expect(run).to_have_text(["ace of clubs", "two of clubs"])
    await button(page, "Step back").click()
    await expect(run).to_have_text(["ace of clubs"])

    await page.get_by_label("View").select_option(label="Seat 0")
    await expect(page.locator("#hand .card")).to_have_count(10)
    await expect(page.locator("#hands .chip")).to_have_count(0)
    await button(page, "Play").click()
    await expect(page.locator("#history")).to_contain_text("Stop")
    await button(page, "Pause").click()
    await expect(button(page, "Play")).to_be_visible()


async def test_a_forged_or_unreadable_log_is_explained(visit):
    page = await visit("/r/open", PHONE)
    await open_saved(page, b"<!doctype html><title>Sign in</title>")
    await expect(page.locator("#message-text")).to_contain_text("this is a web page")
    await open_saved(page, SEED_43[:250])
    await expect(page.locator("#message-text")).to_contain_text("cut off")
    await open_saved(page, b" " * 9_000_000)
    await expect(page.locator("#message-text")).to_contain_text("up to 8,388,608 bytes")
    await open_saved(page, SEED_43.replace(b'"card":"2C"', b'"card":"<i>"', 1))
    await expect(page.locator("#verdict")).to_have_text(re.compile('Unsound at event 10: .*"<i>"'))

    await open_saved(page, SEED_43.replace(b'"card":"AC"', b'"card":"AD"', 1))
    await expect(page.locator("#verdict")).to_contain_text("if Seat 0 led A♣ at event 9")
    await button(page, "Show the earlier lead").click()
    await expect(page.locator("#run .card .visually-hidden")).to_have_text(["ace of diamonds"])
    await assert_in_viewport(page, "#run")
    await button(page, "Show that moment").click()
    await assert_in_viewport(page, "#run", "#board")


@pytest.mark.parametrize("key", [None, HostKey(new_private_key())], ids=["unsigned", "another's"])
async def test_a_log_that_this_host_did_not_sign_says_so_at_the_top(visit, rig, key):
    sitting = computer_table(43).play_out()
    page = await visit("/r/open", SMALLEST_PHONE)
    await open_saved(page, as_signed(sitting, key) if key else json_lines(sitting))
    await expect(page.locator("#notices")).to_contain_text("Not proved")
    await assert_uncovered(page.locator("#notices p"))
    await expect(page.locator(".side .verdict").first).to_have_attribute("data-sound", "false")
    await assert_usable(page)
    await button(page, "Check it yourself").click()
    await expect(page.locator("#proof .verdict").first).to_contain_text("Not proved")
    hosts = await host_key(rig.store)
    await expect(page.locator("#proof pre").last).to_contain_text(f"--key {hosts.public_key}")
    await button(page, "Close").click()

    await open_saved(page, as_signed(sitting, hosts))
    await expect(page.locator("#signature")).to_contain_text("This host signed it")
    await expect(page.locator("#notices")).to_be_empty()


async def test_nothing_of_a_hand_in_play_can_be_replayed(visit, rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    page = await visit(f"/r/{room['table']}")
    await expect(page.locator("#message-title")).to_have_text("Nothing to replay")
    await all_play_until(players, lambda player: len(player.seen("dealt")) == 2)
    await page.goto(f"{page.url}#n=9999")
    await page.reload()
    await expect(page.locator("#prompt")).to_contain_text("wins the hand")
    await expect(page.locator("#hand-select option")).to_have_count(1)


@pytest.mark.parametrize(
    ("size", "game"),
    [(WIDE, "pope-joan"), (PHONE, "pope-joan-hoyle"), (PHONE_LANDSCAPE, "newmarket")],
    ids=["wide", "phone", "sideways"],
)
async def test_the_replay_fits_and_passes_axe(visit, rig, size, game):
    room = await finished_room(rig, seats=8, game=game)
    page = await visit(f"/r/{room['table']}#n=40", size)
    await page.locator("#hands .chip:visible").first.wait_for()
    await assert_usable(page)
    await page.get_by_label("View").select_option(label="North")
    await assert_usable(page)


@pytest.mark.parametrize(
    ("size", "seats"),
    [(SMALL_PHONE, 3), (SMALL_PHONE, 8), (PHONE_LANDSCAPE, 3), (PHONE_LANDSCAPE, 8), (WIDE, 8)],
    ids=["phone-3", "phone-8", "sideways-3", "sideways-8", "wide"],
)
async def test_the_board_the_controls_and_every_hand_are_seen_together(visit, rig, size, seats):
    page = await visit("/r/open", size)
    sitting = computer_table(43, seats=seats).play_out()
    await open_saved(page, as_signed(sitting, await host_key(rig.store)))
    await assert_in_viewport(page, "#board", ".playback", "#hands")
    if size is WIDE:
        await assert_in_viewport(page, "#history", "#chart")
        await expect(page.locator("#history li").last).to_be_in_viewport(ratio=0.9)


async def test_the_result_leads_to_the_hand_in_which_someone_gained_most(visit, rig):
    room = await finished_room(rig)
    ended = [event["scores"] for event in await rig.log(room) if event["type"] == "hand_ended"]
    gains = [max(map(sub, after, before)) for before, after in pairwise([[100] * 3, *ended])]
    best, hand = max(gains), gains.index(max(gains)) + 1
    table = await visit(room["watch"], PHONE)
    link = table.get_by_role("link", name="Replay the best hand")
    await expect(link).to_contain_text(f"+{best} in hand {hand}")
    async with table.expect_popup() as opening:
        await link.click()
    page = await opening.value
    await expect(page.locator("#hand-number b")).to_have_text(f"Hand {hand}")
    await expect(page.locator("#hand-select :checked")).to_contain_text(f"+{best}, the best")


async def test_the_history_keeps_to_its_newest_line_when_the_phone_is_turned(visit):
    page = await visit("/r/open", PHONE_LANDSCAPE)
    await open_saved(page, SEED_43)
    await page.get_by_label("Moment", exact=True).press("End")
    await page.set_viewport_size(PHONE)
    await button(page, "Step back").click()
    await page.locator("#history").scroll_into_view_if_needed()
    await expect(page.locator("#history li").last).to_be_in_viewport(ratio=0.9)


async def test_computers_whose_names_are_cut_short_keep_their_numbers(visit, rig):
    room = await rig.room(seats=8, computers=7, pace=0)
    await all_play_until(await rig.sit_all(room), hands_over(1))
    page = await visit(f"/r/{room['table']}", PHONE_LANDSCAPE)
    short = page.locator("#seats .short[data-tail=' 8']")
    await assert_uncovered(short)
    assert await short.evaluate("(name) => name.scrollWidth === name.clientWidth")


@pytest.mark.parametrize("size", [SMALLEST_PHONE, TALL_PHONE, WIDE], ids=["small", "tall", "wide"])
async def test_the_controls_are_in_view_and_never_move(visit, size):
    page = await visit("/r/open", size)
    await open_saved(page, SEED_43)
    await assert_in_viewport(page, "#forward", "#hand-select", "#view")
    places = await page.evaluate(
        """() => Array.from({ length: 130 }, () => {
          document.getElementById("forward").click();
          return JSON.stringify(document.getElementById("back").getBoundingClientRect());
        })"""
    )
    await expect(page.locator("#hand-number b")).to_have_text("Hand 2")
    assert len(set(places)) == 1


async def test_an_unsound_first_hand_has_no_chart_and_its_banner_goes_with_it(visit):
    page = await visit("/r/open")
    forged = SEED_43.replace(b'"card":"2C"', b'"card":"KD"', 1)
    for following, shown in [(b"not a log", "#message-text p"), (SEED_43, "#chart > svg")]:
        await open_saved(page, forged)
        await expect(page.locator("#notices")).to_contain_text("unsound")
        await expect(page.locator("#chart")).to_have_text("No hand has ended.")
        await open_saved(page, following)
        await page.locator(shown).wait_for()
        await expect(page.locator("#notices")).not_to_contain_text("unsound")


async def test_scores_shows_the_whole_match_and_a_reload_keeps_the_moment(visit, rig):
    room = await finished_room(rig)
    page = await visit(f"/r/{room['table']}%23hand=2.", TALL_PHONE)
    await expect(page.locator("#hand-number b")).to_have_text("Hand 2")
    await assert_in_viewport(page, "#link")
    await button(page, "Scores").click()
    await expect(page.locator("#scores tbody tr")).to_have_count((await rig.summary(room))["hand"])
    await button(page, "Close").click()
    for saved in (False, True):
        if saved:
            await open_saved(page, SEED_43)
            await expect(page.locator("#link")).to_be_hidden()
        await button(page, "Step forward").click()
        await page.get_by_label("View").select_option(index=2)
        await page.wait_for_url("**/r/*#n=*&seat=1")
        before = await page.locator("#felt").text_content()
        await page.reload()
        await expect(page.locator("#felt")).to_have_text(before)


async def test_a_request_that_fails_or_is_cut_off_can_be_tried_again(visit, rig):
    room = await finished_room(rig)
    page = await visit("about:blank")
    await page.route("**/log", lambda route: route.abort(), times=1)
    await page.route("**/log", lambda route: route.fulfill(body="<h1>Wi-Fi</h1>"), times=1)
    await page.route("**/audits", lambda route: route.fulfill(body='{"verd'), times=1)
    await page.goto(f"{rig.url}/r/{room['table']}")
    async with page.expect_event("requestfailed"):
        await button(page, "Try again").click()
    async with page.expect_response("**/audits"):
        await button(page, "Try again").click()
    await button(page, "Try again").click()
    await expect(page.locator("#verdict")).to_contain_text("Sound")


async def test_a_log_saved_by_jq_or_powershell_gets_the_servers_remedy(visit):
    page = await visit("/r/open")
    events = [json.loads(line) for line in SEED_43.splitlines()]
    for log, remedy in [
        ("\n".join(json.dumps(event, indent=2) for event in events).encode(), "jq -c . "),
        (json.dumps(events, indent=2).encode(), ".[]"),
        (SEED_43.decode().encode("utf-16"), "UTF-16"),
    ]:
        await open_saved(page, log)
        await expect(page.locator("#message-text")).to_contain_text(remedy)


async def test_a_restored_room_in_which_a_seat_changed_hands(visit):
    opened = at_a_table(rules.open_room("table", "newmarket", 3, SECRET))
    pots = dict.fromkeys(("ace", "king", "queen", "jack"), 5)
    start = rules.Start(hand=4, dealer=1, scores=(80, 90, 110), pots=pots)
    sitting = Sitting(rules.carry_on(opened, start)).seat_all().play_out()
    sitting.record([rules.PlayerChanged(2, "Ann")]).deal().play_out()
    page = await visit("/r/open", SMALLEST_PHONE)
    await open_saved(page, json_lines(sitting))
    await expect(page.locator("#hand-number b")).to_have_text("Hand 5")
    await expect(page.locator("#hand-select option")).to_contain_text(["Hand 5", "Hand 6"])
    await expect(page.locator("#chart text[text-anchor=middle]")).to_have_text(["5", "6"])
    await expect(page.locator("#chart li").last).to_have_text(
        f"Seat 2, then Ann{sitting.match.scores[2]}"
    )
    await button(page, "Scores").click()
    await expect(page.locator("#scores tbody tr")).to_contain_text(
        ["48090110", "carried over", "5", "Ann in place of Seat 2", "6"]
    )
    await assert_usable(page)
    await button(page, "Settlement of hand 5").click()
    await expect(page.locator("#settlement tbody bdi").last).to_have_text("Seat 2")
