"""This release beside a later one, as in a rolling upgrade."""

from popejoan.audit import verify
from tests.support.clubs import Club, refusal
from tests.support.cluster import Cluster
from tests.support.logs import as_log
from tests.support.players import Site, all_play_until, hands_over
from tests.support.servers import NO_BROKER

LATER_RELEASE = "tests.support.later_release"


async def test_old_and_new_table_services_share_tables_with_new_event_types(
    tmp_path, postgres_url, http
):
    cluster = Cluster(tmp_path, postgres_url, NO_BROKER, tables=1, bots=0)
    [old] = cluster.tables
    new = cluster.include("table", LATER_RELEASE)
    async with cluster.running():
        proxy = Site(http, cluster.url)
        at_old, at_new = (Site(http, cluster.url, each.url) for each in (old, new))

        # The old process skips an event that it may, and shows none of its fields.
        room = await proxy.room()
        players = await at_new.sit_all(room)
        await players[0].do("say", text="wave")
        players = [await at_old.join(room, key=player.key) for player in players]
        await all_play_until(players, hands_over(1))
        assert set(players[0].seen("waved")[0]) == {"n", "type", "at"}
        assert verify(as_log(await at_old.log(room))).hands == 1

        # It declines a table with a required one, and nginx tries the new process.
        for _ in range(12):
            room = await proxy.room()
            host = await at_new.sit(room, 0)
            await host.do("say", text="swap")
            assert (await at_old.summary(room))["code"] == "newer_table"
            assert (await proxy.rejoin(room, host)).seat == 0
        assert '"error"' not in await old.stop()


async def test_a_club_that_an_old_lobby_cannot_read_is_sent_on_to_a_new_one(
    tmp_path, postgres_url, http
):
    cluster = Cluster(tmp_path, postgres_url, NO_BROKER, tables=1, bots=0)
    [old] = cluster.lobbies
    new = cluster.include("lobby", LATER_RELEASE)
    async with cluster.running():
        club = await Club.found(Site(http, cluster.url))
        club.site = Site(http, new.url)
        await club.join("North")
        club.site = Site(http, old.url)
        assert await refusal(club.get()) == "newer_table"
        club.site = Site(http, cluster.url)
        for name in ("East", "South", "West"):
            await club.join(name)
            assert name in await club.who("here")
