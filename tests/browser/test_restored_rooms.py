"""After the server is restored from a backup, every page finds its way to the new table."""

from playwright.async_api import expect

from tests.support.pages import (
    PHONE,
    SMALLEST_PHONE,
    assert_usable,
    button,
    notices,
    open_seat,
    sit,
    table_id,
)
from tests.support.players import all_play_until, on_turn

WHY = "The server was restored from a backup"


async def test_players_ahead_of_the_backup_a_watcher_and_the_home_page_all_follow(visit, rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    await all_play_until(players, lambda player: len(player.seen("dealt")) == 2)
    north, east, south = [await open_seat(visit, room, each, SMALLEST_PHONE) for each in players]
    watcher = await visit(room["watch"])
    await south.goto(rig.url)
    backup = await rig.back_up()
    await on_turn(players).play()
    await expect(north.locator("#run .card")).to_have_count(1)
    await rig.restore_from(backup)

    for page in (north, east, watcher):
        await expect(page.locator("#waiting-room-title")).to_have_text(
            "Carrying on: waiting for 1 more player"
        )
        await expect(notices(page)).to_contain_text(WHY)
    await expect(north.locator("#waiting-room-seats [data-empty]")).to_contain_text("South awaited")
    await assert_usable(north)
    await south.reload()
    await expect(south.locator("#room-list")).to_contain_text("Waiting for 1 more player")
    await south.locator("#room-list a").click()

    new = {"table": (await rig.summary(room))["carried_on"]}
    for page, name in [(north, "North"), (east, "East"), (south, "South")]:
        await expect(page.locator("#hand-number b")).to_have_text("Hand 2")
        await expect(page.locator("#seats [data-own] .name")).to_have_attribute("title", name)
        await expect(page.locator("#fairness .verdict")).to_have_attribute("data-sound", "true")
        await expect(notices(page)).to_contain_text(WHY)
        assert table_id(page) == new["table"]
    logs = [await rig.log(room), await rig.log(new)]
    assert len({event["nonce"] for log in logs for event in log if "nonce" in event}) == 6
    await south.goto(rig.url)
    await expect(south.locator("#room-list a")).to_have_count(1)
    again = await visit(f"/t/{room['table']}#key={players[0].key}")
    await expect(again.locator("#hand button").first).to_be_visible()


async def test_unused_links_and_those_who_sat_after_the_backup_follow_too(visit, rig):
    room = await rig.room(seats=5)
    host = await sit(await visit(room["invites"][0]["link"]), "North")
    backup = await rig.back_up()
    since = await sit(await visit(room["group"]["link"], PHONE), "East")
    typing = await visit(room["invites"][2]["link"], PHONE)
    await typing.get_by_label("Your name").wait_for()
    await rig.restore_from(backup)

    await expect(since.locator("#waiting-room-title")).to_contain_text("Carrying on")
    await expect(since.locator("#waiting-room-seats")).to_contain_text("East you")
    await typing.wait_for_url(lambda url: room["table"] not in url)
    await sit(typing, "South")
    await sit(await visit(room["group"]["link"]), "West")
    await button(host, "Computer takes").click()
    await expect(since.locator("#hand button").first).to_be_visible()
