"""Reviews through their route: who does the thinking, how often, and for whom first."""

import asyncio
import json

import aiohttp
import msgspec
import pytest

from popejoan.http import quota
from popejoan.review import finished_hands, report
from popejoan_bots.review import review_hand
from popejoan_table.reviews import reviewers
from tests.support.logs import store_long_table
from tests.support.players import NAMES, Site, all_play_until, hands_over, match_over, on_turn
from tests.support.reviews import ScriptedReviewer, first_card_wasted, review_lines
from tests.support.rig import eventually, running_rig
from tests.support.stores import delete


@pytest.fixture
async def limited_rig(no_errors_logged, sqlite, clock, monkeypatch):
    monkeypatch.setattr(reviewers, "ASK_AGAIN_SECONDS", 30)
    async with running_rig(sqlite, clock, rooms_per_minute=60) as rig:
        yield rig


async def played(rig, hands):
    return {"table": await store_long_table(rig.store, hands)}


async def refusal(rig, table, **query):
    async with rig.http.get(f"{rig.table_url(table)}/review", params=query) as response:
        return response.status, (await response.json())["code"]


async def test_a_worker_gives_the_same_report_as_the_log_does_and_it_is_kept(rig_on_each_store):
    rig = rig_on_each_store
    await rig.start_worker()
    table = await played(rig, 2)
    log, lines = await rig.log(table), await review_lines(rig, table)
    reviews = [review_hand("pope-joan", hand) for hand in finished_hands(log)]
    expected = json.loads(msgspec.json.encode(report(log, reviews)))
    assert (lines[-1]["status"], lines[-1]["seats"]) == ("done", expected["seats"])
    leads = [lead for line in lines for lead in line["leads"]]
    assert sorted(leads, key=lambda lead: lead["n"]) == expected["leads"]

    await rig.restart()  # With no worker.
    [line] = await review_lines(rig, table)
    assert (line["status"], line["leads"]) == ("done", expected["leads"])


async def test_each_hand_shows_as_it_arrives_and_is_thought_about_once(limited_rig):
    rig = limited_rig
    worker = await ScriptedReviewer(rig.bus, holding=True).start()
    table = await played(rig, 3)
    others = [asyncio.create_task(review_lines(rig, table)) for _ in range(5)]
    async with rig.http.get(f"{rig.table_url(table)}/review") as response:
        first = json.loads(await response.content.readline())
        assert (first["status"], first["wanted"], first["hands"]) == ("thinking", [1, 2, 3], [])
        for count in (1, 2, 3):
            await worker.answer(await worker.next_request())
            line = json.loads(await response.content.readline())
            assert (len(line["hands"]), len(line["leads"])) == (count, 1)
    assert line["status"] == "done"
    assert [lines[-1]["seats"] for lines in await asyncio.gather(*others)] == [line["seats"]] * 5
    assert len(worker.requests) == 3


async def test_nothing_of_a_hand_in_play_is_reached_and_a_worker_learns_nothing_of_the_table(rig):
    worker = await ScriptedReviewer(rig.bus).start()
    room = await rig.room()
    players = await rig.sit_all(room)
    assert await refusal(rig, room) == (400, "too_soon")
    await players[0].do("say", text="a private word")
    await all_play_until(players, lambda player: len(player.seen("dealt")) == 2)
    await on_turn(players).play()
    assert await refusal(rig, room, hand=2) == (400, "too_soon")

    lines, log = await review_lines(rig, room), await rig.log(room)
    assert lines[0]["wanted"] == [lines[0]["last_hand"]] == [1]
    assert all(event in log for event in lines[0]["events"])
    assert "a private word" not in json.dumps(lines)
    [request] = worker.requests
    private = {"name", "table", "secret", "seed", "nonce", "commitment", "at", "play_digest"}
    assert not private & {field for event in [request, *request["events"]] for field in event}
    assert not any(word in json.dumps(request) for word in (room["table"], *NAMES))


async def test_a_stand_ins_leads_are_not_the_persons(rig):
    await ScriptedReviewer(rig.bus).start()
    await rig.start_worker("standard")
    room = await rig.room()
    players = await rig.sit_all(room)
    away = on_turn(players)
    players.remove(away)
    await rig.skip(120_000)
    await players[0].do("stand_in", seat=away.seat)
    await all_play_until(players, hands_over(1))
    *_, line = await review_lines(rig, room)
    assert [lead["seat"] for lead in line["by_others"]] == [away.seat]
    assert (line["leads"], line["seats"][away.seat]["gave_away"]) == ([], 0)


async def test_a_whole_match_is_reviewed_after_it_has_been_packed(rig):
    await ScriptedReviewer(rig.bus).start()
    room = await rig.room(forced="automatic")
    await all_play_until(await rig.sit_all(room), match_over)
    await rig.store.pack(room["table"])
    summary, lines = await rig.summary(room), await review_lines(rig, room)
    assert lines[-1]["hands"] == list(range(1, summary["hand"] + 1))
    assert [100 + seat["result"] for seat in lines[-1]["seats"]] == summary["scores"]
    assert (await review_lines(rig, room, hand=2))[0]["hands"] == [2]


async def test_a_long_computer_table_is_read_and_reviewed_ten_hands_at_most(rig_on_each_store):
    rig = rig_on_each_store
    worker = await ScriptedReviewer(rig.bus).start()
    table = await played(rig, 60)
    log, entries, read = await rig.log(table), [], rig.store.read_as

    async def counted(*arguments):
        entries.extend(page := await read(*arguments))
        return page

    rig.store.read_as = counted
    first, *_, last = await review_lines(rig, table)
    assert first["wanted"] == last["hands"] == list(range(51, 61))
    assert (first["first_hand"], first["last_hand"], len(worker.requests)) == (1, 60, 10)
    assert len(entries) < len(log) / 2
    for hand in (1, 30):
        first, *_, last = await review_lines(rig, table, hand=hand)
        ended = [event["hand"] for event in first["events"] if event["type"] == "hand_ended"]
        assert (last["hands"], ended) == ([hand], [29, 30] if hand == 30 else [1])
        assert last["seats"][0]["name"] == "North"


async def test_bad_requests_are_told_why(rig):
    table = await played(rig, 1)
    for hand in ("0", "-1", "one", "1.0", "", "9" * 5000, "٣"):
        assert await refusal(rig, table, hand=hand) == (400, "bad_request")
    assert await refusal(rig, {"table": "0" * 24}) == (404, "unknown_table")


async def test_with_no_worker_the_answer_says_so_until_one_comes(rig, monkeypatch):
    monkeypatch.setattr(reviewers, "ASK_AGAIN_SECONDS", 0.05)
    await rig.start_worker("easy", "standard", expert="examples/greedy.py:lead")
    table = await played(rig, 3)
    assert (await review_lines(rig, table))[-1]["status"] == "no_worker"
    await ScriptedReviewer(rig.bus).start()
    await asyncio.sleep(0.06)
    assert (await review_lines(rig, table))[-1]["status"] == "done"


async def test_a_hand_that_a_worker_loses_is_asked_again(rig, monkeypatch):
    monkeypatch.setattr(reviewers, "ASK_AGAIN_SECONDS", 0.2)
    worker = await ScriptedReviewer(rig.bus, holding=True).start()
    asking = asyncio.create_task(review_lines(rig, await played(rig, 1)))
    await worker.next_request()
    worker.holding = False
    assert (await asking)[-1]["status"] == "done"


def spoilt(**change):
    def review(events):
        sound = first_card_wasted(events)
        return sound | {"leads": [sound["leads"][0] | change]} if sound["hand"] == 1 else sound

    return review


@pytest.mark.parametrize(
    "change", [{"seat": 9}, {"gave_away": -1}, {"best": "<b>"}, {"hand": 2}, {"options": None}]
)
async def test_a_bad_review_is_not_kept_and_spoils_no_other_hand(rig, change):
    worker = await ScriptedReviewer(rig.bus, spoilt(**change)).start()
    table = await played(rig, 2)
    *_, last = await review_lines(rig, table)
    assert (last["status"], last["hands"], len(worker.requests)) == ("failed", [2], 4)
    worker.review = first_card_wasted
    assert (await review_lines(rig, table))[-1]["hands"] == [1, 2]


async def test_an_address_that_asks_for_much_keeps_no_other_waiting(limited_rig, monkeypatch):
    rig = limited_rig
    monkeypatch.setattr(quota, "REVIEWS", 3)
    worker = await ScriptedReviewer(rig.bus, holding=True).start()
    tables = [await played(rig, 3) for _ in range(3)]
    greedy = [await rig.http.get(f"{rig.table_url(table)}/review") for table in tables]
    held = [await worker.next_request() for _ in range(quota.HANDS_IN_REVIEW)]
    assert await refusal(rig, tables[0]) == (429, "too_many_requests")
    greedy[0].close()  # Leaving frees no slot: the workers are still at those hands.

    worker.holding = False
    connector = aiohttp.TCPConnector(local_addr=("127.0.0.2", 0))
    async with aiohttp.ClientSession(connector=connector) as http:
        # These very hands are at the back of the other address's line.
        assert (await review_lines(Site(http, rig.url), tables[2]))[-1]["status"] == "done"
    assert len(worker.requests) == len(held) + 3

    for request in held:
        await worker.answer(request)
    for response in greedy[1:]:
        assert json.loads((await response.read()).splitlines()[-1])["status"] == "done"
    await eventually(lambda: rig.quotas.of("127.0.0.1").reviews_left == 3)


async def test_stopping_ends_the_answer_and_a_deleted_table_keeps_no_review(limited_rig):
    rig = limited_rig
    worker = await ScriptedReviewer(rig.bus, holding=True).start()
    table = await played(rig, 2)
    async with rig.http.get(f"{rig.table_url(table)}/review") as response:
        await response.content.readline()
        await delete(rig.store, table["table"])
        await worker.answer(await worker.next_request())
        assert json.loads(await response.content.readline())["status"] == "thinking"
        assert not await rig.store.query("SELECT hand FROM reviews")
        await rig.stop()
        assert await response.content.read() == b""
