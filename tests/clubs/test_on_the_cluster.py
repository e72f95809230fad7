"""One club on two lobbies at once, behind nginx."""

import asyncio

from tests.support.clubs import Club
from tests.support.cluster import Cluster
from tests.support.players import Site

NAMES = [f"Member {letter}" for letter in "ABCDEFGHIJK"]


async def test_two_lobbies_keep_one_club_though_one_is_killed(
    tmp_path, postgres_url, broker_url, http
):
    cluster = Cluster(tmp_path, postgres_url, broker_url, lobbies=2, tables=1, bots=0)
    async with cluster.running():
        club = await Club.found(Site(http, cluster.url), NAMES * 2)
        assert sorted(club.numbers.values()) == list(range(1, 12))
        first, *repeats = await asyncio.gather(*(club.start_round() for _ in range(6)))
        assert repeats == [first] * 5

        await cluster.lobbies[0].kill()
        await asyncio.gather(club.play(*first), cluster.lobbies[0].start())
        second, repeat = await asyncio.gather(club.start_round(), club.start_round())
        assert second == repeat != first
        await club.play(*second)
        in_logs = await club.counters_in_logs(*first, *second)
        async with asyncio.timeout(30):
            while await club.counters() != in_logs:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        assert (await club.get())["round"] == 2
    assert not any("Traceback" in service.log for service in cluster.services)
