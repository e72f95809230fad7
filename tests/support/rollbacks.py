"""The ways in which a store goes back and still looks like the original."""

import asyncio
import shutil
import signal
import time
from contextlib import contextmanager
from itertools import groupby
from operator import itemgetter

from popejoan.store import backup
from popejoan.store.backup.sessions import session_at
from tests.support.folders import IN_MEMORY
from tests.support.replicated import hosts_of
from tests.support.servers import PrivatePostgres

# Each is a generator. It yields the store's flags, then notes the moment and yields, and then goes
# back to that moment. `server` stops and starts popejoan.


def sqlite_copied_back_in_place(folder, server):
    file = folder / "data/popejoan.sqlite"
    yield "--data", file.parent
    server.stop()
    shutil.copyfile(file, folder / "copy")
    server.start()
    yield
    server.stop()
    shutil.copyfile(folder / "copy", file)
    server.start()
    yield


def sqlite_disk_snapshot(folder, server):
    data = folder / "data"
    yield "--data", data
    with server.frozen():
        shutil.copytree(data, folder / "snapshot")
    yield
    server.stop(signal.SIGKILL)
    shutil.copytree(folder / "snapshot", data, dirs_exist_ok=True)
    server.start()
    yield


def postgres_cold_copy(_folder, _server):
    with PrivatePostgres(under=IN_MEMORY) as postgres:
        yield "--database", postgres.url
        postgres.take_snapshot()
        yield
        postgres.go_back_to_snapshot()
        yield


def postgres_point_in_time(_folder, _server):
    with PrivatePostgres(under=IN_MEMORY) as postgres:
        postgres.configure(wal_keep_size="1GB")
        postgres.take_snapshot()
        yield "--database", postgres.url
        with postgres.connect() as host:
            host.execute("SELECT pg_create_restore_point('then')")
        yield
        postgres.stop()
        (postgres.folder / "data/pg_wal").rename(postgres.folder / "archive")
        snapshot = postgres.folder / "snapshot"
        (snapshot / "recovery.signal").touch()
        with (snapshot / "postgresql.auto.conf").open("a") as settings:
            settings.write("restore_command = 'cp ../archive/%f %p'\nhot_standby = off\n")
            settings.write("recovery_target_name = 'then'\nrecovery_target_action = promote\n")
        postgres.go_back_to_snapshot()
        yield


def postgres_standby_that_was_behind(_folder, _server):
    with (
        PrivatePostgres(under=IN_MEMORY) as primary,
        PrivatePostgres(primary, IN_MEMORY) as standby,
    ):
        yield "--database", f"postgresql://{hosts_of([primary, standby])}/postgres"
        with primary.connect() as ahead, standby.connect() as behind:
            [(now,)] = ahead.execute("SELECT pg_current_wal_flush_lsn()::text")
            has_come = f"SELECT WHERE pg_last_wal_replay_lsn() >= '{now}'"
            while not behind.execute(has_come).rowcount:
                time.sleep(0.02)
        standby.stop()
        yield
        primary.stop()
        standby.start()
        with standby.connect() as connection:
            connection.execute("SELECT pg_promote()")
        yield


ROLLBACKS = [
    sqlite_copied_back_in_place,
    sqlite_disk_snapshot,
    postgres_cold_copy,
    postgres_point_in_time,
    postgres_standby_that_was_behind,
]


class Control:
    """Lets a rollback, which runs in a thread, stop and start a `Server`."""

    def __init__(self):
        self.server, self._loop = None, asyncio.get_running_loop()

    def stop(self, by=signal.SIGTERM):
        asyncio.run_coroutine_threadsafe(self.server.stop(by), self._loop).result()

    def start(self):
        asyncio.run_coroutine_threadsafe(self.server.start(), self._loop).result()

    @contextmanager
    def frozen(self):
        self.server.process.send_signal(signal.SIGSTOP)
        yield
        self.server.process.send_signal(signal.SIGCONT)


class RowsSnapshot:
    """Puts a running store's rows back as they were, which is quicker than a real rollback."""

    def __init__(self, database):
        [self._place] = database.args
        self._rows = list(backup.rows_of(self._place))

    def go_back(self):
        with session_at(self._place, replacing=True) as session, session.filling():
            session.execute("DELETE FROM listing")
            for table, rows in groupby(self._rows, itemgetter(0)):
                session.insert(table, (values for _, values in rows))
