"""Playing, at a computer table, where a seed fixes the cards."""

import re

import pytest
from playwright.async_api import expect

from popejoan.durations import SECOND
from tests.support.hands import computer_table
from tests.support.pages import PHONE, assert_usable, button, play_hand, shared_link, sit, table_id

# You lead. You hold A♣ 7♣ 10♣ A♦ 7♦ A♠ 3♠ K♠ 6♥ 10♥ and the turn-up, J♥.
SEED_43 = "/t/new?seats=4&seed=43"


def seed_to_lead(lead, stops=False):
    """A seed at which you can lead this card, and it stops the run at once if that is wanted."""
    for seed in range(3, 9999, 4):
        table = computer_table(seed)
        fresh = table.claims == [] and lead in table.match.turn.playable
        if fresh and bool(table.play(lead).stops) == stops:
            return seed
    raise LookupError(lead)


def seed_where_the_pope_is_never_played():
    """At eight seats, you hold the Pope under so many diamonds that it never comes out."""
    for seed in range(9999):
        hand = computer_table(seed, seats=8).match.hand
        if hand.holder("9D") == 0 and sum("D" in card for card in hand.held[0]) > 3:
            return seed
    raise LookupError


def card(page, name):
    return page.locator("#hand").get_by_role("button", name=name)


async def open_in_step_mode(visit, link=SEED_43, **options):
    page = await visit(link, **options)
    await page.get_by_label("Automatic turns").uncheck()
    await expect(button(page, "Step")).to_be_visible()
    return page


async def test_one_click_on_the_home_page_deals_a_hand(visit):
    page = await visit()
    await page.get_by_role("link", name="Play the computers").click()
    await expect(page.locator("#seats li")).to_have_count(4)
    await expect(page.locator("#hand-number")).to_have_text(re.compile(r"Hand 1seed \d+"))


async def test_the_felt_shows_the_pots_the_turn_up_the_seats_and_a_sorted_hand(visit):
    page = await visit(SEED_43)
    await expect(page.locator("#hand .label")).to_have_text(
        [f"{label}\ufe0e" for label in "A♣ 7♣ 10♣ A♦ 7♦ A♠ 3♠ K♠ 6♥ 10♥ J♥".split()]  # noqa: SIM905
    )
    await expect(page.locator("#hand [data-playable] .card")).to_contain_text(
        ["ace of clubs", "ace of diamonds", "ace of spades", "six of hearts"]
    )
    await expect(page.locator(".pot .counter")).to_have_text(list("61110221"))
    await expect(page.locator('[data-pot="matrimony"]')).to_have_text(
        re.compile("Matrimony.*queen of hearts.*king of hearts")
    )
    await expect(page.locator("#turn-up")).to_have_text(
        re.compile("Reward suit.*jack of hearts.*with you")
    )
    await expect(page.locator('[data-seat="3"].seat')).to_have_text(
        re.compile("Computer 4.*86 counters.*10 cards.*dealer")
    )
    await expect(page).to_have_title("● Your turn · Pope Joan")
    await page.get_by_label("Automatic turns").uncheck()  # Draws everything again.
    await expect(button(page, "Step")).to_be_visible()
    await expect(page.locator("#hand .card:has(svg path)")).to_have_count(11)


async def test_a_card_that_wins_a_pot_is_marked_and_empties_it(visit, rig):
    page = await open_in_step_mode(visit, f"/t/new?seed={seed_to_lead('9D')}")
    pope = card(page, "nine of diamonds")
    await expect(pope).to_have_accessible_name("nine of diamonds , wins Pope , playable")
    await pope.click()
    await expect(page.locator('[data-pot="pope"] .counter')).to_have_text("0")
    await expect(page.locator("[data-own] .score")).to_contain_text("106")
    await expect(page.locator("#history")).to_contain_text("You take Pope: 6 counters.")


@pytest.mark.parametrize(
    ("lead", "why"),
    [
        ("KS", "is the top of its suit."),
        ("7D", "eight of diamonds is missing from the pack."),
        ("5C", "nobody was dealt it."),
    ],
)
async def test_each_stop_says_why(visit, lead, why):
    page = await open_in_step_mode(visit, f"/t/new?seed={seed_to_lead(lead, stops=True)}")
    await page.locator(f'#hand [data-card="{lead}"]').click()
    await expect(page.locator("#news li").first).to_contain_text(f"Stop at {lead[0]}")
    await expect(page.locator("#announcements")).to_contain_text(why)


async def test_trying_an_illegal_card_says_why(visit):
    page, toast = await open_in_step_mode(visit), "#toast"
    await card(page, "ten of clubs").click()
    await expect(page.locator(toast)).to_contain_text("lowest card of its suit: here, the ace of")
    await card(page, "ace of clubs").click()
    assert await page.locator(toast).inner_text() == ""  # At once, and not when its time is up.
    await expect(page).to_have_title("Pope Joan")
    await card(page, "ten of clubs").click()
    await expect(page.locator(toast)).to_contain_text("Computer 2 has the next card of the run")


async def test_with_automatic_turns_off_a_step_plays_one_card_and_a_reload_keeps_all(visit, rig):
    page = await open_in_step_mode(visit)
    await card(page, "ace of clubs").click()
    await expect(page.locator("#run .card")).to_have_count(1)
    await rig.skip(5 * SECOND)
    await button(page, "Step").click()
    await expect(page.locator("#run .card")).to_have_count(2)
    await rig.skip(5 * SECOND)
    table = table_id(page)
    await page.reload()
    await expect(page.locator("#run .card")).to_contain_text(["ace of clubs", "two of clubs"])
    await expect(page.get_by_label("Automatic turns")).not_to_be_checked()
    assert table_id(page) == table
    assert table not in await page.evaluate("JSON.stringify(localStorage)")


async def test_a_settlement_tells_who_paid_what_and_next_deal_takes_the_next_seed(visit, rig):
    page = await visit(SEED_43)
    async with rig.fast_forward():
        await play_hand(page)
    [ended] = [e for e in await rig.log({"table": table_id(page)}) if e["type"] == "hand_ended"]
    scores = page.locator("#settlement tbody td:last-child")
    await expect(scores).to_have_text([str(score) for score in ended["scores"]])
    await expect(page.locator("#settlement tbody tr").last).to_contain_text("dressed the board −15")
    await expect(page.locator("#settlement .staying")).to_contain_text("Stays on the board")
    sheet = await page.locator("#settlement-sheet").text_content()

    await button(page, "Next deal").click()
    await expect(page.locator("#seed")).to_have_text("44")
    await button(page, "Scores").click()
    await button(page, "Settlement of hand 1").click()
    await expect(page.locator("#settlement-sheet")).to_have_text(sheet)


async def test_the_popes_holder_is_shown_as_excused(visit, rig):
    page = await visit(f"/t/new?seats=8&seed={seed_where_the_pope_is_never_played()}")
    async with rig.fast_forward():
        await play_hand(page)
    await expect(page.locator("#settlement")).to_contain_text("excused for holding the Pope")


async def test_a_seed_as_people_type_it_and_as_a_link(visit):
    page = await visit("/t/new", PHONE)
    seed = page.get_by_label("Seed", exact=True)
    for typed in ("4.5", "-3", "1e3", "forty", "1,000", "1000000000000001"):
        await seed.fill(typed)
        await expect(page.locator("#seed-error")).to_be_empty()
        await button(page, "New table").click()
        await expect(page.locator("#seed-error")).to_contain_text("whole number")
        await expect(page.locator("#seed-error")).to_be_in_viewport(ratio=0.99)
    await seed.fill(" 00 4２ ")
    await page.get_by_label("Players").select_option("6")
    await button(page, "New table").click()
    await expect(page.locator("#seed")).to_have_text("42")
    await expect(page.locator("#seats li")).to_have_count(6)

    friend = await visit(await shared_link(page, "Share"))
    await expect(friend.locator("#hand .label")).to_have_text(
        await page.locator("#hand .label").all_text_contents()
    )


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
async def test_a_burst_is_shown_card_by_card_and_moves_unless_asked_not_to(
    visit, rig, motion, moves
):
    count_animations = """
        window.animated = 0;
        const { animate } = Element.prototype;
        Element.prototype.animate = function (...args) {
          animated++;
          return animate.apply(this, args);
        };
    """
    page = await visit(SEED_43, skip_pauses=False, reduced_motion=motion, script=count_animations)
    await expect(card(page, "ace of clubs")).to_be_visible()
    await page.evaluate(
        """() => {
          window.runs = new Set();
          const watch = () => {
            runs.add([...run.querySelectorAll(".card")].map((card) => card.dataset.card).join());
            requestAnimationFrame(watch);
          };
          watch();
        }"""
    )
    async with rig.fast_forward():
        await card(page, "ace of clubs").click()
        await expect(page.locator("#history")).to_contain_text("Stop")
    assert {"AC", "AC,2C", "AC,2C,3C"} <= set(await page.evaluate("[...runs]"))
    assert (await page.evaluate("animated") > 0) == moves


async def test_the_chime_sounds_on_your_turn_only_if_asked_for(visit, rig):
    count_tones = """
        window.tones = 0;
        OscillatorNode.prototype.start = () => { tones++; };
        OscillatorNode.prototype.stop = () => {};
    """
    page = await visit(f"/t/new?seed={seed_to_lead('KS', stops=True)}", script=count_tones)
    await card(page, "king of spades").wait_for()
    assert await page.evaluate("tones") == 0
    await page.get_by_label("Chime on my turn").check()
    await page.evaluate("tones = 0")
    await card(page, "king of spades").click()
    await page.wait_for_function("() => tones > 0")


async def test_a_hint_names_the_experts_lead_and_says_why(visit):
    page = await visit(SEED_43, PHONE)
    await button(page, "Hint").click()
    await expect(page.locator("#hint-result")).to_contain_text("The expert would lead the")
    await expect(page.locator("#hint-result")).to_contain_text(re.compile("about as good|against"))
    await expect(page.locator("#hand [data-hinted]")).to_have_count(1)
    await assert_usable(page)
    await card(page, "ace of clubs").click()
    await expect(page.locator("#hint-result")).to_be_empty()


async def test_levels_are_chosen_seat_by_seat_in_a_room_and_for_a_whole_computer_table(visit, rig):
    page = await visit()
    await page.get_by_label("computers").select_option("2")
    await page.get_by_label("Computer 4").select_option("expert")
    await expect(page.locator("#levels")).to_contain_text("Expert. Also remembers")
    await button(page, "Make a room").click()
    await sit(page, "North")
    await page.get_by_label("If you give a seat").select_option("easy")
    await button(page, "Computer takes Seat 2").click()
    await page.locator("#hand button").first.wait_for()

    async def levels():
        summary = await rig.summary({"table": table_id(page)})
        return [player["computer"] for player in summary["players"]]

    assert await levels() == [None, "easy", "standard", "expert"]
    await page.goto(f"{rig.url}/t/new?seats=3")
    await page.get_by_label("Level").select_option("easy")
    async with page.expect_navigation(url="**/t/new?*"):
        await button(page, "New table").click()
    await expect(page.get_by_label("Level")).to_have_value("easy")
    assert await levels() == [None, "easy", "easy"]
