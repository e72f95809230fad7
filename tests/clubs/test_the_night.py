"""A real night: people who are late, go home, misbehave, or are removed by mistake."""

import asyncio

import pytest

from popejoan.audit import verify
from popejoan.durations import HOUR, MINUTE, SECOND
from popejoan.store import Locked
from popejoan_lobby.clubs import routes
from tests.support.clubs import Club, refusal
from tests.support.logs import as_log
from tests.support.players import all_play_until, hands_over, match_over, new_key, on_turn

FIVE = ["Ada", "Bea", "Cy", "Di", "Ed"]


def seated(tables):
    return sorted(name for table in tables for name in table["members"])


async def test_nobody_at_a_table_that_still_waits_is_free(rig):
    club = await Club.found(rig, FIVE)
    [table] = await club.start_round()
    for name in FIVE[:4]:
        await club.sit(table, name)
    await club.join("Late")
    assert await club.who("free") == ["Late"]
    assert seated(await club.start_round(round=2, skip_playing=True)) == ["Late"]
    assert await refusal(club.start_round(round=3, skip_playing=True)) == "nobody_here"
    assert {(await club.me(name))["seat"]["table"] for name in FIVE} == {table["table"]}


async def test_a_table_in_play_holds_its_members_past_the_evenings_end_but_not_overnight(rig):
    club = await Club.found(rig, FIVE[:3])
    await club.sit_all(*await club.start_round())
    await rig.skip(SECOND)
    await club.post("/evenings/1/end")
    await club.come("Ada")
    assert await club.who("free") == []
    await rig.skip(8 * HOUR)
    await club.come("Ada")
    assert await club.who("free") == ["Ada"]


@pytest.mark.parametrize("how", ["marked away", "left", "removed"])
async def test_a_table_starts_at_once_without_someone_who_is_known_to_have_gone(rig, how):
    await rig.start_worker("standard")
    club = await Club.found(rig, FIVE[:3])
    [table] = await club.start_round()
    players = [await club.sit(table, name) for name in FIVE[:2]]
    action, body = ("removal", {}) if how == "removed" else ("presence", {"here": False})
    key = club.keys["Cy"] if how == "left" else club.key
    await asyncio.gather(*(club.act("Cy", action, key=key, **body) for _ in range(3)))
    await all_play_until([await rig.rejoin(table, each) for each in players], match_over)
    assert verify(as_log(await rig.log(table))).status == "finished"
    assert seated(await club.start_round()) == FIVE[:2]
    assert (await club.counters()).keys() == set(FIVE[:2])


@pytest.mark.parametrize("action", ["presence", "removal"])
async def test_a_seat_is_freed_even_if_the_request_fails_half_way(rig, monkeypatch, action):
    async def fail(*_):
        raise Locked

    club = await Club.found(rig, FIVE[:3])
    [table] = await club.start_round()
    for name in FIVE[:2]:
        await club.sit(table, name)
    await rig.skip(SECOND)
    monkeypatch.setattr(routes, "update_seats", fail)
    await refusal(club.act("Cy", action, **{"here": False} if action == "presence" else {}))
    assert (await rig.summary(table))["status"] == "waiting"
    await rig.restart()
    await rig.skip(SECOND)
    assert (await rig.summary(table))["status"] == "playing"
    assert not await rig.store.query("SELECT subject FROM jobs WHERE kind = 'result'")


async def test_computers_play_no_table_alone_and_none_that_has_been_restored(rig):
    club = await Club.found(rig, FIVE[:3])
    [table] = await club.start_round()
    for name in FIVE[:3]:
        await club.act(name, "presence", here=False)
    assert (await rig.summary(table))["status"] == "waiting"

    await club.come(*FIVE[:3])
    [table] = await club.start_round(round=2)
    for name in FIVE[:2]:
        await club.sit(table, name)
    await rig.restore_from(await rig.back_up())
    carried_on = {"table": (await rig.summary(table))["carried_on"]}
    await club.act("Cy", "presence", here=False)
    await rig.skip(SECOND)
    assert not await rig.store.of_types(table["table"], "dealt")
    assert (await club.me("Ada"))["seat"]["table"] == carried_on["table"]


async def test_someone_who_never_comes_is_not_seated_again_though_the_match_goes_on(rig):
    club = await Club.found(rig, FIVE[:3])
    [table] = await club.start_round()
    *stayed, gone = table["members"]
    players = [await club.sit(table, name) for name in stayed]
    await players[0].do("fill", seat=2)
    assert seated(await club.start_round(round=2)) == sorted(stayed)
    await club.come(gone)
    assert gone in seated(await club.start_round(round=3))


async def test_a_member_is_away_while_a_computer_stands_in_at_their_latest_table(rig):
    await rig.start_worker("standard")
    club = await Club.found(rig, FIVE[:3], deals=3)
    [table] = await club.start_round()
    players = await club.sit_all(table)

    async def stand_in():
        slow = on_turn(players)
        await rig.skip(2 * MINUTE)
        await players[slow.seat - 1].do("stand_in", seat=slow.seat)
        others = [each for each in players if each is not slow]
        await all_play_until(others, hands_over(len(others[0].seen("hand_ended")) + 1))
        await rig.skip(SECOND)
        return slow

    await all_play_until(players, lambda each: each.seen("dealt"))
    slow = await stand_in()
    assert set(FIVE[:3]) - set(await club.who("here")) == {table["members"][slow.seat]}
    await slow.do("take_back")
    assert seated(await club.start_round(round=2)) == FIVE[:3]

    await all_play_until(players, lambda each: len(each.seen("dealt")) == 2)
    await stand_in()  # They have all gone on to round 2.
    assert await club.who("here") == FIVE[:3]


async def test_a_removal_can_replace_the_link_which_the_organiser_and_television_then_learn(rig):
    founded = await rig.post("/api/clubs", title="Club")
    club, television = Club(rig, founded), founded["television_link"].partition("=")[2]
    await club.join("Pest")
    new = new_key()
    assert (
        await refusal(club.act("Pest", "removal", key=club.keys["Pest"], invite=new))
        == "not_allowed"
    )
    assert await club.who("here") == ["Pest"]
    for _ in range(2):
        await club.act("Pest", "removal", invite=new)
    assert await refusal(club.join("Pest again")) == "bad_invite"

    for key in (club.key, television):
        assert await club.post("/invitation", key=key) == {"invite": new, "television": television}
    for key in (club.invite, new, club.keys["Pest"]):
        assert await refusal(club.post("/invitation", key=key)) == "not_allowed"
    assert await refusal(club.start_round(key=television)) == "not_allowed"
    stored = str(await rig.back_up())
    assert not [each for each in (new, television, club.key) if each in stored]
    assert [each["kind"] for each in (await club.get())["actions"]] == ["removal", "joining_link"]


async def test_a_television_key_that_has_been_replaced_learns_no_later_link(rig):
    club = await Club.found(rig, ["Pest"])
    keys = [(await club.post("/invitation"))["television"]]
    theft = club.post("/invite", key=keys[0], invite=new_key(), television=True)
    assert await refusal(theft) == "not_allowed"
    for invite in (new_key(), new_key()):
        for _ in range(2):
            await club.post("/invite", invite=invite, television=True)
        keys.append((await club.post("/invitation"))["television"])
    await club.act("Pest", "removal", invite=(latest := new_key()))

    *replaced, present = keys
    assert (await club.post("/invitation", key=present))["invite"] == latest
    for key in replaced:
        assert await refusal(club.post("/invitation", key=key)) == "not_allowed"
    kinds = [each["kind"] for each in (await club.get())["actions"]]
    assert kinds == ["television", "television", "removal", "joining_link"]


async def test_a_watcher_is_told_the_tables_number_even_after_a_restore(rig):
    club = await Club.found(rig, [*FIVE, "Flo"], seats=3)
    tables = await club.start_round()
    assert [(await rig.join(each)).frames[0]["table_number"] for each in tables] == [1, 2]
    await rig.restore_from(await rig.back_up())
    carried_on = {"table": (await rig.summary(tables[1]))["carried_on"]}
    assert (await rig.join(carried_on)).frames[0]["table_number"] == 2


async def test_a_mistaken_removal_is_undone_with_its_results_and_its_seat(rig):
    await rig.start_worker("standard")
    club = await Club.found(rig, FIVE[:3])
    [first] = await club.start_round()
    await club.play(first)
    [table] = await club.start_round()
    ada, *others = [await club.sit(table, name) for name in FIVE[:3]]
    await club.act("Ada", "removal")
    assert await refusal(club.act("Ada", "reinstatement", key=ada.key)) == "not_allowed"
    for _ in range(2):
        await club.act("Ada", "reinstatement")

    assert (await club.me("Ada"))["seat"]["table"] == table["table"]
    ada = await club.sit(table, "Ada")
    await all_play_until([ada, *[await rig.rejoin(table, each) for each in others]], match_over)
    assert ["cards" in dealt for dealt in ada.seen("dealt")][1:] == [True, True]
    await rig.skip(SECOND)
    [row] = [each for each in (await club.get())["standings"] if each["name"] == "Ada"]
    assert (row["matches"], row["removed"]) == (2, False)
    assert (await club.verify())[0] == 0


async def test_nobody_is_let_back_in_under_a_name_that_another_has_taken(rig):
    club = await Club.found(rig, ["Ada"])
    await club.act("Ada", "removal")
    await club.post("/members", invite=club.invite, key=new_key(), name="ADA")
    assert await refusal(club.act("Ada", "reinstatement")) == "bad_name"


async def test_everyone_sees_what_the_organiser_has_done(rig):
    club = await Club.found(rig, ["Ada", "Rude"])
    await club.post(f"/members/{club.numbers['Ada']}/name", key=club.keys["Ada"], name="Adel")
    await club.post(f"/members/{club.numbers['Ada']}/name", name="Adelaide")
    await club.act("Ada", "link")
    await club.act("Rude", "removal")
    await club.post(f"/members/{club.numbers['Rude']}/name", name="Guest")
    actions = [(each["kind"], each["name"], each["was"]) for each in (await club.get())["actions"]]
    assert actions == [
        ("rename", "Adelaide", "Adel"),
        ("new_link", "Adelaide", None),
        ("removal", "Guest", None),
        ("rename", "Guest", None),
    ]


async def test_a_latecomer_whose_match_does_not_count_has_not_won_it(rig):
    await rig.start_worker("standard")
    club = await Club.found(rig, FIVE[:3])
    for number in range(1, 20):
        await club.come(*FIVE[:3])
        [table] = await club.start_round(round=number)
        players = [await club.sit(table, name) for name in table["members"][:2]]
        await players[0].do("fill", seat=2)
        await all_play_until(players, lambda player: len(player.seen("dealt")) == 2)
        await all_play_until([*players, await club.sit(table, table["members"][2])], match_over)
        await rig.skip(SECOND)
        *others, late = (await club.get(f"/rounds/{number}"))["tables"][0]["seats"]
        assert not late["won"]
        if late["score"] > max(each["score"] for each in others):
            return
    pytest.fail("The latecomer's seat never had the top score.")
