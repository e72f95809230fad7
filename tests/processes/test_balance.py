"""Rooms follow nginx's choice as table services come and go."""

import asyncio

from tests.support.cluster import Cluster, until_balanced
from tests.support.players import Site
from tests.support.reconnecting_players import ReconnectingPlayer
from tests.support.servers import NO_BROKER

ROOMS = 120
"""With this many, chance alone all but never leaves a process short of its share."""
HURRIED = "tests.support.hurried"


async def test_each_process_has_its_share_after_a_restart_and_after_one_is_added_or_removed(
    tmp_path, postgres_url, http
):
    cluster = Cluster(tmp_path, postgres_url, NO_BROKER, tables=0, bots=0)
    for _ in range(2):
        cluster.include("table", HURRIED)
    async with cluster.running(), asyncio.timeout(150), asyncio.TaskGroup() as group:
        site = Site(http, cluster.url)
        rooms = [await site.room() for _ in range(ROOMS)]
        waiting = [group.create_task(ReconnectingPlayer(site, r, 0).play_match()) for r in rooms]
        await until_balanced(cluster, http, ROOMS, 1)
        for table in cluster.tables:
            await table.stop()
            await table.start()
            await asyncio.sleep(3)  # nginx passes over a process for this long after it has failed.
        await until_balanced(cluster, http, ROOMS, 1)
        await cluster.add_table_service(HURRIED)
        assert len(await until_balanced(cluster, http, ROOMS, 1)) == 3
        await cluster.remove_table_service()
        assert len(await until_balanced(cluster, http, ROOMS, 1)) == 2
        for task in waiting:
            task.cancel()
    assert not [each.log for each in cluster.services if '"error"' in each.log]
