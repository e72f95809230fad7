"""A room, its review and a club's round, in Safari's engine."""

import asyncio

import pytest
from selenium.webdriver.support.select import Select

from tests.support.club_pages import joining_link
from tests.support.clubs import Club
from tests.support.players import all_play_until, hands_over, match_over
from tests.support.webkit import webkit

pytestmark = pytest.mark.platforms


@pytest.fixture
def page(rig):
    with webkit() as page:
        yield page


async def test_a_room_is_made_played_and_reviewed(rig, page):
    def make_room():
        page.browser.get(rig.url)
        page.find("#make:enabled")
        Select(page.find("#seats")).select_by_visible_text("3")
        page.click("#quick")
        page.click("#make")
        page.give_name("North")
        page.click("[aria-label='QR code: Link for the group']")
        page.find("#share img")
        link = page.find("#share-url").get_property("value")
        page.click("#share button", "Close")
        return link

    def play_and_review():
        page.play_hand(1)
        page.find(".verdict[data-sound='true']")
        page.browser.get(f"{rig.url}/review/{table}")
        page.find("#report[data-status='done']")
        return page.find("#luck-chart").get_property("textContent")

    await rig.start_worker()
    table, _, invite = (await asyncio.to_thread(make_room)).split("/t/")[1].partition("#invite=")
    guests = [await rig.sit({"table": table}, seat, invite=invite) for seat in (1, 2)]
    chart, _ = await asyncio.gather(
        asyncio.to_thread(play_and_review), all_play_until(guests, hands_over(1))
    )
    assert all(f"{name}: luck" in chart for name in ("North", "East", "South"))


async def test_a_member_joins_a_club_and_plays_a_round(rig, page):
    """The table's page makes its nonce before any script can seed it, so any deal must pass."""

    def join():
        page.browser.get(rig.url + joining_link(club))
        page.give_name("South")
        page.find("#member-name", "South")

    def play_round():
        page.click("#call button", "Take your seat")
        page.find("#hand button")
        for hand in (1, 2):
            page.play_hand(hand)
            page.click("#settlement button", "Next hand")
        page.play_hand(3)
        page.click("#settlement button", "Back to the club")
        page.find("#standings tbody tr:has(.counters)", "South")

    club = await Club.found(rig, ["North", "East"])
    await asyncio.to_thread(join)
    [table] = await club.start_round()
    others = [await club.sit(table, name) for name in ("North", "East")]
    await asyncio.gather(asyncio.to_thread(play_round), all_play_until(others, match_over))
    counters = (await club.counters_in_logs(table))["South"]
    await asyncio.to_thread(page.find, "#standings tbody .counters", str(abs(counters)))
