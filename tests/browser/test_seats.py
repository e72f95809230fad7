"""Who holds a seat, as the pages show it: new links, loans, credit and rematches."""

import re

from playwright.async_api import expect

from popejoan.durations import MINUTE, SECOND
from tests.support.clubs import Club
from tests.support.pages import (
    PHONE,
    assert_usable,
    button,
    choose,
    let_pass,
    notices,
    open_seat,
    play_hand,
    play_match,
    shared_link,
    sit,
    table_id,
    together,
)
from tests.support.players import all_play_until, match_over, on_turn


async def without_south(visit, rig, computers=0):
    """The room, the last person, who has just left, and the pages of the others."""
    room = await rig.room(computers=computers, pace=5 * computers)
    players = await rig.sit_all(room)
    pages = [await open_seat(visit, room, player) for player in players[:-1]]
    await rig.leave(*players)
    return room, players[-1], pages


async def sit_by_the_new_link(visit, maker):
    await expect(maker.locator("#share")).to_be_visible()
    page = await visit(await maker.locator("#share-url").input_value(), PHONE)
    await button(maker, "Close").click()
    await expect(page.locator("#join-overline")).to_contain_text("welcome back")
    await button(page, "Sit down").click()
    await expect(notices(page)).to_contain_text("from the next hand")
    return page


async def test_the_host_replaces_a_lost_link(visit, rig):
    room, lost, (host, second) = await without_south(visit, rig)
    stale = await open_seat(visit, room, lost)
    await stale.goto(rig.url)
    await expect(stale.locator("#room-list b")).to_have_text("With North and East")
    await choose(host, "More: South", "Make the link")
    await expect(notices(second)).to_contain_text("North makes a new link for South")
    found = await sit_by_the_new_link(visit, host)
    await expect(found.locator("#hand button")).to_have_count(0)
    await expect(found.locator("#fairness")).to_contain_text("You took over this seat")
    await stale.reload()
    await expect(stale.locator("#room-list b")).to_have_text("With North, East and South")
    await stale.locator("#room-list a").click()
    await expect(stale.locator("#message-text")).to_contain_text("has been given a new link")

    await rig.skip(SECOND)
    await together(play_hand, [host, second])
    await rig.skip(45 * SECOND)
    await expect(found.locator("#hand button").first).to_be_visible()


async def test_a_guest_only_lends_a_seat_and_its_owner_plays_no_hand_that_another_saw(visit, rig):
    room, lost, (host, guest) = await without_south(visit, rig)
    await expect(guest.locator("#people li").last).to_contain_text("away")
    await expect(button(guest, "New link")).to_be_hidden()
    await let_pass(rig, MINUTE, guest)
    await button(guest, "New link for South").click()
    await expect(guest.locator("#ask")).to_contain_text("It only lends the seat")
    await assert_usable(guest)
    await button(guest, "Lend the seat").click()
    found = await sit_by_the_new_link(visit, guest)
    await expect(host.locator("#people li").last).to_contain_text("lent")
    await together(play_hand, [host, guest])
    await rig.skip(45 * SECOND)
    await expect(found.locator("#hand button").first).to_be_visible()
    await expect(notices(found)).to_contain_text("This seat is lent to you")

    back = await open_seat(visit, room, lost)
    await expect(notices(back)).to_contain_text("You play from the next hand")
    await expect(back.locator("#hand button")).to_have_count(0)
    await expect(found.locator("#message-title")).to_have_text("The seat has been taken back")


async def test_older_news_does_not_hide_the_offer_of_a_stand_in(visit, rig):
    room = await rig.room(seats=4)
    players = await rig.sit_all(room)
    slow = on_turn(players)
    reader, removed = [each for each in players[1:] if each is not slow][:2]
    page = await open_seat(visit, room, reader)
    await players[0].do("oust", seat=removed.seat)
    await expect(notices(page)).to_contain_text("North removes")
    await let_pass(rig, MINUTE, page)
    await button(page, "Let a computer stand in").click()
    await slow.until(lambda: slow.seen("stood_in"))


async def test_the_address_of_a_new_room_gives_a_guests_seat(visit):
    host = await visit("/", PHONE)
    await button(host, "Make a room").click()
    await expect(host.locator("#join-overline")).to_have_text("Your room is ready for")
    guest = await visit(host.url, PHONE)
    await expect(guest.locator("#join-overline")).to_have_text("You are invited to play")
    await sit(guest, "East")
    await host.reload()
    await sit(host, "North")
    await expect(host.locator("#waiting-room-seats li").first).to_contain_text("North you, host")


async def test_a_latecomer_who_held_no_card_wins_nothing(visit, rig):
    room = await rig.room(hands=1, forced="automatic", pace=5)
    players = [await rig.sit(room, seat) for seat in (0, 1)]
    await players[0].do("fill", seat=2)
    late = await sit(await visit(room["group"]["link"], PHONE), "Latecomer")
    async with rig.fast_forward():
        await all_play_until(players, match_over)
    await expect(late.locator("#settlement-sheet")).to_contain_text("Computer 3")
    await expect(late.locator("#settlement")).not_to_contain_text("You")
    await expect(late.locator("#settlement")).not_to_contain_text("Latecomer")
    await late.goto(f"{rig.url}/review/{room['table']}")
    account = late.locator("#accounts li", has_text="Latecomer")
    await expect(account).to_contain_text("They played none of these hands alone.")
    await expect(late.locator("#honours")).not_to_contain_text("Latecomer")


async def test_a_room_outlives_its_match(visit, rig):
    room = await rig.room(seats=4, hands=1, forced="automatic", title="Sunday")
    north = await sit(await visit(room["invites"][0]["link"]), "North")
    east, south = await rig.sit(room, 1), await rig.sit(room, 2)
    await button(north, "Computer takes").click()
    watcher = await visit(room["watch"])
    await east.do("say", text="Boo")
    await south.do("say", text="Hello")
    await choose(north, "More: East", "Mute")
    await together(lambda act: act, [play_match(north), all_play_until([east, south], match_over)])
    await expect(watcher.locator("#settlement[data-final]")).to_be_visible()
    await east.do("rematch")
    rematch = east.seen("rematched")[0]["table"]
    await watcher.wait_for_url(f"**/{rematch}#watch")
    await expect(north.locator("#chat-form")).to_be_hidden()
    await expect(north.locator("#chat-moved")).to_contain_text("The talk has moved")

    await button(north, "Join the rematch").click()
    await expect(north.locator("#waiting-room-seats li").first).to_contain_text("you, host")
    await expect(north.locator("#chat-lines p")).to_have_text(["South Hello"])
    late = await visit(room["group"]["link"], PHONE)
    await late.wait_for_url(f"**/{rematch}#invite=*")
    await sit(late, "West")
    await expect(north.locator("#waiting-room-seats li").last).to_contain_text("West")
    assert table_id(late) == rematch
    await north.goto(rig.url)
    await expect(north.locator("#room-list b")).to_have_text(["Rematch: Sunday"])


async def test_a_guest_keeps_a_room_going_while_its_host_is_absent(visit, rig):
    room = await rig.room()
    guest = await sit(await visit(room["group"]["link"], PHONE), "East")
    await expect(button(guest, "Computer takes")).to_be_hidden()
    await let_pass(rig, MINUTE, guest)
    await button(guest, "Computer takes Seat 3").click()
    await button(guest, "Computer takes Seat 1").click()
    await assert_usable(guest)
    late = await sit(await visit(await shared_link(guest, "Link for a latecomer")), "South")
    assert late.url.endswith("#seat=2")


async def test_on_a_shared_phone_a_review_knows_who_is_reading(visit, rig):
    room = await rig.room(computers=1, hands=1, forced="automatic")
    players = await rig.sit_all(room)
    await all_play_until(players, match_over)
    first = await open_seat(visit, room, players[0])
    second = await first.context.new_page()
    await second.goto(f"{rig.url}/t/{room['table']}#key={players[1].key}")
    await second.wait_for_url("**#seat=1")
    await first.reload()
    for page, other in ((second, "North"), (first, "East")):
        await expect(page.locator("#settlement[data-final]")).to_be_visible()
        await page.goto(await page.locator("#settlement-review").get_attribute("href"))
        await expect(page.locator("#costliest-title")).to_have_text("Your costliest leads")
        await page.locator("#whose").select_option(label=other)
        await expect(page.locator("#costliest-title")).to_have_text(f"{other}’s costliest leads")


async def test_at_a_clubs_table_only_the_organiser_removes_anyone(visit, rig):
    club = await Club.found(rig, ["Ada", "Bea", "Cy"])
    [table] = await club.start_round()
    first, second, _ = await club.sit_all(table)
    host, page = [await open_seat(visit, table, each) for each in (first, second)]
    await button(host, f"More: {table['members'][1]}").click()
    await expect(host.locator("#ask button")).to_have_text(["Mute", "Cancel"])
    await club.act(table["members"][1], "removal")
    await rig.skip(2 * SECOND)
    await expect(page.locator("#message-title")).to_have_text("You are no longer in the club")


async def test_on_a_shared_phone_a_replay_checks_its_readers_own_cards(visit, rig):
    room = await rig.room(computers=1, hands=1, forced="automatic")
    first = await sit(await visit(room["invites"][0]["link"]), "North")
    other = await rig.sit(room, 1)
    await together(lambda act: act, [play_match(first), other.play_until(match_over)])
    second = await first.context.new_page()
    await second.goto(f"{rig.url}/t/{room['table']}#key={other.key}")
    await second.wait_for_url("**#seat=1")
    await expect(first.locator("#settlement-replay")).to_have_attribute("href", re.compile("you=0"))
    await first.goto(await first.locator("#settlement-replay").get_attribute("href"))
    await expect(first.locator("#fairness")).to_contain_text("your random nonce")
