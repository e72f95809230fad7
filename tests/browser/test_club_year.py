"""Two evenings and a change of season, with all that goes wrong on a real night."""

import asyncio
import re

from playwright.async_api import expect

from popejoan.durations import DAY
from tests.support.club_pages import TELEVISION, counters_shown, join, own_key, take_seat
from tests.support.clubs import Club
from tests.support.pages import PHONE, assert_usable, button, choose, play_match, shared_link
from tests.support.reconnecting_players import ReconnectingPlayer
from tests.support.workbooks import sheet_of

JOINING_LINK = "QR code: Link to join the club"
BY_PROTOCOL = ["East", "South-by-South-West Lady"]


def play_by_protocol(club, table, names):
    players = [
        ReconnectingPlayer(club.site, table, seat, key=club.keys[name], name=name)
        for seat, name in enumerate(table["members"])
        if name in names
    ]
    return asyncio.gather(*(player.play_match() for player in players))


async def latest_table(club, number):
    return (await club.get(f"/rounds/{number}"))["tables"][0]


async def test_two_evenings_and_a_new_season(visit, rig):
    club = await Club.found(rig, [*BY_PROTOCOL, "Gone home"])
    saved_link = f"/c/{club.id}#organiser={club.key}"
    organiser = await visit(saved_link)
    first_link = await shared_link(organiser, JOINING_LINK)
    television = await visit(await shared_link(organiser, "Link for a television"), TELEVISION)
    north = await join(await visit(first_link, PHONE), "North")
    club.keys["North"] = await own_key(north)

    # A table waits for someone who has gone home, and a latecomer gets a table of their own.
    await expect(organiser.locator("#readiness")).to_have_text("4 people are here.")
    await button(organiser, "Start round 1").click()
    await take_seat(north)
    await expect(north.locator("#waiting-room-name")).to_have_text("Tuesday club · Table 1")
    first = await latest_table(club, 1)
    playing = play_by_protocol(club, first, BY_PROTOCOL)
    late = await join(await visit(first_link, PHONE), "Latecomer")
    club.keys["Latecomer"] = await own_key(late)
    await expect(organiser.locator("#readiness")).to_contain_text("1 person is waiting")
    await choose(organiser, "Start round 2", "Seat only those who are free")
    await expect(late.locator("#call")).to_contain_text("Round 2")
    second = await latest_table(club, 2)
    assert second["members"] == ["Latecomer"]
    await button(organiser, "Mark away: Gone home").click()
    watcher = await visit(f"/t/{first['table']}")
    for page in (north, watcher):
        await expect(page.locator("#hand-number")).to_contain_text("Table 1")
    await watcher.close()
    await asyncio.gather(playing, play_match(north), play_by_protocol(club, second, ["Latecomer"]))

    # A nuisance is locked out, and someone else is removed by mistake.
    pest = await join(await visit(first_link, PHONE), "Pest")
    old_code = await television.locator("#invite-code img").get_attribute("src")
    await choose(organiser, "More: Pest", "Remove, and replace the link")
    await expect(pest.locator("#joining")).to_contain_text("This link to join has been replaced")
    await expect(pest.locator("#join-form")).to_be_hidden()
    await expect(television.locator("#invite-code img")).not_to_have_attribute("src", old_code)
    new_link = await shared_link(await visit(saved_link, PHONE), JOINING_LINK)
    assert new_link.endswith((await club.post("/invitation"))["invite"])
    assert (new_link != first_link, "#" in television.url) == (True, False)
    await choose(organiser, "Replace the television’s link", "Replace both links")
    await expect(television.locator("#invitation")).to_be_hidden()
    await television.goto(await organiser.locator("#share-url").input_value())
    await expect(television.locator("#invite-code img")).to_be_visible()
    await organiser.keyboard.press("Escape")
    await choose(organiser, "More: Latecomer", "Remove from the club")
    await expect(late.locator("#joining-refusal")).to_contain_text("no longer a member")
    await button(organiser, "Let back in: Latecomer").click()
    await expect(late.locator("#member-name")).to_have_text("Latecomer")
    await expect(late.locator("#action-list li")).to_contain_text(
        ["Let Latecomer", "Removed Latecomer", "television’s", "Replaced the link", "Removed Pest"]
    )
    await assert_usable(late)
    await assert_usable(television)

    # One member reads the review and another a replay, and each is called to the next round.
    await north.goto(f"{rig.url}/review/{first['table']}")
    await late.get_by_role("link", name="Replay: Round 2, table 1").click()
    await expect(button(late, "Back to the club")).to_be_visible()
    await button(organiser, "Start round 3").click()
    for page in (north, late):
        await expect(page.locator("#club-call")).to_contain_text("Round 3: table 1 is ready.")
    third = await latest_table(club, 3)
    assert "Gone home" not in third["members"]
    await take_seat(north)
    await north.goto("about:blank")
    await play_by_protocol(club, third, third["members"])
    await button(late, "Back to the club").click()

    await button(organiser, "Start a season").click()
    await organiser.get_by_label("The new season’s name").fill("March 2027")
    await button(organiser, "Start the season").click()
    await expect(late.locator("#periods")).to_contain_text("This season")
    await rig.skip(7 * DAY)
    await club.come(*BY_PROTOCOL)
    await late.reload()
    await button(late, "I’m here").click()
    await expect(organiser.locator("#readiness")).to_have_text("3 people are here.")
    await button(organiser, "Start round 1").click()
    await expect(late.locator("#call")).to_contain_text("Round 1: table 1 is ready.")
    fourth = await latest_table(club, 4)
    await play_by_protocol(club, fourth, fourth["members"])
    await expect(organiser.locator("#tables [data-status=finished]")).to_have_count(1)
    await choose(organiser, "End the evening", "End the evening")
    await expect(television.locator("#club-winners")).to_contain_text("won the evening")

    await late.get_by_role("link", name="Your results").click()
    await expect(late.locator("#period-note")).to_contain_text("2 evenings")
    await expect(late.locator(".chart circle")).to_have_count(2)
    await assert_usable(late)
    [champion, *_] = (await club.get("/seasons/1"))["champions"]
    await late.get_by_role("link", name=re.compile(f"^Season 1 .*{champion}")).click()
    await late.get_by_role("link", name="Evening 1,").click()
    await expect(late.locator("#period-rounds .table-card")).to_have_count(3)
    kept = {each["name"]: each["counters"] for each in (await club.get("/evenings/1"))["standings"]}
    assert await counters_shown(late) == kept == await club.counters_in_logs(first, second, third)
    await assert_usable(late)
    async with late.expect_download() as download:
        await late.get_by_role("link", name="Download for a spreadsheet").click()
    file = await download.value
    assert re.fullmatch(r"Tuesday club \d{4}-\d\d-\d\d\.xlsx", file.suggested_filename)
    assert {row[1]: row[6] for row in sheet_of((await file.path()).read_bytes())[1:]} == kept

    status, said = await club.verify()
    assert (status, "(2 seasons, 2 evenings, 4 rounds, 4 logs)" in said) == (0, True), said


async def test_a_television_keeps_the_figures_beside_a_name_of_one_long_word(visit, rig):
    club = await Club.found(rig, ["Wolfeschlegelsteinhausen", *BY_PROTOCOL])
    await club.play(*await club.start_round())
    key = (await club.post("/invitation"))["television"]
    television = await visit(f"/c/{club.id}/tv#television={key}", TELEVISION)
    await expect(television.locator("#invite-code img")).to_be_visible()
    await expect(television.locator(".standings:visible tbody tr")).to_have_count(3)
    await television.wait_for_function(
        "() => [...document.querySelectorAll('.standings')].every("
        "(table) => table.offsetWidth <= table.parentElement.clientWidth)"
    )


async def test_a_television_draws_a_name_smaller_rather_than_break_it(visit, rig):
    club = await Club.found(rig, ["Wolfeschlegelstein"])
    await club.start_round()
    key = (await club.post("/invitation"))["television"]
    television = await visit(f"/c/{club.id}/tv#television={key}", TELEVISION, locale="fr")
    await expect(television.locator("#invite-code img")).to_be_visible()
    await expect(television.locator(".table-card bdi")).to_have_count(3)
    lines = await television.locator(".table-card bdi").evaluate_all(
        """(names) => names.map((name) => {
          const range = new Range();
          range.selectNodeContents(name);
          return range.getClientRects().length;
        })"""
    )
    assert lines == [1, 1, 1]
