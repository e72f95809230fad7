"""Real servers on a database that is locked, full, read-only, pooled or failing over."""

import asyncio
import os
import re

import psutil
import psycopg
import pytest

from popejoan.audit import verify
from popejoan.store.sqlite import FILE_NAME, SQLiteDatabase
from tests.support.health import health, outages, until_health
from tests.support.logs import as_log, assert_in_log
from tests.support.players import Site, all_play_until, hands_over
from tests.support.processes import run
from tests.support.reconnecting_players import ReconnectingPlayer
from tests.support.replicated import postgres_pair
from tests.support.rig import eventually
from tests.support.servers import PgBouncer, PrivatePostgres
from tests.support.tcp_relay import TcpRelay


@pytest.fixture
def serve(start):
    return lambda *settings: start("serve", "--port", 0, "--rooms-per-minute", 0, *settings)


async def test_a_crash_loses_no_seen_card_though_the_host_turned_synchronous_commit_off(
    serve, http
):
    with PrivatePostgres() as postgres:
        postgres.configure(synchronous_commit="off", wal_writer_delay="10s", fsync="off")
        server = await serve("--database", postgres.url)
        site = Site(http, server.url)
        room = await site.room()
        players = await site.sit_all(room)
        await all_play_until(players, hands_over(1))
        postgres.stop()
        await asyncio.to_thread(postgres.start)
        await until_health(http, server, 200)
        assert_in_log(players[0].events, await site.log(room))
        assert (await server.stop()).count("fsync off") == 1


async def test_a_locked_row_stops_no_join_no_health_check_and_no_shutdown(
    serve, http, postgres_url
):
    server = await serve("--database", postgres_url)
    site = Site(http, server.url)
    locked = await site.computer_table()
    with psycopg.connect(postgres_url) as host:
        assert host.execute("SELECT FROM tables FOR UPDATE").rowcount == 1
        for _ in range(4):  # Each join and each departure sets a deadline in that row.
            await (await site.join(locked)).socket.close()
        assert await health(http, server) == (200, {"status": "ready"})
        await all_play_until(await site.sit_all(await site.room()), hands_over(1))
        await http.close()
        assert (await server.stop(), server.process.returncode) == ("", 0)


async def test_play_goes_on_when_the_standby_is_promoted_and_again_when_the_first_is(serve, http):
    with postgres_pair() as pair:
        server = await serve("--database", pair.url)
        site = Site(http, server.url)
        room = await site.room(computers=2)
        player = ReconnectingPlayer(site, room, 0, think=lambda: 0.005)
        playing = asyncio.ensure_future(player.play_match())
        for _ in range(2):
            enough = len(player.events) + 30
            await eventually(lambda enough=enough: len(player.events) > enough)
            assert not playing.done()
            await asyncio.to_thread(pair.promote_standby)
        await asyncio.wait_for(playing, 60)
        log = await site.log(room)
        assert verify(as_log(log)).status == "finished"
        assert_in_log(player.events, log)

        # Without its primary, it does not settle on the standby.
        pair.primary.stop()
        await until_health(http, server, 503)
        await asyncio.to_thread(pair.primary.start)
        await until_health(http, server, 200)
        await site.room()

        # Without its standby, no commit ends. The server says so, and can still be stopped.
        pair.standby.stop()
        with pytest.raises(AssertionError, match="unavailable"):
            await site.room()
        await http.close()
        assert "no answer" in outages(await server.stop())[-1]
        assert server.process.returncode == 0


async def test_an_outage_is_logged_once_with_its_cause(serve, http, postgres_url):
    async with TcpRelay(postgres_url) as relay:
        server = await serve("--database", relay.url)
        relay.cut()
        for _ in range(2):
            assert (await health(http, server))[0] == 503
        await relay.restore()
        await until_health(http, server, 200)
        began, ended = outages(await server.stop())
    assert re.search("Connection refused|server closed the connection", began)
    assert ended == "The database is available."


async def test_rooms_play_through_pgbouncer_in_transaction_mode(serve, http, postgres_url):
    with PgBouncer(postgres_url, sessions=2) as pooler:
        server = await serve("--database", pooler.url)
        site = Site(http, server.url)

        async def play():
            room = await site.room()
            players = await site.sit_all(room)
            await all_play_until(players, hands_over(1))
            assert_in_log(players[0].events, await site.log(room))

        await asyncio.gather(*(play() for _ in range(12)))
        await http.close()
        assert await server.stop() == ""


async def test_a_full_sqlite_file_is_unhealthy_until_there_is_space(serve, http, tmp_path):
    server = await serve("--data", tmp_path)
    site = Site(http, server.url)
    room = await site.room()
    process, size = psutil.Process(server.process.pid), (tmp_path / f"{FILE_NAME}-wal").stat()
    process.rlimit(psutil.RLIMIT_FSIZE, (size.st_size, psutil.RLIM_INFINITY))
    for _ in range(3):
        with pytest.raises(AssertionError, match="unavailable"):
            await site.room()
        assert (await site.summary(room))["table"] == room["table"]
        assert (await health(http, server))[0] == 503
    process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
    assert (await health(http, server))[0] == 200
    await site.room()
    began, ended = outages(await server.stop())
    assert ("disk" in began, ended) == (True, "The database is available.")


async def test_a_server_does_not_start_on_a_read_only_sqlite_file(tmp_path):
    SQLiteDatabase(tmp_path).close()
    # Root ignores permissions. A write version over 2 in the header makes it read-only for anyone.
    with (tmp_path / FILE_NAME).open("r+b") as file:
        os.pwrite(file.fileno(), b"\3", 18)
    status, _, error = await run("serve", "--port", 0, "--data", tmp_path)
    assert (status, "readonly database" in error) == (1, True)
