"""`popejoan play` and the client under it, against the real services."""

import asyncio
import copy
from contextlib import ExitStack

import pytest

from popejoan.client import TableClient, Unfair, check_deal, read_link, ticket_for
from popejoan.durations import DAY, MINUTE
from popejoan.refusals import Refusal
from popejoan_bots.loading import BadStrategy
from popejoan_cli.commands.play import run
from popejoan_cli.playing.saved import saved_for
from tests.support.clubs import Club
from tests.support.players import all_play_until, hands_over, match_over
from tests.support.programs import FAULTY, faulty


@pytest.fixture
async def bot(rig, tmp_path):
    """Starts a bot, as a task."""
    await rig.start_worker("standard")
    started = []

    def start(link, strategy="easy", name=None, follow=False):
        playing = run(read_link(link), strategy, name, tmp_path / "keys", follow=follow)
        started.append(asyncio.ensure_future(asyncio.wait_for(playing, 30)))
        return started[-1]

    yield start
    await stop(*started)


async def stop(*bots):
    for each in bots:
        each.cancel()
    await asyncio.gather(*bots, return_exceptions=True)


def link(room, seat=0):
    return room["invites"][seat]["link"]


@pytest.mark.parametrize(
    "options",
    [
        {"hands": 12, "forced": "automatic"},
        {"hands": 3, "game": "pope-joan-hoyle"},
        {"hands": 1, "game": "newmarket"},
    ],
)
async def test_a_bot_plays_a_match_and_checks_each_deal(rig, bot, capsys, options):
    room = await rig.room(computers=2, **options)
    await bot(f"<{link(room).replace('#invite=', '%23invite%3D')}>.", name=" Tin ")
    summary, out = await rig.summary(room), capsys.readouterr().out
    assert summary["status"] == "finished"
    assert summary["players"][0] == {"seat": 0, "name": "Tin", "computer": None, "bot": True}
    assert out.count("shuffle checked") == options["hands"]


async def test_two_bots_by_one_link_keep_two_seats_through_restarts(rig, bot, tmp_path):
    room = await rig.room(hands=2)
    person, group = await rig.sit(room, 0), room["group"]["link"]
    bots = [bot(group), bot(group)]
    await person.play_until(hands_over(1))
    await stop(*bots)
    bots = [bot(group), bot(group)]
    await rig.restart()
    person = await rig.rejoin(room, person)
    await asyncio.gather(person.play_until(match_over), *bots)
    assert sorted(event["name"] for event in person.seen("seated")) == ["North", "easy", "easy 2"]
    keys = tmp_path / "keys"
    assert {path.stat().st_mode & 0o077 for path in (keys, *keys.iterdir())} == {0}


def test_two_versions_of_a_bot_get_their_own_keys_back_in_any_order(tmp_path):
    group = read_link(f"http://127.0.0.1/t/{'0' * 24}#invite={'a' * 32}")

    def keys_of(*versions):
        with ExitStack() as running:
            kept = [running.enter_context(saved_for(tmp_path, group, "bot", v)) for v in versions]
            for saved in kept:
                saved.write()
            return [saved.club_key for saved in kept]

    old, new = keys_of("old/bot.py:lead", "new/bot.py:lead")
    assert keys_of("new/bot.py:lead", "old/bot.py:lead") == [new, old]
    assert keys_of("newer/bot.py:lead", "new/bot.py:lead") == [old, new]


@pytest.mark.parametrize("backed_up_before_it_sat", [False, True])
async def test_a_bot_follows_a_restore(rig, bot, capsys, backed_up_before_it_sat):
    room = await rig.room(computers=1, hands=3)
    person = await rig.sit(room, 0)
    rows = await rig.back_up()
    playing = bot(link(room, 1))
    await person.play_until(hands_over(1))
    rows = rows if backed_up_before_it_sat else await rig.back_up()
    await person.play_until(hands_over(2))
    await rig.restore_from(rows)
    await rig.start_worker("standard")
    room = {"table": (await rig.summary(room))["carried_on"]}
    person = await rig.sit(room, 0, key=person.key, invite=person.key)
    await asyncio.gather(person.play_until(match_over), playing)
    assert "Hand 3, shuffle checked" in capsys.readouterr().out


async def test_only_a_bot_that_is_asked_to_goes_on_to_a_rematch_with_a_fresh_nonce(rig, bot):
    room = await rig.room(hands=1)
    person = await rig.sit(room, 0)
    follower, leaver = bot(link(room, 1), follow=True), bot(link(room, 2), "standard")
    await asyncio.gather(person.play_until(match_over), leaver)
    await person.do("rematch")
    again = await rig.sit(person.seen("rematched")[0], 0, key=person.key, invite=person.key)
    await again.do("fill", seat=2)
    await again.play_until(match_over)
    seated = [[e for e in each.seen("seated") if e["seat"] == 1] for each in (person, again)]
    assert seated[0][0]["nonce"] != seated[1][0]["nonce"]
    assert not follower.done()


async def test_a_bot_takes_over_from_a_computer_and_from_its_stand_in(rig, bot, capsys):
    room = await rig.room(computers=1, hands=3)
    person = await rig.sit(room, 0)
    await person.do("fill", seat=1)
    late = bot(link(room, 1))
    await person.until(lambda: person.seen("reseated"))
    await person.play_until(lambda _: len(person.seen("dealt")) == 2 and person.my_turn)
    await stop(late)
    await person.play_until(lambda _: person.turn and person.turn["seat"] == 1)
    await rig.skip(MINUTE)
    await person.do("stand_in", seat=1)
    await asyncio.gather(person.play_until(match_over), bot(link(room, 1)))
    assert person.seen("took_back")
    assert "their nonce and not ours" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("strategy", "cause"),
    [
        (faulty("chatters", "always"), "'thinking about 3C'"),
        (f"{FAULTY}:forgets", "returned NoneType"),
    ],
)
async def test_standard_leads_for_a_strategy_that_fails(rig, bot, capsys, strategy, cause):
    await bot(link(await rig.room(computers=2, hands=3)), strategy)
    err = capsys.readouterr().err
    assert cause in err
    assert "standard made" in err


async def test_a_strategy_is_tried_on_the_rooms_own_game_before_it_sits(rig, bot, tmp_path):
    code = "def lead(view): return view.playable[0] if view.game.name == 'newmarket' else 1 / 0"
    (tmp_path / "narrow.py").write_text(code)
    room = await rig.room(computers=2, hands=1)
    with pytest.raises(BadStrategy, match="failed on a sample turn: ZeroDivisionError"):
        await bot(link(room), f"{tmp_path}/narrow.py:lead")
    assert (await rig.summary(room))["players"][0] is None
    room = await rig.room(computers=2, hands=1, game="newmarket")
    await bot(link(room), f"{tmp_path}/narrow.py:lead")
    assert (await rig.summary(room))["status"] == "finished"


async def test_a_link_that_is_no_good_says_why_and_keeps_no_key(rig, bot, tmp_path):
    room, old = await rig.room(computers=2), await rig.room()
    await rig.sit(room, 0)
    causes = {
        room["watch"]: "only lets you watch",
        link(room): "used already",
        link(room)[:-1]: "Was all of it copied",
        room["group"]["link"]: "Every seat",
        link(room).replace(room["table"], "0" * 24): "no such table",
        link(room).replace("/t/", "/elsewhere/t/"): "No popejoan server",
        link(await rig.computer_table()): "computer table",
    }
    for bad, cause in causes.items():
        with pytest.raises(Refusal, match=cause):
            await bot(bad)
    await rig.skip(3 * DAY)
    with pytest.raises(Refusal, match="expired"):
        await bot(link(old))
    assert not list(tmp_path.glob("keys/*.json"))


async def test_each_way_of_cheating_at_the_shuffle_is_found_out(rig):
    room = await rig.room(hands=2)
    invitation = read_link(link(room))
    ticket = await ticket_for(rig.http, invitation, "Tin")
    table = TableClient(rig.http, invitation, ticket)
    others = [await rig.sit(room, seat) for seat in (1, 2)]
    playing = asyncio.ensure_future(all_play_until(others, match_over))
    async for _ in table.updates():
        if table.playable:
            assert set(table.playable) <= set(table.view.cards)
            await table.play(table.playable[-1])
    await playing
    honest = table.events[:-1]
    check_deal(honest, ticket)

    def last(events, kind, **fields):
        return [e for e in events if e["type"] == kind and fields.items() <= e.items()][-1]

    dealer = last(honest, "dressed")["dealer"]
    for event, change, cause in [
        (["opened"], {"commitment": "0" * 64}, "commitment is not"),
        (["seated", 0], {"nonce": "other"}, "nonce that we sent"),
        (["seated", 1], {"nonce": "other"}, "cards for us"),
        (["hand_ended"], {"secret": "0" * 64}, "does not lead"),
        (["hand_ended"], {"hand": 1}, "out of order"),
        (["dressed"], {"dealer": (dealer + 1) % 3}, "in the dealer$"),
        (["dealt"], {"turn_up": "8D"}, "in the turn-up$"),
        (["dealt"], {"cards": last(honest, "dealt")["cards"][1:]}, "in the cards for us$"),
        (["played", 1], {"seat": 2}, "in the cards for the others$"),
    ]:
        events = copy.deepcopy(honest)
        last(events, event[0], **dict(zip(["seat"], event[1:], strict=False))).update(change)
        with pytest.raises(Unfair, match=cause):
            check_deal(events, ticket)


async def test_bots_play_a_clubs_round_and_those_that_follow_play_on(rig, bot, monkeypatch, capsys):
    monkeypatch.setattr("popejoan_cli.playing.club._POLL_SECONDS", 0.02)
    club = await Club.found(rig, ["Ann"], seats=3)
    invitation = f"{rig.url}/c/{club.id}#invite={club.invite}"

    async def until_here(*names):
        while True:
            if {each["name"] for each in (await club.get())["members"] if each["here"]} == {*names}:
                return
            await asyncio.sleep(0.01)

    async def sit_in_round(number):
        [table] = await club.start_round(round=number)
        return await club.sit(table, "Ann")

    follower = bot(invitation, follow=True)
    await until_here("Ann", "easy")
    once = bot(invitation)
    await until_here("Ann", "easy", "easy 2")
    await asyncio.gather((await sit_in_round(1)).play_until(match_over), once)
    await stop(follower)
    await until_here("Ann")

    follower = bot(invitation, follow=True)
    await until_here("Ann", "easy")
    await (await sit_in_round(2)).play_until(hands_over(1))
    await (await sit_in_round(3)).play_until(match_over)  # It leaves the unfinished table.
    await club.post("/evenings/1/end")
    await follower
    bots = {each["name"]: each["bot"] for each in (await club.get())["standings"]}
    assert bots == {"Ann": False, "easy": True, "easy 2": True}
    assert {each["name"]: each["bot"] for each in (await club.get())["members"]} == bots
    assert "Round 3, table 1." in capsys.readouterr().out


async def test_a_bot_whose_strategy_has_changed_is_told_how_to_get_its_seat_back(rig, bot):
    own = link(await rig.room(computers=2, hands=1))
    await bot(own, "easy")
    with pytest.raises(Refusal, match="add --name 'easy'"):
        await bot(own, "standard")
    await bot(own, "standard", name="easy")


async def test_a_bot_that_would_follow_stops_when_its_room_expires(rig, bot):
    room = await rig.room()
    watcher, waiting = await rig.join(room), bot(link(room), follow=True)
    await watcher.until(lambda: watcher.seen("seated"))
    await rig.skip(3 * DAY)
    with pytest.raises(Refusal, match="room has expired"):
        await waiting
