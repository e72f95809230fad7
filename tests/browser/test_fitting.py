"""The whole table is on the screen of a small phone on its side, and of a small laptop."""

import pytest
from playwright.async_api import expect

from popejoan.rules import GAMES
from popejoan.rules.opening import SEATS
from tests.support.pages import NO_AUTOPLAY, PHONE_LANDSCAPE, button, open_seat
from tests.support.players import all_play_until, hands_over, match_over

SCREENS = [{"width": 568, "height": 320}, {"width": 1366, "height": 650}, PHONE_LANDSCAPE]
# No deal is needed for the longest run: a whole suit, and the marker of its stop.
LONGEST_RUN = """() => {
  const run = document.getElementById("run");
  const cards = Array.from({ length: 13 }, () => {
    const item = document.createElement("li");
    item.append(document.querySelector("#hand .card").cloneNode(true));
    return item;
  });
  const stop = Object.assign(document.createElement("li"), { className: "stop-marker" });
  const copy = Object.assign(run.cloneNode(), { id: "run" });
  copy.append(...cards, stop);
  run.before(copy);
  run.style.display = "none";
}"""
FAULTS = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility())
    .map((element) => ({ name: selector, ...element.getBoundingClientRect().toJSON() }));
  const parts = [".top-bar", ".seat", ".pot", ".corner > *", "#run .card", ".prompt-row p",
    "#hand .card", "#stock .chip"].map(boxes);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const faults = parts.flat()
    .filter((box) => box.top < 0 || box.left < 0
      || box.bottom > innerHeight || box.right > innerWidth)
    .map((box) => `${box.name} is off the screen`);
  for (const [index, part] of parts.entries()) {
    for (const a of part) {
      for (const b of parts.slice(index + 1).flat()) {
        if (overlap(a, b)) faults.push(`${a.name} overlaps ${b.name}`);
      }
    }
  }
  const seats = boxes(".seat");
  if (seats.some((a) => seats.some((b) => a !== b && overlap(a, b)))) faults.push("seats overlap");
  const [first, second] = boxes("#run .card");
  if (second && second.left - first.left < first.width / 2) faults.push("the run hides its ranks");
  if (boxes("#felt")[0].bottom > innerHeight + 0.5) faults.push("the felt scrolls");
  return [...new Set(faults)];
}"""


@pytest.mark.parametrize("game", GAMES)
async def test_the_table_fits_at_every_number_of_seats(visit, rig, game):
    page = await visit(size=SCREENS[0], script=NO_AUTOPLAY)
    faults = {}
    for seats in SEATS:
        # At this seed the player deals, and so sees the stock in a game that shows it.
        await page.goto(f"{rig.url}/t/new?game={game}&seats={seats}&seed={seats * 3}&auto=off")
        await expect(page.locator("#hand .card").first).to_be_visible()
        await page.evaluate(LONGEST_RUN)
        for screen in SCREENS:
            await page.set_viewport_size(screen)
            await page.evaluate("scrollTo(0, 0)")
            if found := await page.evaluate(FAULTS):
                faults[seats, screen["width"]] = found
    assert not faults, "\n".join(map(str, faults.items()))


async def test_a_room_fits_between_its_hands_and_at_its_end(visit, rig):
    room = await rig.room(seats=6, hands=2, forced="automatic")
    players = await rig.sit_all(room)
    page = await open_seat(visit, room, players[0], SCREENS[0])
    for done in (hands_over(1), match_over):
        await all_play_until(players, done)
        await button(page, "Close").click()
        for screen in SCREENS:
            await page.set_viewport_size(screen)
            await page.evaluate("scrollTo(0, 0)")
            assert await page.evaluate(FAULTS) == [], screen
