"""Each player reads their own language, and no English is left outside the catalogue."""

import shutil

import pytest
from playwright.async_api import expect

from popejoan_lobby import pages
from tests.support.catalogues import MADE_UP, made_up_catalogue
from tests.support.club_pages import joining_link, organiser_link
from tests.support.clubs import Club
from tests.support.pages import (
    PHONE,
    SMALLEST_PHONE,
    Traffic,
    assert_usable,
    open_seat,
    play_hand,
    together,
)
from tests.support.tour import Tour

# Hidden text counts, and so does what a screen reader or a link's preview is told.
# "Guest" is a level that the rig adds, as a host might.
LATIN_WORDS = r"""() => {
  const page = document.documentElement.cloneNode(true);
  page.querySelectorAll("script, noscript, pre, dd[translate], #language option, .language > span")
    .forEach((element) => element.remove());
  const names = ["aria-label", "aria-valuetext", "title", "alt", "placeholder", "data-hinted"];
  const spoken = [...page.querySelectorAll("*")].flatMap((each) =>
    names.map((name) => each.getAttribute(name)));
  const texts = [page.querySelector("[name=description]").content, ...spoken];
  const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  const own = /Pope Joan|Newmarket|^H?PJ$|^Guest$|^https?:\S+/g;
  return texts.filter((text) => /[A-Za-z]/.test(text?.replace(own, "") ?? ""));
}"""
# Text that leaves its box or the screen, or a word that is broken. A name or the note in a corner
# may be shortened, the news shows only its latest lines, and a command scrolls. A key may be
# broken anywhere, and the rules' first word has a large capital.
CUT_OFF = """() => {
  const faults = new Set();
  const mayBeCut = `.visually-hidden, bdi, pre, dd[translate], #news li + li, .card, #contrast,
    .corner > span, .lead`;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, parent] = [walker.currentNode, walker.currentNode.parentElement];
    if (!text.data.trim() || !parent.checkVisibility() || parent.closest(mayBeCut)) continue;
    const range = new Range();
    range.selectNode(text);
    const { left, right, top, bottom, height } = range.getBoundingClientRect();
    if (left < -1 || right > document.documentElement.clientWidth + 1) faults.add(text.data);
    for (const { 0: word, index } of text.data.matchAll(/\\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ bottom }) => bottom));
      if (lines.size > 1) faults.add(`broken: ${word}`);
    }
    let isInnermost = true;
    for (let box = parent; box !== document.body; box = box.parentElement) {
      const { display, overflowX, overflowY } = getComputedStyle(box);
      const edges = box.getBoundingClientRect();
      if (display === "inline" || display === "contents") continue;
      if (!edges.width) break; // It is hidden on purpose.
      const mustHold = isInnermost || box.matches("button, .button, dialog, .paper");
      isInnermost = false;
      const [isWide, slack] = [left < edges.left - 1 || right > edges.right + 1, height / 3];
      const isTall = top < edges.top - slack || bottom > edges.bottom + slack;
      if (isWide && (mustHold || overflowX !== "visible")) faults.add(text.data);
      if (isTall && ["hidden", "clip"].includes(overflowY)) faults.add(text.data);
      if (overflowY === "auto" || box.matches("dialog")) break;
    }
  }
  return [...faults];
}"""


@pytest.fixture(scope="module", autouse=True)
def with_a_made_up_language(tmp_path_factory):
    """It is added as any language would be, by one file."""
    folder = shutil.copytree(pages.CATALOGUES, tmp_path_factory.mktemp("web") / "languages")
    (folder / f"{MADE_UP}.ftl").write_text(made_up_catalogue(), "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pages, "CATALOGUES", folder)
        yield


@pytest.mark.parametrize(
    "walk", [Tour.the_way_in, Tour.a_first_hand, Tour.a_finished_match, Tour.a_club]
)
async def test_a_language_of_long_words_has_no_english_and_nothing_cut_off(visit, rig, walk):
    faults = {}

    async def look(page, name):
        for kind, script in (("English", LATIN_WORDS), ("cut off", CUT_OFF)):
            if found := await page.evaluate(script):
                faults[name, kind] = found

    await walk(Tour(visit, rig, MADE_UP, look))
    assert not faults, "\n".join(map(str, faults.items()))


async def test_people_at_one_table_each_read_their_own_language(visit, rig):
    room = await rig.room(seats=4, computers=["easy"], forced="automatic")
    names = {"fr-FR": "<b>{ $name }</b>", "de-AT": "Ordinateur 4", "es-MX": "Du"}
    people = []
    for invite, (locale, name) in zip(room["invites"], names.items(), strict=True):
        page = await visit(invite["link"], PHONE, locale=locale)
        await page.locator("#name").fill(name)
        await page.locator("#join-form button").click()
        await page.wait_for_url("**#seat=*")
        people.append(page)
    french, german, spanish = people

    # A name that would pass for a label in the reader's language is in quotation marks.
    for page, seats, queen, letters in [
        (french, ["« Ordinateur 4 »", "Du", "Ordinateur 4"], "dame de", "AVDR"),
        (german, ["Ordinateur 4", "„Du“", "Computer 4"], "-Dame", "ABDK"),
        (spanish, ["Ordinateur 4", "Du", "Máquina 4"], "reina de", "AJQK"),
    ]:
        for seat, name in enumerate([names["fr-FR"], *seats]):
            await expect(page.locator(f".seat[data-seat='{seat}'] .name")).to_have_text(name)
        await expect(page.locator("[data-pot=queen]")).to_contain_text(queen)
        for pot, letter in zip(["ace", "jack", "queen", "king"], letters, strict=True):
            await expect(page.locator(f"[data-pot={pot}] .label")).to_contain_text(letter)

    await german.locator("#chat-text").fill("<i>{ $you }</i> Computer 4")
    await german.locator("#chat-text").press("Enter")
    await expect(spanish.locator("#chat-lines")).to_contain_text("<i>{ $you }</i> Computer 4")
    await together(play_hand, people)
    for page, title in zip(people, ["Manche 1", "Runde 1", "Mano 1"], strict=True):
        await expect(page.locator("#settlement-overline")).to_have_text(title)
    figures = [await page.locator("#settlement td").all_text_contents() for page in people]
    assert figures[0] == figures[1] == figures[2] != []


async def test_the_switch_overrides_the_browser_keeps_the_seat_and_is_remembered(visit, rig):
    page = await visit("/nothing", PHONE, locale="fr")
    await page.goto(f"{rig.url}/t/new?seed=7&auto=off")
    await expect(page.get_by_role("toolbar", name="Votre main")).to_be_visible()
    address = page.url
    await page.get_by_label("Langue").select_option(label="Deutsch")
    await expect(page.get_by_role("toolbar", name="Dein Blatt")).to_be_visible()
    assert page.url == address
    await assert_usable(page)
    another_tab = await page.context.new_page()
    await another_tab.goto(f"{rig.url}/rules")
    await expect(another_tab).to_have_title("So spielt man Pope Joan")


async def switch_to(page, language):
    await page.locator("#language").select_option(language)
    await expect(page.locator("html")).to_have_attribute("lang", language)


async def test_the_switch_keeps_what_was_typed_or_chosen(visit, rig):
    page = await visit("/", PHONE)
    chosen = {
        "[name=game]": "pope-joan-hoyle",
        "[name=dressing]": "shared",
        "#seats": "6",
        "#computers": "4",
        "[name='level 3']": "easy",
    }
    for field, value in chosen.items():
        await page.locator(field).select_option(value)
    await page.locator("#quick").check()
    await switch_to(page, "fr")
    for field, value in chosen.items():
        await expect(page.locator(field)).to_have_value(value)
    await expect(page.locator("#quick")).to_be_checked()

    async def is_kept(field, language):
        await page.locator(field).fill("Nor")
        await switch_to(page, language)
        await expect(page.locator(field)).to_have_value("Nor")

    await page.locator("#make").click()
    await is_kept("#name", "de")
    await page.locator("#join-form button").click()
    await is_kept("#chat-text", "es")
    await page.goto(rig.url + joining_link(await Club.found(rig, [])))
    await page.evaluate("localStorage.clear()")  # It has the name from the room.
    await is_kept("#name", "fr")


async def test_a_switch_that_cannot_work_says_why_and_leaves_the_page(visit):
    page = await visit("/rules", PHONE)
    await page.context.set_offline(True)
    await page.locator("#language").select_option("fr")
    await expect(page.locator("#toast")).to_contain_text("The server cannot be reached.")
    await expect(page.locator("#language")).to_have_value("en-GB")
    await page.context.set_offline(False)
    await page.evaluate("Object.defineProperty(document, 'cookie', {get: () => '', set() {}}) && 0")
    await page.locator("#language").select_option("fr")
    await expect(page.locator("#toast")).to_contain_text("allow cookies")


async def test_german_fits_the_smallest_phone_between_a_rooms_hands(visit, rig):
    room = await rig.room(seats=4, computers=["easy"] * 3, forced="automatic")
    page = await open_seat(visit, room, await rig.sit(room, 0), SMALLEST_PHONE, locale="de")
    await play_hand(page)
    await page.keyboard.press("Escape")
    await expect(page.locator("#between-hands p")).to_be_visible()
    assert await page.evaluate(CUT_OFF) == []
    assert (await page.locator(".seat .short[data-tail=' 2']").bounding_box())["width"] > 50
    await page.locator("#show-scores").click()
    shortened = "(heads) => heads.map((head) => head.scrollWidth > head.clientWidth)"
    assert await page.locator("#scores .head").evaluate_all(shortened) == [False] * 4


async def test_a_long_question_opens_at_the_name_of_whom_it_is_about(visit, rig):
    club = await Club.found(rig, ["North"])
    page = await visit(organiser_link(club), SMALLEST_PHONE, locale="de")
    await page.locator("#member-list button:not(.mark)").click()
    await expect(page.locator("#ask-title")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("locale", ["fr", "de", "es"])
async def test_a_first_visit_fetches_one_language_and_is_light(visit, rig, locale):
    room = await rig.room(computers=["easy", "easy"])
    page = await visit("/api/lobby", PHONE, locale=locale, lessons=True)
    traffic = Traffic(page)
    await page.goto(room["invites"][0]["link"])
    await page.locator("#name").fill("North")
    await page.locator("#join-form button").click()
    await expect(page.locator("#lesson button").first).to_be_visible()
    fetched = [each.url.rpartition("/")[2] for each in traffic.requests if "languages" in each.url]
    assert fetched == [f"{locale}.js"]
    await traffic.assert_a_light_first_visit()
