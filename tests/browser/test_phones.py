"""What a phone needs: a screen that stays awake, being called, and the home screen."""

from playwright.async_api import expect

from tests.support.club_pages import join, joining_link, own_key, take_seat
from tests.support.clubs import Club
from tests.support.pages import (
    NO_AUTOPLAY,
    PHONE,
    assert_usable,
    button,
    open_seat,
    shared_link,
    sit,
)
from tests.support.players import all_play_until, catch_up, match_over, on_turn

# A headless browser has no screen to keep awake, no silent switch and no home screen.
COUNT_LOCKS = """
    window.locks = 0;
    if (location.host) {
      navigator.wakeLock.request = async () => { locks++; return { release() { locks--; } }; };
    }
"""
ON_THE_HOME_SCREEN = """
    const ask = matchMedia;
    window.matchMedia = (query) => ask(query.includes("standalone") ? "all" : query);
"""
# Nor does it show notifications. The service worker that they go through is the real one.
NOTE_ALERTS = """
    navigator.audioSession = { type: "auto" };
    window.shown = new Set();
    Notification.requestPermission = async () => "granted";
    if (location.host) Object.assign(ServiceWorkerRegistration.prototype, {
      async showNotification(text) { if (this.active) shown.add(text); },
      getNotifications: async () => [...shown].map((text) => ({ close: () => shown.delete(text) })),
    });
"""


async def test_the_screen_stays_awake_for_a_player_until_the_match_is_over(visit, rig):
    room = await rig.room(hands=1)
    players = await rig.sit_all(room)
    page = await open_seat(visit, room, players[0], script=NO_AUTOPLAY + ";" + COUNT_LOCKS)
    watcher = await visit(room["watch"], script=COUNT_LOCKS)
    await watcher.locator("#seats li").first.wait_for()
    await page.wait_for_function("() => locks === 1")
    await page.locator("#hand-number").click(force=True)
    assert [await each.evaluate("locks") for each in (page, watcher)] == [1, 0]

    await page.evaluate(
        "() => { const now = performance.now(); performance.now = () => now + 7e5 }"
    )
    await page.wait_for_function("() => locks === 0")
    await page.locator("#hand-number").click(force=True)
    await page.wait_for_function("() => locks === 1")
    await all_play_until(players, match_over)
    await page.wait_for_function("() => locks === 0")


async def test_a_turn_is_notified_in_another_tab_until_it_is_played(visit, rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    waiting = next(player for player in players if not player.my_turn)
    page = await open_seat(visit, room, waiting, script=NO_AUTOPLAY + ";" + NOTE_ALERTS)
    await page.get_by_label("Notify me").check()
    assert await page.evaluate("navigator.audioSession.type") == "auto"
    await page.get_by_label("Chime on my turn").check()
    assert await page.evaluate("navigator.audioSession.type") == "playback"
    while not waiting.my_turn:
        await on_turn(players).play()
        await catch_up(players)
    await page.wait_for_function("() => shown.has('● Your turn · Pope Joan')")
    while waiting.my_turn:
        await waiting.play()
    await page.wait_for_function("() => shown.size === 0")


async def test_a_clubs_call_is_notified_in_another_tab(visit, rig):
    club = await Club.found(rig, ["North", "East"])
    page = await join(await visit(joining_link(club), PHONE, script=NOTE_ALERTS), "South")
    await page.get_by_label("Notify me").check()
    await assert_usable(page)
    await club.start_round()
    await page.wait_for_function("() => shown.has('Round 1: table 1 is ready.')")


async def test_a_call_to_the_next_round_reaches_a_member_who_is_still_at_the_last_table(visit, rig):
    club = await Club.found(rig, ["North", "East"])
    page = await join(await visit(joining_link(club), PHONE, script=NOTE_ALERTS), "South")
    club.keys["South"] = await own_key(page)
    [table] = await club.start_round()
    await take_seat(page)
    await club.play(table)
    await button(page, "Close").click()
    await page.get_by_label("Notify me").check()
    await club.start_round()
    await expect(page).to_have_title("Round 2: table 1 is ready.")
    await page.wait_for_function("() => shown.has(document.title)")


async def test_a_seat_is_carried_to_the_home_screen_by_its_private_link(visit, rig):
    room = await rig.room(computers=2)
    browser = await sit(await visit(room["invites"][0]["link"], PHONE), "North")
    link = await shared_link(browser, "private link")
    await expect((await visit("/", PHONE)).locator("#open-link")).to_be_hidden()

    app = await visit("/", PHONE, script=ON_THE_HOME_SCREEN)
    await app.get_by_label("Link", exact=True).fill("Sunday cards")
    await button(app, "Open").click()
    await expect(app.locator("#link-error")).to_contain_text("not a link")
    await assert_usable(app)
    await app.get_by_label("Link", exact=True).fill(f"My seat: {link}.")
    await button(app, "Open").click()
    await expect(app.locator(".seat[data-own]")).to_be_visible()
    await app.goto(rig.url)
    await expect(app.locator("#room-list li")).to_have_count(1)
