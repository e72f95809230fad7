"""The page's own check of the shuffle, over plain HTTP."""

import asyncio
import subprocess

from playwright.async_api import expect

from popejoan.rules import decide
from tests.support.pages import (
    HOME_NETWORK_NAME,
    PHONE,
    assert_usable,
    button,
    notices,
    play_hand,
    shared_link,
    sit,
)


def at_home(link):
    return link.replace("127.0.0.1", HOME_NETWORK_NAME)


async def after_a_hand(visit, rig):
    room = await rig.room(seats=3, computers=2, pace=0, forced="automatic")
    page = await sit(await visit(at_home(room["invites"][0]["link"]), PHONE), "North")
    assert await page.evaluate("crypto.subtle") is None
    await play_hand(page)
    return room, page


async def run_copied(page, title):
    """Press Copy, paste, and run that in a shell."""
    await button(page, f"Copy: {title}").click()
    await page.evaluate("window.proof.append(document.createElement('textarea'))")
    box = page.locator("#proof textarea")
    await box.press("Control+V")
    pasted = await box.evaluate("(box) => { box.remove(); return box.value }")
    return await asyncio.to_thread(subprocess.check_output, ["sh", "-c", pasted], text=True)


async def test_a_fair_deal_gets_a_tick_on_both_devices_and_a_check_to_copy(visit, rig):
    room, page = await after_a_hand(visit, rig)
    await expect(page.locator("#settlement-check")).to_contain_text("checked the deal")
    await page.get_by_role("link", name="How?").click()
    await expect(page.locator("#proof")).to_contain_text("before it saw your random nonce")
    await assert_usable(page)
    [dealt] = [event for event in await rig.log(room) if event["type"] == "dealt"]
    assert (await run_copied(page, "With Python")).splitlines() == [
        f"Commitment: {room['commitment']} OK",
        f"Your cards: {' '.join(sorted(dealt['hands'][0]))} OK",
        f"Turn-up: {dealt['turn_up']} OK",
    ]
    for _ in range(2):
        await page.keyboard.press("Escape")

    second = await visit(await shared_link(page, "Your private link"))
    await expect(second.locator("#fairness")).to_contain_text("before it saw your random nonce")
    await second.goto(at_home(f"{rig.url}/r/{room['table']}"))
    await expect(second.locator("#fairness")).to_contain_text("before it saw your random nonce")
    await expect(second.locator("#verdict")).to_contain_text("Sound so far")


async def test_a_server_that_deals_crookedly_is_caught(visit, rig, monkeypatch):
    honest = decide.shuffled

    def stacked(pack, key):
        first, second, third, *rest = honest(pack, key)
        return (second, third, first, *rest)

    monkeypatch.setattr(decide, "shuffled", stacked)
    room, page = await after_a_hand(visit, rig)
    alarm = "Do not trust these deals. In hand 1, you were dealt"
    await expect(page.locator("#settlement-check")).to_contain_text(alarm)
    await assert_usable(page)
    await button(page, "Close").click()
    await expect(notices(page)).to_contain_text(alarm)
    await button(page, "Details").click()
    assert "MISMATCH" in await run_copied(page, "With sha256sum")

    # The lobby's auditor runs in another process, which is honest. This one covers up.
    async def cover_up(route):
        events = await rig.log(room)
        verdict = {"status": "unfinished", "hands": 1, "fault": None, "erased": []}
        await route.fulfill(json={"verdict": verdict, "events": events})

    await page.route("**/audits", cover_up)
    await page.goto(at_home(f"{rig.url}/r/{room['table']}"))
    await expect(page.locator("#verdict")).to_contain_text("Sound so far")
    await expect(page.locator("#notices")).to_contain_text("Do not trust these deals")
