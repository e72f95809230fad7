"""Backups, killed backups, a restore and a rollback by snapshot, on a cluster during play."""

import asyncio
import gzip
import signal
import tempfile
import time
from contextlib import aclosing
from pathlib import Path

from popejoan.audit import verify
from popejoan.client import Link, TableClient, Ticket, new_key
from tests.support.logs import as_log
from tests.support.players import NAMES
from tests.support.processes import POPEJOAN, run, spawn
from tests.support.reconnecting_players import retry
from tests.support.rig import eventually

HANDS = 8
KILLED_BACKUPS = 6


class Witness:
    """A player who goes on through restores, and must never be dealt a hand that they saw end."""

    def __init__(self, site, room, seat, think):
        self._site, self._think = site, think
        self.tables = [room["table"]]
        invites = (room["invites"][seat]["invite"],)
        self._ticket = Ticket(key=new_key(), name=NAMES[seat], invites=invites, nonce=new_key())
        self.hands_ended = 0
        self.stop_after = 1
        """They ask for no card once so many hands have ended, so that no match ends too soon."""

    async def play(self):
        while True:
            table = TableClient(
                self._site.http, Link(self._site.url, self.tables[-1]), self._ticket
            )
            await self._play_at(table)
            if not table.next_table:
                return
            self.tables.append(table.next_table)
            key, name = self._ticket.key, self._ticket.name
            self._ticket = Ticket(key=key, name=name, invites=(key,), nonce=new_key())

    async def _play_at(self, table):
        public = set()
        async with aclosing(table.updates()) as updates:
            async for events in updates:
                ended = {event["hand"] for event in events if event["type"] == "hand_ended"}
                self.hands_ended += len(ended - public)
                public |= ended
                if table.playable:
                    hand = max(event["hand"] for event in table.events if event["type"] == "dealt")
                    assert hand not in public, "a hand whose secret is public is being played"
                    await eventually(lambda: self.hands_ended < self.stop_after, 300)
                    await asyncio.sleep(self._think())
                    await table.play(table.playable[0])


async def restores_during_play(site, postgres, rooms, chance, think):
    opened = [
        await retry(lambda: site.room(seats=4, computers=2, pace=think, hands=HANDS))
        for _ in range(rooms)
    ]
    players = [
        Witness(site, room, seat, lambda: chance.uniform(0, 2 * think))
        for room in opened
        for seat in (0, 1)
    ]

    async def let_hands_end(count):
        for player in players:
            player.stop_after = count + 1
        await eventually(lambda: all(player.hands_ended >= count for player in players), 300)

    async def until_all_have_moved(times):
        for player in players:
            player.stop_after += 1
        await eventually(lambda: all(len(player.tables) > times for player in players), 300)

    with tempfile.TemporaryDirectory() as folder:
        file, where = Path(folder) / "popejoan.backup", ("--database", postgres.url)
        async with asyncio.TaskGroup() as playing:
            for player in players:
                playing.create_task(player.play())
            await let_hands_end(1)
            started = time.monotonic()
            assert (await run("backup", file, *where))[0] == 0
            killed = await kill_backups(file, where, chance, time.monotonic() - started)
            await let_hands_end(2)
            status, _, errors = await run("restore", "--yes", file, *where)
            assert status == 0, errors
            await until_all_have_moved(1)

            await let_hands_end(4)
            await asyncio.to_thread(postgres.primary.take_snapshot)
            await let_hands_end(6)
            await asyncio.to_thread(postgres.go_back_to_snapshot)
            for player in players:
                player.stop_after = 2 * HANDS

    for player in players:
        assert len(player.tables) == 3
        logs = [await retry(lambda each=each: site.log({"table": each})) for each in player.tables]
        assert [verify(as_log(log)).status for log in logs] == [*["unfinished"] * 2, "finished"]
    return {
        "matches finished after a restore and a rollback by snapshot": len(opened),
        "backups killed part way, none accepted": killed,
    }


async def kill_backups(file, where, chance, seconds):
    """What a killed backup has written is refused, unless it is whole. The last one is kept."""
    killed, folder = 0, file.parent
    for attempt in range(KILLED_BACKUPS):
        to_a_file = attempt % 2
        output = '"$2/other.backup"' if to_a_file else '- > "$2/other.backup"'
        script = f'exec "$1" backup {output} "$3" "$4"'
        process = await spawn("-c", script, "sh", POPEJOAN, folder, *where, command="sh")
        await asyncio.sleep(seconds * chance.uniform(0.3, 1))
        if process.returncode is None:
            process.kill()
        await process.communicate()
        killed += process.returncode == -signal.SIGKILL
        for left in set(folder.iterdir()) - {file}:
            # It says what a backup has only once it has accepted it.
            _, _, said = await run("restore", left, *where, stdin=b"n\n")
            if "The backup, made at" in said:
                assert b'{"sha256"' in gzip.decompress(left.read_bytes())[-100:]
                assert "Will go" not in said, said
            left.unlink()
    return killed
