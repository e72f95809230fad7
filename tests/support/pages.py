"""Helpers that drive the pages in Chromium."""

import asyncio
import re
import time
from urllib.parse import urljoin, urlsplit

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from tests.support.players import CHANCE, NAMES

HOME_NETWORK_NAME = "parlour.test"
WIDE = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 700}
SMALL_PHONE = {"width": 360, "height": 640}
TALL_PHONE = {"width": 390, "height": 720}
SMALLEST_PHONE = {"width": 320, "height": 568}
PHONE_WITH_BARS = {"width": 375, "height": 553}  # What Safari leaves of the smallest iPhone.
PHONE_LANDSCAPE = {"width": 740, "height": 360}

# A hidden page shows events with no pauses, which saves minutes over a match.
SKIP_PAUSES = "Object.defineProperty(document, 'hidden', { get: () => true, configurable: true })"
NO_LESSONS = """try {
  Object.assign(localStorage, { "popejoan.lessons": "off", "popejoan.taught": "" });
} catch {}"""
NO_AUTOPLAY = "if (location.host) localStorage.setItem('popejoan.autoplay', 'off')"
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
# Playwright would otherwise type into a page whose style sheet has not come, which nobody can see.
UNSEEN_UNTIL_PAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { visibility: hidden }");
  document.adoptedStyleSheets = [sheet];
  requestAnimationFrame(() => { document.adoptedStyleSheets = []; });
}"""
# A page's nonce goes into the shuffle. The cookie keeps a browser's pages from drawing alike.
SEEDED = """(seed) => {
  if (!location.host) return;
  const loads = Number(document.cookie.match(/loads=([0-9]+)/)?.[1] ?? 0) + 1;
  document.cookie = `loads=${loads}; path=/`;
  let state = seed + loads;
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 24;
  crypto.getRandomValues = (bytes) => {
    bytes.set(bytes.map(next));
    return bytes;
  };
}"""

expect.set_options(timeout=15_000)


class BrowserContexts:
    def __init__(self, browser, rig):
        self._browser = browser
        self._rig = rig
        self._contexts = []
        self.errors = []

    async def visit(
        self, link="/", size=WIDE, skip_pauses=True, script=None, lessons=False, **options
    ):
        options.setdefault("reduced_motion", "reduce" if skip_pauses else "no-preference")
        seeded = f"({SEEDED})({CHANCE.getrandbits(31)})"
        context = await self._browser.new_context(
            viewport=size, has_touch=size is not WIDE, **options
        )
        self._contexts.append(context)
        context.on("weberror", lambda error: self.errors.append(error.error.stack))
        context.on("console", self._note_violation)
        wanted = [skip_pauses and SKIP_PAUSES, not lessons and NO_LESSONS, script]
        for each in filter(None, [UNSEEN_UNTIL_PAINTED, seeded, *wanted]):
            await context.add_init_script(each)
        page = await context.new_page()
        await page.goto(urljoin(self._rig.url, link))
        return page

    async def close(self):
        for context in self._contexts:
            await context.close()

    def _note_violation(self, message):
        if "Content Security Policy" in message.text or "Trusted" in message.text:
            self.errors.append(message.text)


class Traffic:
    """What a page fetches from now on."""

    def __init__(self, page):
        self.requests = []
        page.on("requestfinished", lambda request: self.requests.append(request))

    async def assert_a_light_first_visit(self):
        """Headers count too. For a file from the cache, the two sizes add up to nothing."""
        sizes = [await request.sizes() for request in self.requests]
        total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
        print(f"A first visit took {total} bytes.")
        assert 30_000 < total < 150_000


def button(page, name):
    """A button that can be pressed: one in a dialog, if a dialog is open."""
    reachable = page.locator("dialog[open], body:not(:has(dialog[open]))")
    return reachable.get_by_role("button", name=name).last


def notices(page):
    return page.locator("[data-screen=felt] #felt-notices, body:not([data-screen=felt]) #notices")


async def let_pass(rig, milliseconds, *pages):
    """Move the server's clock, and have the pages ask the time, as they do on waking."""
    await rig.skip(milliseconds)
    for page in pages:
        await page.evaluate("dispatchEvent(new Event('online'))")


async def choose(page, opener, choice):
    """Press a button that asks first, and answer."""
    await button(page, opener).click()
    await page.locator("#ask").get_by_role("button", name=choice).click()


async def sit(page, name):
    await page.get_by_label("Your name").fill(name)
    await button(page, "Sit down").click()
    await expect(page.locator("#join")).to_be_hidden()
    await page.wait_for_url("**#seat=*")
    return page


async def seat_all(visit, room, sizes=(WIDE, PHONE, PHONE_LANDSCAPE)):
    pages = [
        await sit(await visit(invite["link"], size), name)
        for invite, size, name in zip(room["invites"], sizes, NAMES, strict=False)
    ]
    for page in pages:
        await expect(page.locator("#hand button").first).to_be_visible()
    return pages


async def open_seat(visit, room, player, size=PHONE, **options):
    """The page of a player who sat down through the protocol, by their private link.

    It leaves forced cards alone, or `player` could find that a turn had been played meanwhile.
    """
    options.setdefault("script", NO_AUTOPLAY)
    page = await visit(f"/t/{room['table']}#key={player.key}", size, **options)
    await page.wait_for_url("**#seat=*")
    return page


async def make_room(home, seats=3, computers=0):
    await home.get_by_label("Seats").select_option(str(seats))
    await home.get_by_label("computers").select_option(str(computers))
    await button(home, "Make a room").click()
    return await sit(home, "North")


def table_id(page):
    return urlsplit(page.url).path.rpartition("/")[2]


async def shared_link(page, opener):
    """The link that a button shows, with its QR code."""
    await button(page, opener).click()
    await expect(page.locator("#share img")).to_be_visible()
    link = await page.locator("#share-url").input_value()
    await button(page, "Close").click()
    return link


async def play_hand(page):
    """Tap a playable card whenever there is one, until the settlement opens."""
    playable = page.locator("#hand [data-playable]")
    settlement = page.locator("#settlement[open]")
    while True:
        await playable.or_(settlement).first.wait_for()
        if await settlement.count():
            return
        await tap_playable(page)


async def tap_playable(page):
    """Tap with the mouse, and wait for the card to go. It may go first, if it is forced."""
    found = await page.evaluate(
        """() => {
          const button = document.querySelector("#hand [data-playable]");
          button?.scrollIntoView({ block: "nearest" });
          const box = button?.getBoundingClientRect();
          return box && [button.querySelector(".card").dataset.card, box.x + 12, box.y + 30];
        }"""
    )
    if found:
        card, x, y = found
        await page.mouse.click(x, y)
        await page.locator(f'#hand [data-card="{card}"]').wait_for(state="detached")


async def double_tap(locator, gap=300):
    """Two taps on the same spot, whatever has come to be there by the second.

    Their timestamps are `gap` milliseconds apart, however late a busy machine delivers them.
    """
    box, page = await locator.bounding_box(), locator.page
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools = await page.context.new_cdp_session(page)

    async def tap(timestamp):
        for kind, points in [("touchStart", [spot]), ("touchEnd", [])]:
            touch = {"type": kind, "touchPoints": points, "timestamp": timestamp}
            await devtools.send("Input.dispatchTouchEvent", touch)

    first = time.time()
    await tap(first)
    await page.wait_for_timeout(gap)
    await tap(first + gap / 1000)


async def play_match(page):
    while True:
        await play_hand(page)
        if await page.locator("#settlement[data-final]").count():
            return
        # With quick play, the next settlement may be open before this one is seen to close.
        overline = page.locator("#settlement[open] #settlement-overline")
        this_hand = overline.filter(has_text=re.compile(f"^{await overline.text_content()}$"))
        await button(page, "Next hand").click()
        await this_hand.wait_for(state="detached")


async def assert_usable(page):
    """No sideways scrolling, no control too small for a finger, and nothing that axe objects to."""
    faults = await page.evaluate(
        """() => {
          const wide = [document.documentElement, ...document.querySelectorAll("dialog[open]")]
            .filter((box) => box.scrollWidth > box.clientWidth);
          const small = [...document.querySelectorAll("a, button, input, select, summary")]
            .map((control) => control.closest("label") ?? control)
            .filter((control) => control.checkVisibility())
            .filter((control) => getComputedStyle(control).display !== "inline")
            .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44);
          return [...wide, ...small].map((element) => element.outerHTML.slice(0, 150));
        }"""
    )
    assert faults == []
    # Not `Axe().run`, which loads axe again each time, and sends back every check that passed.
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(Axe().axe_script)
    violations = await page.evaluate(
        """async () => {
          const { violations } = await axe.run({ reporter: "no-passes" });
          return violations.flatMap(({ id, nodes }) =>
            nodes.map(({ html, failureSummary }) => `${id}: ${html}\\n${failureSummary}`));
        }"""
    )
    assert not violations, "\n\n".join(violations)


async def assert_in_viewport(page, *selectors):
    """Each is wholly on the screen, with no scrolling."""
    for selector in selectors:
        await expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)


async def assert_uncovered(locator):
    """Nothing lies over its top or its bottom, as a dialog's footer might."""
    await expect(locator).to_be_in_viewport(ratio=0.99)
    covers = await locator.evaluate(
        """(element) => {
          const { x, width, top, bottom } = element.getBoundingClientRect();
          return [top + 2, bottom - 2]
            .map((y) => document.elementFromPoint(x + width / 2, y))
            .filter((found) => !element.contains(found))
            .map((found) => found.outerHTML.slice(0, 150));
        }"""
    )
    assert covers == []


async def together(act, pages):
    await asyncio.gather(*map(act, pages))
