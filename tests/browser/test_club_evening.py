"""A club's whole evening, against the real server."""

import asyncio
import csv

from playwright.async_api import expect

from tests.support.club_pages import counters_shown, join, organiser_link, own_key, take_seat
from tests.support.clubs import Club
from tests.support.pages import (
    PHONE,
    BrowserContexts,
    button,
    choose,
    play_hand,
    play_match,
    shared_link,
    table_id,
)
from tests.support.players import Site
from tests.support.reconnecting_players import ReconnectingPlayer

NAMES = [f"Member {letter}" for letter in "ABCDEFGHIJK"]
IN_A_PAGE, LEAVER, LATE = NAMES[0], NAMES[1], "Latecomer"


async def test_eleven_join_at_once_and_play_two_rounds_through_a_crash(
    browser, start, http, tmp_path
):
    server = await start("serve", "--port", 0, "--data", tmp_path)
    site = Site(http, server.url)
    contexts = BrowserContexts(browser, site)
    try:
        await evening(contexts.visit, site, server)
    finally:
        await contexts.close()
    assert contexts.errors == []


async def evening(visit, site, server):
    club = await Club.found(site, seats=4)
    organiser = await visit(organiser_link(club))
    link = await shared_link(organiser, "QR code: Link to join the club")
    phones = await asyncio.gather(*(visit(link, PHONE) for _ in NAMES))
    await asyncio.gather(*map(join, phones, NAMES))
    club.keys = {name: await own_key(page) for name, page in zip(NAMES, phones, strict=True)}
    player, leaver, *others = phones
    # These play by the protocol, which takes a fraction of the time.
    await asyncio.gather(*(page.context.close() for page in others))

    await expect(organiser.locator("#readiness")).to_have_text("11 people are here.")
    await button(organiser, "Start round 1").dblclick()
    await take_seat(player)
    first = await tables_of(club, 1)
    assert sorted(len(table["members"]) for table in first) == [3, 4, 4]
    playing = play_by_protocol(club, first)
    await play_hand(player)

    await server.kill()
    await expect(organiser.locator("#notices")).to_contain_text("Reconnecting")
    await server.start()
    late = await join(await visit(link, PHONE), LATE)
    await expect(late.locator("#member-status")).to_contain_text("You are in the next round.")
    club.keys[LATE] = await own_key(late)
    await asyncio.gather(playing, play_match(player))
    await expect(player.locator("#fairness")).to_contain_text("before it saw your random nonce")
    await button(leaver, "I’m leaving").click()

    await expect(organiser.locator("#readiness")).to_have_text("11 people are here.")
    await button(organiser, "Start round 2").click()
    await expect(late.locator("#call")).to_contain_text("Round 2")
    await expect(leaver.locator("#call")).to_be_empty()
    second = await tables_of(club, 2)
    assert {name for table in second for name in table["members"]} == {*NAMES, LATE} - {LEAVER}
    await button(player, "On to round 2").click()
    own = next(table["table"] for table in second if IN_A_PAGE in table["members"])
    await player.wait_for_url(f"**/t/{own}#seat=*")
    await asyncio.gather(play_by_protocol(club, second), play_match(player))
    await button(player, "Back to the club").click()

    await expect(organiser.locator("#tables [data-status=finished]")).to_have_count(3)
    await choose(organiser, "End the evening", "End the evening")
    in_logs = await club.counters_in_logs(*first, *second)
    assert len(in_logs) == 12
    for page in (organiser, player):
        await expect(page.locator("#club-winners")).to_contain_text("the evening")
        assert await counters_shown(page) == in_logs
    await button(organiser, "All time").click()
    async with organiser.expect_download() as download:
        await organiser.get_by_role("link", name="Download as CSV").click()
    lines = (await (await download.value).path()).read_text("utf-8-sig").splitlines()
    assert {row["Player"]: int(row["Counters"]) for row in csv.DictReader(lines)} == in_logs

    await organiser.get_by_label("Round", exact=True).select_option("1")
    await organiser.get_by_role("link", name="Replay: Round 1, table 2").click()
    await expect(organiser.locator("#hand-number b")).to_contain_text("Hand 1 of")
    assert table_id(organiser) == first[1]["table"]


async def tables_of(club, number):
    rounds = (await club.get())["rounds"]
    assert len(rounds) == number
    return rounds[-1]["tables"]


def play_by_protocol(club, tables):
    players = [
        ReconnectingPlayer(club.site, table, seat, key=club.keys[name], name=name)
        for table in tables
        for seat, name in enumerate(table["members"])
        if name != IN_A_PAGE
    ]
    return asyncio.gather(*(player.play_match() for player in players))
