"""Everything that passes in real matches fits the documents, and all that they describe passes."""

import pytest

from popejoan.durations import HOUR, MINUTE
from popejoan.feed import Feed
from popejoan.log.events import EarlierChatErased, Erased, TitleErased
from popejoan.rules import GAMES
from popejoan.store import erasures
from tests.support.clubs import Club, refusal
from tests.support.feeds import read_all
from tests.support.players import all_play_until, hands_over, match_over, new_key, on_turn
from tests.support.reviews import review_lines
from tests.support.rig import TappedBus
from tests.support.specs import ASYNCAPI, Traffic, messages_of, operations
from tests.support.stores import delete


@pytest.fixture
async def traffic(rig, monkeypatch):
    traffic, publish = Traffic(), TappedBus.publish

    async def tapped(bus, queue, body):
        traffic.bus.append((queue, body))
        await publish(bus, queue, body)

    monkeypatch.setattr(TappedBus, "publish", tapped)
    async with traffic.session() as rig.http:
        yield traffic


async def fetch(rig, path, method="GET", **options):
    async with rig.http.request(method, f"{rig.url}{path}", **options) as response:
        assert response.ok
        return response


async def read_records(rig, table):
    await rig.summary(table)
    await rig.join(table)
    async with rig.http.get(f"{rig.table_url(table)}/log") as response:
        log = await response.read()
    for version in (log, log.replace(b'"seat":1', b'"seat":2'), log.replace(b'"opened"', b'"x"')):
        await rig.http.post(f"{rig.url}/api/audits", data=version)


async def each_game(rig):
    for name, game in GAMES.items():
        options = {option: list(choices)[-1] for option, choices in game.options.items()}
        room = await rig.room(computers=1, game=name, hands=3, title="Sunday", **options)
        players = [await rig.sit(room, 0), await rig.sit(room, 1, bot=True)]
        await players[0].do("say", text="Good luck", id="a1")
        await players[1].do("autoplay", on=True)
        await all_play_until(players, match_over)
        await players[0].do("rematch")
        await read_records(rig, room)


async def a_computer_table(rig):
    table = await rig.computer_table(seed=4, level="easy")
    player = await rig.sit(table, 0)
    await player.play_until(lambda player: len((player.turn or {}).get("playable", ())) > 1)
    await player.send("hint", turn=player.turn["id"])
    assert (await player.expect("hint"))["reason"]
    await player.do("auto", on=False)
    while player.my_turn:
        await player.play()
    await player.do("step", turn=player.turn["id"])
    await player.do("auto", on=True)
    await player.play_until(hands_over(1))
    await review_lines(rig, table, hand=1)
    await read_records(rig, table)


ONLY_IN_OLD_LOGS = ("relink_asked", "relink_dropped", "oust_voted")


async def people_coming_and_going(rig):
    room = await rig.room(seats=5)
    first, host, freed = [await rig.sit(room, seat) for seat in range(3)]
    await first.do("group_link", invite=new_key(), replace=True)
    await first.do("free", seat=freed.seat)
    await first.send("leave")
    await host.until(lambda: host.seen("host_changed"))
    await host.do("rename", name="Hostess")
    await host.send("check", invite=room["invites"][3]["invite"])
    await host.expect("invite")
    assert await host.refused("free", seat=7) == "not_allowed"
    second, lost = await rig.sit(room, 3), await rig.sit(room, 4)
    for seat in (0, 2):
        await host.do("fill", seat=seat, level="easy")

    await rig.leave(lost)
    await rig.skip(MINUTE)
    await second.do("relink", seat=4, invite=(invite := new_key()))
    await rig.sit(room, 4, invite=invite, bot=True)
    await rig.rejoin(room, lost)
    await host.do("oust", seat=4)
    await host.do("group_link", invite=(invite := new_key()))
    await rig.sit(room, 0, invite=invite)  # Late, in place of a computer.
    await read_records(rig, room)


async def a_rematch(rig):
    room = await rig.room(hands=1, computers=1)
    players = await rig.sit_all(room)
    await players[0].do("say", text="Again?")
    await all_play_until(players, match_over)
    await players[0].do("rematch")
    await players[0].do("check", invite=room["group"]["invite"])
    await rig.sit(players[0].seen("rematched")[0], 0, key=players[0].key, invite=players[0].key)


async def a_club(rig):
    club = await Club.found(rig, ["North", "East", "South"], seats=3, hands=3)
    [table] = await club.start_round(round=1)
    poll = {"key": club.keys["North"], "seen": (await club.me("North"))["version"]}
    async with rig.http.post(f"{club.url}/me", json=poll) as response:
        assert response.status == 204
    await club.play(table)
    await review_lines(rig, table)
    watcher = await rig.join(table)
    async with rig.fast_forward(between_hands=True):
        await watcher.until(lambda: watcher.seen("reviewed"))
    await rig.skip(MINUTE)
    await club.get("/rounds/1")
    await club.act("North", "presence", here=False)
    await club.post(f"/members/{club.numbers['North']}/name", name="Northern")
    link = await club.act("East", "link")
    await rig.skip(MINUTE)
    await club.post("/members", key=new_key(), invite=link["invite"])
    await club.act("South", "removal")
    await rig.skip(MINUTE)
    await rig.join(table)
    await club.act("South", "reinstatement")
    await club.post("/invitation")
    await club.post("/seasons", title="Spring")
    await club.post("/invite", invite=new_key())
    await club.post("/evenings/1/end")
    assert await refusal(club.get("/rounds/2")) == "unknown_round"
    path = f"/api/clubs/{club.id}"
    tag = (await fetch(rig, path)).headers["ETag"]
    assert (await fetch(rig, path, headers={"If-None-Match": tag})).status == 304
    for part in ("standings.csv", "evening.csv", "evenings/1", "seasons", "seasons/1", "members/1"):
        await fetch(rig, f"{path}/{part}")
    await fetch(rig, f"{path}/record")
    for period in ("", "/seasons/1", "/evenings/1"):
        for suffix in ("csv", "xlsx"):
            await fetch(rig, f"{path}{period}/results.{suffix}")
    await read_records(rig, table)


async def a_room_that_the_host_works_on(rig):
    """A stand-in, an outage, an erasure, a restore and a deletion."""
    room = await rig.room(forced="automatic")
    players = await rig.sit_all(room)
    await all_play_until(players, lambda player: len(player.seen("dealt")) == 2)
    slow = on_turn(players)
    await rig.skip(2 * MINUTE)
    await players[slow.seat - 1].do("stand_in", seat=slow.seat)
    await rig.skip(MINUTE)
    await slow.do("take_back")
    await rig.stop()
    rig.clock.skip(48 * HOUR)
    await rig.start()
    await rig.join(room)
    for erased in (Erased(1, "Anonymous 2"), EarlierChatErased(2, "Anonymous 3"), TitleErased()):
        await erasures.erase(rig.store, room["table"], erased, rig.clock.now())
    await rig.restart()
    await read_records(rig, room)
    items = await read_all(Feed(rig.store))
    await rig.restore_from(await rig.back_up())
    await read_records(rig, room)
    await read_records(rig, {"table": (await rig.summary(room))["carried_on"]})
    items += await read_all(Feed(rig.store))
    await delete(rig.store, room["table"])
    return items + await read_all(Feed(rig.store))


async def test_all_that_passes_is_described_and_all_that_is_described_passes(rig, traffic):
    await rig.start_worker()
    for scene in (each_game, a_computer_table, a_club, people_coming_and_going, a_rematch):
        await scene(rig)
    traffic.feed = await a_room_that_the_host_works_on(rig)
    for path in ("/api/lobby", "/api/openapi.json", "/api/asyncapi.json"):
        await fetch(rig, path)
    for path in ("/healthz", "/livez", "/metrics"):
        await fetch(rig, path)
    await fetch(rig, "/api/token", "POST", json={"password": "any will do"})
    await fetch(rig, "/api/qr", "POST", json={"text": rig.url})

    seen = traffic.check()
    assert seen.pop("http") == {"refusal", *(each["operationId"] for *_, each in operations())}
    assert seen.pop("bus") == set(ASYNCAPI["channels"]) - {"table", "feed"}
    assert seen == {operation: set(messages_of(operation)) for operation in seen}
    events = [event for frame in traffic.frames for event in frame.get("events", ())]
    schemas = ASYNCAPI["components"]["schemas"]
    for each in schemas["TableEvent"]["oneOf"]:
        fields = schemas[each["$ref"].rpartition("/")[2]]["properties"]
        [tag] = fields["type"]["enum"]
        sent = {field for event in events if event["type"] == tag for field in event}
        assert sent == set(fields) or tag in ONLY_IN_OLD_LOGS, tag
