"""Closing the store while it is in use."""

import asyncio
import threading

from popejoan.store import open_store


async def test_a_query_in_flight_ends_without_its_connection_being_cut(postgres_url, caplog):
    store, began = open_store(postgres_url), threading.Event()

    def work(database):
        with database.transaction() as execute:
            began.set()
            return execute("SELECT 1 AS one FROM pg_sleep(0.02)")

    running = asyncio.ensure_future(store.run(work))
    await asyncio.to_thread(began.wait)
    await store.close()
    assert await running == [{"one": 1}]
    assert not caplog.records
