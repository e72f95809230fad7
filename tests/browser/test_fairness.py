"""The page's own check of the shuffle, over plain HTTP."""

import asyncio
import os
import subprocess
from pathlib import Path

from playwright.async_api import expect

from popejoan.rules import decide
from popejoan.store.host_keys import change_host_key, host_key
from tests.support.host_keys import until_published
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
from tests.support.processes import POPEJOAN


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
    shell = ["sh", "-c", pasted.replace(HOME_NETWORK_NAME, "127.0.0.1")]
    env = os.environ | {"PATH": f"{Path(POPEJOAN).parent}{os.pathsep}{os.environ['PATH']}"}
    return await asyncio.to_thread(subprocess.check_output, shell, text=True, env=env)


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
    assert await run_copied(page, "Every deal") == "Hand 1 OK\n"
    await expect(page.locator("#proof")).to_contain_text("adds a nonce: a random number")
    old = await host_key(rig.store)
    verdict = await run_copied(page, "With popejoan")
    assert f"is that of seat 0 (North). Signed by {old.public_key}." in verdict
    for _ in range(2):
        await page.keyboard.press("Escape")

    second = await visit(await shared_link(page, "Your private link"))
    await expect(second.locator("#fairness")).to_contain_text("before it saw your random nonce")
    await second.goto(at_home(f"{rig.url}/r/{room['table']}"))
    await expect(second.locator("#fairness")).to_contain_text("before it saw your random nonce")
    await expect(second.locator("#signature")).to_contain_text("This host signed it")

    new = await change_host_key(rig.store)
    await until_published(rig, new.public_key)
    await button(second, "Check it yourself").click()
    await expect(second.locator("#proof")).to_contain_text("changed its key since you sat down")
    await expect(second.locator("#proof dd")).to_contain_text([new.public_key, old.public_key])
    await expect(second.locator("#proof")).to_contain_text(f"--key {new.public_key}")


async def test_someone_who_takes_over_in_mid_hand_gets_no_false_alarm(visit, rig):
    room = await rig.room(seats=3, computers=1, pace=5)
    host = await rig.sit(room, 0)
    await host.do("fill", seat=1, level="standard")
    late = await visit(room["invites"][1]["link"])
    async with late.expect_event("requestfinished", lambda request: request.url.endswith("/log")):
        await sit(late, "Late")
    await late.wait_for_timeout(100)
    await expect(late.locator("#fairness")).to_contain_text("You took over this seat")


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
    assert "MISMATCH" in await run_copied(page, "With Python")
    assert "MISMATCH" in await run_copied(page, "Every deal")

    # The lobby's auditor runs in another process, which is honest. This one covers up.
    async def cover_up(route):
        events = await rig.log(room)
        verdict = {"status": "unfinished", "hands": 1, "fault": None, "erased": []}
        await route.fulfill(json={"verdict": verdict, "events": events})

    await page.route("**/audits", cover_up)
    await page.goto(at_home(f"{rig.url}/r/{room['table']}"))
    await expect(page.locator("#verdict")).to_contain_text("Sound so far")
    await expect(page.locator("#notices")).to_contain_text("Do not trust these deals")
