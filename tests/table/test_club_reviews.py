"""A club's room gets one `reviewed`, whatever happens to the workers and the table services."""

import pytest
from msgspec.structs import replace

from popejoan.audit import verify
from popejoan.bus.review_messages import REVIEWS_QUEUE
from popejoan.durations import DAY, MINUTE
from popejoan.log.events import Reviewed
from popejoan_lobby import tables
from popejoan_table.reviews import clubs, reviewers
from tests.support.logs import as_log
from tests.support.players import all_play_until, hands_over, match_over
from tests.support.reviews import ScriptedReviewer, first_card_wasted, review_lines
from tests.support.rig import eventually, running_rig
from tests.support.stores import delete


@pytest.fixture
def club_room(monkeypatch):
    """Opens a room as a club would, and seats its players."""
    first_entries = tables.first_entries

    async def club_room(rig, club="club", hands=2):
        with monkeypatch.context() as patch:
            patch.setattr(
                tables,
                "first_entries",
                lambda opened, *rest: first_entries(replace(opened, club=club), *rest),
            )
            room = await rig.room(hands=hands, forced="automatic")
        return room, await rig.sit_all(room)

    return club_room


async def let_pass(milliseconds, *rigs):
    """Until every review that is then due has been tried."""
    await rigs[0].skip(milliseconds)
    for rig in rigs:
        await rig.settle()
        await eventually(lambda rig=rig: not rig.tables.club_reviews._running)


async def reviewed(rig, room):
    log = await rig.store.read(room["table"])
    return [list(entry.event.gave_away) for entry in log if isinstance(entry.event, Reviewed)]


async def waiting(rig):
    return len(await rig.store.query("SELECT subject FROM jobs WHERE kind = 'review'"))


async def test_only_a_clubs_room_is_reviewed_and_its_sockets_stay_open(
    rig_on_each_store, club_room, database
):
    rig = rig_on_each_store
    async with running_rig(database, rig.clock) as other:
        workers = [await ScriptedReviewer(each.bus).start() for each in (rig, other)]
        room, players = await club_room(rig)
        plain = await rig.room(hands=1, forced="automatic")
        await all_play_until(players + await rig.sit_all(plain), match_over)
        for _ in range(3):
            await let_pass(clubs.CHECK_EVERY, other, rig)

    await players[0].until(lambda: players[0].seen("reviewed"))
    await players[0].catch_up()
    gave_away = [seat["gave_away"] for seat in (await review_lines(rig, room))[-1]["seats"]]
    assert (await reviewed(rig, room), sum(gave_away)) == ([gave_away], 5)
    assert [len(worker.requests) for worker in workers] == [2, 0]
    assert (await reviewed(rig, plain), await waiting(rig)) == ([], 0)
    assert verify(as_log(await rig.log(room))).status == "finished"


async def test_a_room_waits_for_a_worker_through_a_restart_and_a_restore(
    rig, club_room, monkeypatch
):
    monkeypatch.setattr(reviewers, "ASK_AGAIN_SECONDS", 0.02)
    room, players = await club_room(rig)
    await all_play_until(players, match_over)
    await let_pass(clubs.CHECK_EVERY, rig)
    assert (await reviewed(rig, room), await waiting(rig)) == ([], 1)

    monkeypatch.setattr(reviewers, "ASK_AGAIN_SECONDS", 30)
    await rig.restore_from(await rig.back_up())
    # A restore frees every job, so the first hand is asked for before any worker can start.
    await eventually(lambda: rig.bus.sent(REVIEWS_QUEUE))
    worker = await ScriptedReviewer(rig.bus, holding=True).start()
    await worker.answer(*rig.bus.sent(REVIEWS_QUEUE))
    await worker.next_request()

    await rig.restart()  # In the middle of the second hand.
    worker = await ScriptedReviewer(rig.bus).start()
    await let_pass(clubs.LEASE + clubs.HOLDER_FIRST, rig)
    assert (len(await reviewed(rig, room)), len(worker.requests)) == (1, 1)

    # As if the process had died after it appended, and before it crossed the room off.
    await rig.store.write("INSERT INTO jobs (kind, subject) VALUES ('review', $1)", room["table"])
    await let_pass(clubs.CHECK_EVERY, rig)
    assert (len(await reviewed(rig, room)), await waiting(rig)) == (1, 0)


async def test_a_room_that_expires_is_reviewed_if_it_played_a_hand(rig, club_room):
    await ScriptedReviewer(rig.bus).start()
    (played, players), (unplayed, _) = await club_room(rig), await club_room(rig)
    await all_play_until(players, hands_over(1))
    await rig.skip(2 * DAY)
    for _ in range(3):
        await let_pass(MINUTE, rig)
    assert [(await rig.summary(room))["status"] for room in (played, unplayed)] == ["expired"] * 2
    assert (len(await reviewed(rig, played)), await reviewed(rig, unplayed)) == (1, [])
    assert await waiting(rig) == 0


async def test_a_room_that_fails_or_is_deleted_holds_up_no_other(rig, club_room):
    def fails_at_hand_2(events):
        return None if events[0]["hand"] == 2 else first_card_wasted(events)

    worker = await ScriptedReviewer(rig.bus, fails_at_hand_2).start()
    rooms = [await club_room(rig, hands=hands) for hands in (2, 2, 1)]
    for _, players in rooms:
        await all_play_until(players, match_over)
    await let_pass(clubs.CHECK_EVERY, rig)
    assert [len(await reviewed(rig, room)) for room, _ in rooms] == [0, 0, 1]

    await delete(rig.store, rooms[0][0]["table"])
    worker.review = first_card_wasted
    await let_pass(MINUTE + clubs.HOLDER_FIRST, rig)
    assert (len(await reviewed(rig, rooms[1][0])), await waiting(rig)) == (1, 0)
