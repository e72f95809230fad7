"""The store goes back unnoticed, and a page that saw more proves it."""

import asyncio
from contextlib import closing
from urllib.parse import urljoin

import pytest
from playwright.async_api import expect

from popejoan.client import read_link
from popejoan_cli.commands.play import run
from tests.support.pages import NO_AUTOPLAY, NO_STORAGE, PHONE, notices, table_id
from tests.support.players import Site, all_play_until, hands_over, in_its_second_hand
from tests.support.rollbacks import ROLLBACKS, Control, RowsSnapshot

WHY = "The server was restored from a backup"


async def seen_to_end(page, hand):
    await page.wait_for_function("(hand) => history.state?.published?.hand === hand", arg=hand)


@pytest.mark.parametrize("rollback", ROLLBACKS)
async def test_one_page_that_is_left_open_stops_every_room_from_replaying_a_hand(
    visit, start, http, tmp_path, rollback
):
    control = Control()
    with closing(rollback(tmp_path, control)) as steps:
        control.server = await start("serve", "--port", 0, *await asyncio.to_thread(next, steps))
        site = Site(http, control.server.url)
        rooms = [await in_its_second_hand(site, hands=4) for _ in range(2)]
        [(room, players), (unwatched, _)] = rooms
        page = await visit(
            f"{site.url}/t/{room['table']}#key={players[0].key}", PHONE, script=NO_AUTOPLAY
        )
        await seen_to_end(page, 1)
        await asyncio.to_thread(next, steps)
        for each, its_players in rooms:
            await all_play_until(
                [await site.rejoin_patiently(each, p) for p in its_players], hands_over(2)
            )
        await seen_to_end(page, 2)
        await asyncio.to_thread(next, steps)

        await expect(notices(page)).to_contain_text(WHY, timeout=40_000)
        assert table_id(page) == (await site.summary(room))["carried_on"]
        assert (await site.summary(unwatched))["carried_on"]
        assert (await control.server.stop()).count("has gone back") == 1


@pytest.mark.parametrize("who", ["a player", "a watcher", "a player with storage blocked"])
async def test_a_page_still_has_its_proof_after_it_is_loaded_again(visit, rig, sqlite, who):
    room, players = await in_its_second_hand(rig, hands=4)
    link = room["watch"] if who == "a watcher" else f"/t/{room['table']}#key={players[0].key}"
    is_blocked = "blocked" in who
    page = await visit(link, PHONE, script=NO_STORAGE if is_blocked else NO_AUTOPLAY)
    snapshot = RowsSnapshot(sqlite)
    await all_play_until(players, hands_over(2))
    await seen_to_end(page, 2)
    await page.goto(f"{rig.url}/rules")
    await rig.stop()
    snapshot.go_back()
    await rig.start()
    assert (await rig.summary(room))["carried_on"] is None

    await (page.go_back() if is_blocked else page.goto(urljoin(rig.url, link)))
    await expect(notices(page)).to_contain_text(WHY)


async def test_a_page_and_a_bot_prove_a_second_rollback_to_the_same_moment(
    visit, rig, sqlite, tmp_path
):
    room = await rig.room(hands=4, forced="automatic")
    players = [await rig.sit(room, seat) for seat in (0, 1)]
    link = read_link(room["invites"][2]["link"])
    bot = asyncio.create_task(run(link, "easy", None, tmp_path, follow=False))
    await all_play_until(players, lambda player: len(player.seen("dealt")) == 2)
    page, snapshot = await visit(room["watch"]), RowsSnapshot(sqlite)
    await all_play_until(players, hands_over(2))
    await seen_to_end(page, 2)
    carried_on = set()
    for witness in ("both", "the page", "the bot, started again"):
        await rig.stop()
        snapshot.go_back()
        if witness != "both":
            bot.cancel()
        if witness.startswith("the bot"):
            await page.close()
        await rig.start()
        if witness.startswith("the bot"):
            bot = asyncio.create_task(run(link, "easy", None, tmp_path, follow=False))
        async with asyncio.timeout(30):
            while not (new := (await rig.summary(room))["carried_on"]):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            while witness == "both" and not (await rig.summary({"table": new}))["players"][2]:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        carried_on.add(new)
        if not page.is_closed():
            await page.wait_for_url(f"**/t/{new}*")
            await expect(notices(page)).to_contain_text(WHY)
    bot.cancel()
    assert len(carried_on) == 3
