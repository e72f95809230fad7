"""Whole matches against real processes."""

import asyncio
import random
import signal

import aiohttp
import pytest

from tests.support.logs import assert_in_log, assert_nothing_hidden
from tests.support.players import Closed, Site, all_play_until, match_over
from tests.support.processes import run


async def test_a_match_over_postgresql_and_rabbitmq(start, http, postgres_url, broker_url):
    lobby, table = await asyncio.gather(
        start("lobby", "--port", 0, "--database", postgres_url),
        start("table", "--port", 0, "--database", postgres_url, "--broker", broker_url),
    )
    site = Site(http, lobby.url, table.url)
    room = await site.room(seats=5, computers=3)
    players = await site.sit_all(room)
    playing = asyncio.ensure_future(all_play_until(players, match_over))

    watcher = await site.join(room)
    await watcher.until(lambda: watcher.status["waiting_for_computer"])
    bots = await start("bots", "--port", 0, env={"POPEJOAN_BROKER": broker_url})
    await playing

    log = await site.log(room)
    status, out, _ = await run("verify", f"{site.table_url(room)}/log")
    assert (status, "A finished match" in out) == (0, True)
    for player in players:
        assert_in_log(player.events, log)
        assert_nothing_hidden(player.frames, log, player.seat)
    for server in (lobby, table, bots):
        async with http.get(f"{server.url}/healthz") as response:
            assert response.status == 200
    await http.close()
    for server in (lobby, table, bots):
        assert (await server.stop(), server.process.returncode) == ("", 0)


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
async def test_killing_the_server_loses_nothing_that_anyone_saw(
    start, http, store, tmp_path, request
):
    where = ["--data", tmp_path]
    if store == "postgres":
        where = ["--database", request.getfixturevalue("postgres_url")]
    server = await start("serve", "--port", 0, *where)
    site, chance = Site(http, server.url), random.Random(9)
    rooms = [await site.room(seats=4, computers=1) for _ in range(8)]
    seats = [(room, player) for room in rooms for player in await site.sit_all(room)]

    for _ in range(3):
        playing = asyncio.gather(
            *(player.play_until(match_over) for _, player in seats), return_exceptions=True
        )
        # Watch for a few more cards, so that the kill falls in the thick of play.
        seen = sum(len(player.events) for _, player in seats) + chance.randrange(200, 500)
        while sum(len(player.events) for _, player in seats) < seen:  # noqa: ASYNC110
            await asyncio.sleep(0)
        await server.kill()
        outcomes = await playing
        assert any(outcomes)
        assert all(isinstance(o, Closed | aiohttp.ClientError | None) for o in outcomes)
        await server.start()
        seats = [(room, await site.rejoin(room, player)) for room, player in seats]

    await all_play_until([player for _, player in seats], match_over)
    for room, player in seats:
        assert_in_log(player.events, await site.log(room))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_sends_clients_away_and_stops_the_server(start, http, tmp_path, number):
    server = await start("serve", "--port", 0, "--data", tmp_path)
    site = Site(http, server.url)
    room = await site.room()
    clients = [await site.sit(room, 0), await site.connect(room)]
    stopping = asyncio.ensure_future(server.stop(number))
    for client in clients:
        with pytest.raises(Closed, match="1012"):
            await client.expect("events")
    assert (await stopping, server.process.returncode) == ("", 0)
