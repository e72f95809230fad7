"""What a player sees when the table moves to another process."""

import time

from playwright.async_api import expect

from popejoan.durations import SECOND
from tests.support.pages import PHONE, notices
from tests.support.players import on_turn
from tests.support.rig import eventually


async def test_a_move_shows_no_notice_and_nobody_as_away(visit, rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    leader = on_turn(players)
    page = await visit("about:blank", PHONE)
    await page.clock.install()
    await page.clock.pause_at(time.time() + 60)
    await page.goto(f"{rig.url}/t/{room['table']}#key={leader.key}")
    here = page.locator("#people [data-here]")
    await expect(here).to_have_count(3)
    before = await notices(page).all_inner_texts()

    [table] = rig.tables.registry.with_connections
    async with page.expect_websocket() as next_socket:
        await table.close()
        while not next_socket.is_done():
            await page.clock.run_for(20)
            assert await notices(page).all_inner_texts() == before
    await eventually(lambda: list(rig.tables.registry.with_connections))
    await page.locator("#hand [data-playable]").first.tap()
    await expect(page.locator("#history")).to_contain_text("You lead")
    assert (await notices(page).all_inner_texts(), await here.count()) == (before, 3)

    # The other two have not come back, which the page shows once the move must be over.
    await page.clock.run_for(2 * SECOND)
    await expect(here).to_have_count(1)
