"""The host's key: made once, published, used on every log, changed, and kept through a restore."""

import asyncio
import json
import shutil
from functools import partial
from pathlib import Path

import pytest

from popejoan.audit import verify
from popejoan.store import Store, backup, open_store
from popejoan.store.host_keys import change_host_key, host_key, public_keys
from popejoan.store.sqlite import SQLiteDatabase
from tests.support.host_keys import published, until_published
from tests.support.logs import as_log, store_long_table
from tests.support.processes import run
from tests.support.rig import running_rig

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format-1"


async def download(rig, table):
    async with rig.http.get(f"{rig.url}/api/tables/{table}/log") as response:
        return await response.read()


def signer(log):
    verdict = verify(as_log(map(json.loads, log.splitlines())))
    assert verdict.sound
    return verdict.signed_by


async def test_processes_that_start_at_once_agree_on_one_key(database):
    stores = [Store(database) for _ in range(4)]
    for store in stores:
        await store.ping()
    keys = await asyncio.gather(*map(host_key, stores))
    assert {key.public_key for key in keys} == set(await public_keys(stores[0]))
    assert len(await public_keys(stores[0])) == 1
    for store in stores:
        await store.close()


@pytest.mark.parametrize("hands", [1, 20])
async def test_a_log_of_one_page_or_many_is_signed_by_the_published_key(rig, hands):
    table = await store_long_table(rig.store, hands)
    assert signer(await download(rig, table)) == await published(rig) is not None


async def test_export_signs_from_a_store_of_the_first_release_and_a_server_keeps_that_key(
    tmp_path, clock, no_errors_logged
):
    shutil.copy(FORMAT_1 / "popejoan.sqlite", tmp_path)
    _, out, _ = await run("export", "--all", "--data", tmp_path)
    async with running_rig(partial(SQLiteDatabase, tmp_path), clock) as rig:
        assert signer(out) == await published(rig) is not None


async def test_a_running_server_follows_a_change_of_key(rig, sqlite):
    where = ["--data", sqlite.args[0]]
    table, old = await store_long_table(rig.store, 1), await published(rig)
    assert (await run("key", "--change", *where, stdin=b"n\n"))[0] != 0
    status, out, _ = await run("key", "--change", "--yes", "--all", *where)
    new, earlier = out.split()
    assert (status, earlier) == (0, old)
    assert signer(await download(rig, table)) == new != old
    await until_published(rig, new)


async def test_a_restore_brings_back_the_key_but_never_undoes_a_change(database, tmp_path):
    [place], store = database.args, Store(database)
    first = (await host_key(store)).public_key
    rows = await asyncio.to_thread(lambda: list(backup.rows_of(place)))
    second = (await change_host_key(store)).public_key
    await asyncio.to_thread(backup.replace_rows, place, rows)
    assert await public_keys(store) == [second, first]
    await store.close()

    elsewhere = open_store(tmp_path / "elsewhere")
    await host_key(elsewhere)
    await asyncio.to_thread(backup.replace_rows, tmp_path / "elsewhere", rows)
    assert await public_keys(elsewhere) == [first]
    await elsewhere.close()
