import json

from popejoan.bus.rabbit import RabbitBus
from popejoan.store import open_store
from tests.support.cluster import Cluster
from tests.support.logs import store_long_table
from tests.support.players import Site
from tests.support.reviews import ScriptedReviewer, review_lines


async def test_a_review_comes_hand_by_hand_through_nginx_and_outlasts_a_lost_worker(
    tmp_path, postgres_url, broker_url, http, start
):
    store, bus = open_store(postgres_url), RabbitBus(broker_url)
    table = {"table": await store_long_table(store, hands=2)}
    await store.close()
    async with Cluster(tmp_path, postgres_url, broker_url, tables=1, bots=0).running() as cluster:
        site = Site(http, cluster.url)
        await bus.connect()
        try:
            first_worker = await ScriptedReviewer(bus, holding=True).start()
            response = await http.get(f"{site.table_url(table)}/review")
            assert response.headers["Content-Encoding"] == "gzip"
            assert json.loads(await response.content.readline())["hands"] == []
            await first_worker.answer(await first_worker.next_request())
            assert len(json.loads(await response.content.readline())["hands"]) == 1
        finally:
            await bus.close()

        await start("bots", "--port", 0, env=cluster.env)
        while (last := (await review_lines(site, table))[-1])["status"] == "no_worker":
            pass
        assert (last["status"], last["hands"]) == ("done", [1, 2])
        response.close()
