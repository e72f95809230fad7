"""The other two games and quick play, on the same felt."""

import pytest
from playwright.async_api import expect

from popejoan.rules import Dealt
from tests.support.hands import computer_table
from tests.support.pages import (
    PHONE,
    PHONE_LANDSCAPE,
    assert_usable,
    button,
    make_room,
    play_hand,
    shared_link,
    table_id,
)

HOYLE = "pope-joan-hoyle"


async def test_a_hand_of_newmarket_has_four_pay_cards_and_the_ace_high(visit, rig):
    page = await visit("/t/new?game=newmarket&seed=43")
    await expect(page.locator(".pot .card .visually-hidden")).to_have_text(
        ["ace of hearts", "king of clubs", "queen of diamonds", "jack of spades"]
    )
    diamonds = page.locator('#hand [data-card$="D"] .visually-hidden')
    await expect(diamonds).to_contain_text(["seven", "queen", "ace"])
    await assert_usable(page)
    async with rig.fast_forward():
        await play_hand(page)


@pytest.mark.parametrize("size", [PHONE, PHONE_LANDSCAPE], ids=["upright", "sideways"])
async def test_a_hoyle_dealer_alone_sees_the_stock_and_it_fits_beside_14_cards(visit, rig, size):
    page = await visit(f"/t/new?game={HOYLE}&seats=3&seed=42", size)
    await page.get_by_label("Automatic turns").uncheck()
    await expect(page.locator("#hand button")).to_have_count(14)
    await expect(page.locator("#stock .chip")).to_have_count(8)
    await assert_usable(page)
    await page.get_by_label("Automatic turns").check()
    async with rig.fast_forward():
        await play_hand(page)
    await button(page, "Next deal").click()
    await expect(page.locator("#seed")).to_have_text("43")
    await expect(page.locator("#stock")).to_be_empty()


async def test_a_turned_pope_ends_the_hand_with_a_settlement_that_explains_itself(visit):
    seed = next(
        seed
        for seed in range(0, 9999, 4)
        if computer_table(seed, game=HOYLE).last(Dealt).turn_up == "9D"
    )
    page = await visit(f"/t/new?game={HOYLE}&seed={seed}")
    await expect(page.locator("#settlement-title")).to_have_text("You turn up the Pope")
    await expect(page.locator("#settlement-sheet")).to_contain_text("wins the hand unplayed")
    await expect(page.locator("#settlement tbody tr").first).to_contain_text(
        "Pope +6First out +1others’ cards +33"
    )


async def test_a_game_and_its_option_are_chosen_for_a_room_or_a_computer_table(visit, rig):
    page = await visit()
    await expect(page.locator("#games li")).to_contain_text(["modern", "old rules", "aces high"])
    await page.get_by_label("Game").select_option(HOYLE)
    await page.get_by_label("Dressing").select_option("shared")
    await make_room(page)
    [opened, *_] = await rig.log({"table": table_id(page)})
    assert (opened["game"], opened["dressing"]) == (HOYLE, "shared")

    await page.goto(f"{rig.url}/t/new?game={HOYLE}&dressing=shared&seed=5")
    assert f"game={HOYLE}&dressing=shared" in await shared_link(page, "Share")
    await page.get_by_label("Game").select_option("newmarket")
    await button(page, "New table").click()
    await expect(page.locator(".pot")).to_have_count(4)


async def test_quick_play_lays_a_run_down_card_by_card_before_the_hand_can_be_played(visit, rig):
    page = await visit("/t/new", skip_pauses=False)
    await page.get_by_label("Quick play").check()
    await page.get_by_label("Seed", exact=True).fill("47")
    async with page.expect_request("**/t/new?*forced=automatic*"):
        await button(page, "New table").click()
    await expect(page.get_by_label("Quick play")).to_be_checked()
    assert "forced=automatic" in await shared_link(page, "Share")
    await page.evaluate(
        """() => {
          window.seen = new Set();
          new MutationObserver(() => {
            const cards = [...run.querySelectorAll(".card")].map((card) => card.dataset.card);
            seen.add(cards + (hand.querySelector("[data-playable]") ? " playable" : ""));
          }).observe(run, { childList: true });
        }"""
    )
    await page.locator('#hand button:has([data-card="4C"])').click()
    await expect(page.locator("#news")).to_contain_text("Stop at 7♣")
    runs = ["4C", "4C,5C", "4C,5C,6C", "4C,5C,6C,7C playable"]
    assert await page.evaluate("[...seen]") == runs


async def test_a_quick_room_has_no_switch_for_forced_cards(visit, rig):
    room = await rig.room(computers=2, forced="automatic")
    [player] = await rig.sit_all(room)
    page = await visit(f"/t/{room['table']}#key={player.key}")
    async with rig.fast_forward():
        await play_hand(page)
    await expect(page.locator("#autoplay-row")).to_be_hidden()
