"""A client may declare that it is a bot, and then everyone sees that it is."""

import io
import json

from popejoan import audit
from popejoan.durations import MINUTE
from tests.support.players import all_play_until, hands_over, new_key


async def bots(rig, room):
    players = (await rig.summary(room))["players"]
    return [player["seat"] for player in players if player and player.get("bot")]


async def test_everyone_sees_a_bot_which_stays_one_under_a_new_name(rig):
    room = await rig.room()
    person, bot = await rig.sit(room, 0), await rig.sit(room, 1, bot=True)
    await bot.do("rename", name="Tin")
    watcher = await rig.join(room)
    await person.catch_up()
    for reader in (person, bot, watcher):
        assert [event.get("bot") for event in reader.seen("seated")] == [None, True]
    assert await bots(rig, room) == [1]

    await bot.send("leave")
    await person.until(lambda: person.seen("vacated"))
    await rig.sit(room, 1)
    assert await bots(rig, room) == []


async def test_a_bot_that_comes_late_is_marked_in_a_sound_log(rig):
    await rig.start_worker()
    room = await rig.room(computers=1)
    host = await rig.sit(room, 0)
    await host.do("fill", seat=1)
    late = await rig.sit(room, 1, bot=True)
    await all_play_until([host, late], hands_over(1))
    log = await rig.log(room)
    assert [event.get("bot") for event in log if event["type"] == "player_changed"] == [True]
    lines = "\n".join(map(json.dumps, log)).encode()
    *_, last = audit.steps(audit.read_log(io.BytesIO(lines)))
    assert [player.bot for player in last.match.players] == [False, True, False]


async def test_the_mark_follows_whoever_holds_the_seat(rig):
    room, invite = await rig.room(seats=4), new_key()
    lender, lost = await rig.sit(room, 2), await rig.sit(room, 1)
    await rig.leave(lost)
    await rig.skip(MINUTE)
    await lender.do("relink", seat=1, invite=invite)
    await rig.sit(room, 1, invite=invite, bot=True)
    assert await bots(rig, room) == [1]
    await rig.rejoin(room, lost)
    assert await bots(rig, room) == []


async def test_a_key_that_is_lent_to_a_bot_marks_its_seat_once_and_for_good(rig):
    room = await rig.room()
    person = await rig.sit(room, 0)
    for bot in (True, False, True, False):
        await rig.join(room, key=person.key, bot=bot)
    await person.catch_up()
    assert len(person.seen("player_changed")) == 1
    assert await bots(rig, room) == [0]


async def test_a_host_that_is_a_bot_counts_as_absent(rig):
    room = await rig.room()
    _, guest = await rig.sit(room, 0, bot=True), await rig.sit(room, 1)
    await guest.do("fill", seat=2)
    await guest.until(lambda: guest.seen("dealt"))


async def test_hosting_passes_over_bots_to_the_next_person(rig):
    room = await rig.room(seats=5)
    host, bot = await rig.sit(room, 0), await rig.sit(room, 1, bot=True)
    await host.send("leave")
    await bot.until(lambda: bot.seen("vacated"))
    await rig.sit(room, 2, bot=True)
    await rig.sit(room, 3)
    await bot.catch_up()
    assert [event["seat"] for event in bot.seen("host_changed")] == [3]
