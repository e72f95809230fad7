"""Helpers that drive a club's pages."""

from playwright.async_api import expect

from tests.support.pages import button

TELEVISION = {"width": 1920, "height": 1080}


def organiser_link(club):
    return f"/c/{club.id}#organiser={club.key}&invite={club.invite}"


def joining_link(club):
    return f"/c/{club.id}#invite={club.invite}"


async def join(page, name):
    await page.get_by_label("Your name").fill(name)
    await page.get_by_role("button", name="Join", exact=True).click()
    await expect(page.locator("#member-name")).to_have_text(name)
    return page


async def own_key(page):
    return await page.evaluate("history.state.club.key")


async def take_seat(page, label="Take your seat"):
    await button(page, label).click()
    await page.wait_for_url("**/t/*#seat=*")


async def counters_shown(page):
    """By name, for those who have played."""
    rows = await page.locator("#standings tbody tr").evaluate_all(
        """(rows) => rows.map((row) =>
          [...row.querySelectorAll("bdi, .counters")].map((cell) => cell.textContent))"""
    )
    minus, nothing = "\N{MINUS SIGN}", "\N{EN DASH}"
    return {name: int(shown.replace(minus, "-")) for name, shown in rows if shown != nothing}
