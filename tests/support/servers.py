"""Throw-away PostgreSQL and RabbitMQ servers, which can also be crashed and started again."""

import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psycopg
from testcontainers.core.config import testcontainers_config
from yarl import URL

from tests.support.ports import CLOSED_PORT, free_port
from tests.support.system import docker_answers, program

PASSWORD = "hush-hush-password"
# PostgreSQL and PgBouncer will not run as root.
UNPRIVILEGED = {"user": "nobody"} if os.geteuid() == 0 else {}
NO_BROKER = f"amqp://popejoan:{PASSWORD}@127.0.0.1:{CLOSED_PORT}/"


def postgres(under=None):
    if not docker_answers():
        return PrivatePostgres(under=under)
    from testcontainers.community.postgres import PostgresContainer

    # The tests run this machine's `pg_dump`, which refuses a server that is newer than itself.
    version = subprocess.check_output([program("pg_dump"), "--version"], text=True)
    major = re.search("[0-9]+", version)[0]
    container = PostgresContainer(f"postgres:{major}", username="popejoan", password=PASSWORD)
    return Containerised(container, f"postgresql://popejoan:{PASSWORD}@127.0.0.1:{{}}/postgres")


def rabbitmq():
    if not docker_answers():
        return PrivateRabbitMQ()
    from testcontainers.community.rabbitmq import RabbitMqContainer

    container = RabbitMqContainer("rabbitmq:4.3", username="popejoan", password=PASSWORD)
    return Containerised(container, f"amqp://popejoan:{PASSWORD}@127.0.0.1:{{}}/")


class Containerised:
    def __init__(self, container, url):
        port = free_port()  # Fixed, or Docker would choose another at each restart.
        # Not `with_bind_ports`, which takes no address and so listens on every interface.
        container.ports = {str(container.port): ("127.0.0.1", port)}
        testcontainers_config.ryuk_disabled = True  # So does its clean-up container.
        self._container = container
        self.url = url.format(port)

    def __enter__(self):
        self._container.start()
        return self

    def __exit__(self, *_):
        self._container.stop()

    def stop(self):
        self._container.get_wrapped_container().kill()

    def start(self):
        self._container.get_wrapped_container().start()


class PrivateServer:
    """A system package's server on loopback, in a folder and a process group of its own."""

    def __init__(self, under=None):
        self.port = free_port()
        self._under = under
        self._process = None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="popejoan-", dir=self._under))
        try:
            self.prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def run(self, *command, **options):
        with (self.folder / "output").open("a") as output:
            self._process = subprocess.Popen(
                command,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                **options,
            )
        deadline = time.monotonic() + 90
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError, ConnectionError):
                return self.connect().close()
            time.sleep(0.1)
        raise RuntimeError(f"{command[0]} did not start:\n{(self.folder / 'output').read_text()}")

    @property
    def pid(self):
        return self._process.pid

    def stop(self):
        """Stop as in a crash."""
        if self._process:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, self.stop_signal)
            self._process.wait()
            self._process = None


class PrivatePostgres(PrivateServer):
    stop_signal = signal.SIGQUIT

    def __init__(self, standby_of=None, under=None):
        super().__init__(under)
        self.url = f"postgresql://popejoan:{PASSWORD}@127.0.0.1:{self.port}/postgres"
        self._primary = standby_of

    def prepare(self):
        if UNPRIVILEGED:
            shutil.chown(self.folder, **UNPRIVILEGED)
        if self._primary:
            self.copy_from(self._primary)
            return
        (self.folder / "password").write_text(PASSWORD)
        options = "-D data -U popejoan -A scram-sha-256 --pwfile password -E UTF8 --no-locale -N"
        self._tool("initdb", *options.split())

    def copy_from(self, primary):
        """Replace the data, so as to start as a standby."""
        shutil.rmtree(self.folder / "data", ignore_errors=True)
        options = "-D data --write-recovery-conf --checkpoint fast --no-sync --no-manifest"
        self._tool("pg_basebackup", *options.split(), "-d", primary.url)

    def take_snapshot(self):
        """A copy of its folder, made while it is stopped."""
        self.stop()
        shutil.rmtree(self.folder / "snapshot", ignore_errors=True)
        subprocess.run(["cp", "-a", "data", "snapshot"], check=True, cwd=self.folder)
        self.start()

    def go_back_to_snapshot(self):
        self.stop()
        shutil.rmtree(self.folder / "data")
        (self.folder / "snapshot").rename(self.folder / "data")
        self.start()

    def start(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.run(program("postgres"), *options, **UNPRIVILEGED)

    def connect(self):
        return psycopg.connect(self.url, autocommit=True)

    def configure(self, **settings):
        with self.connect() as connection:
            for name, value in settings.items():
                connection.execute(f"ALTER SYSTEM SET {name} = '{value}'")
            connection.execute("SELECT pg_reload_conf()")

    def _tool(self, name, *options):
        command = [program(name), *options]
        subprocess.run(command, check=True, capture_output=True, cwd=self.folder, **UNPRIVILEGED)


class PgBouncer(PrivateServer):
    """In transaction mode, with fewer sessions than a store has connections."""

    stop_signal = signal.SIGKILL

    def __init__(self, database, sessions):
        super().__init__()
        self._database, self._sessions = URL(database), sessions
        self.url = str(self._database.with_port(self.port))

    def prepare(self):
        self.folder.chmod(0o755)
        (self.folder / "users").write_text(f'"popejoan" "{PASSWORD}"\n')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._database.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = scram-sha-256\nauth_file = users\npool_mode = transaction\n"
            f"default_pool_size = {self._sessions}\nserver_round_robin = 1\n"
        )

    def start(self):
        self.run(program("pgbouncer"), "pgbouncer.ini", **UNPRIVILEGED)

    def connect(self):
        return psycopg.connect(self.url, autocommit=True, prepare_threshold=None)


class Listener(PrivateServer):
    """A server that is ready once it takes connections."""

    stop_signal = signal.SIGKILL

    def prepare(self):
        pass

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port))


class PortMapper(Listener):
    """Erlang's name server. A node would otherwise start one that outlives the tests."""

    def start(self):
        self.run(program("epmd"), "-address", "127.0.0.1", "-port", str(self.port))


class PrivateRabbitMQ(PrivateServer):
    stop_signal = signal.SIGKILL

    def __init__(self, joins=None):
        super().__init__()
        self.url = f"amqp://popejoan:{PASSWORD}@127.0.0.1:{self.port}/"
        self.name = f"popejoan{self.port}@localhost"
        self._joins = joins

    def __enter__(self):
        # A cluster's nodes share one, which keeps running when any of them is stopped.
        self.port_mapper = self._joins.port_mapper if self._joins else PortMapper().__enter__()
        return super().__enter__()

    def __exit__(self, *_):
        super().__exit__()
        if not self._joins:
            self.port_mapper.__exit__()

    def prepare(self):
        (self.folder / "plugins").write_text("[].")
        (self.folder / ".erlang.cookie").write_text(self.port_mapper.folder.name)
        (self.folder / ".erlang.cookie").chmod(0o400)
        settings = (
            f"listeners.tcp.1 = 127.0.0.1:{self.port}\n"
            "distribution.listener.interface = 127.0.0.1\n"
            f"default_user = popejoan\ndefault_pass = {PASSWORD}\n"
        )
        if self._joins:
            settings += "cluster_formation.peer_discovery_backend = classic_config\n"
            for number, node in enumerate([self._joins, self], 1):
                settings += f"cluster_formation.classic_config.nodes.{number} = {node.name}\n"
        (self.folder / "rabbitmq.conf").write_text(settings)

    def start(self, *, keep_data=False):
        # A start with no queues is the harder case for those who reconnect.
        if not keep_data:
            shutil.rmtree(self.folder / "data", ignore_errors=True)
        self.run(program("rabbitmq-server"), env=self._environment())

    def connect(self):
        # The listener is one of the last things that a node starts.
        return socket.create_connection(("127.0.0.1", self.port))

    def set_disk_alarm(self, *, on):
        if on:
            self._control("await_startup")  # It listens a little before it takes commands.
        self._control("set_disk_free_limit", "1000000GB" if on else "1")

    def _control(self, *arguments):
        command = [program("rabbitmqctl"), *arguments]
        subprocess.run(command, check=True, capture_output=True, env=self._environment())

    def _environment(self):
        settings = {
            "HOME": self.folder,
            "ERL_EPMD_ADDRESS": "127.0.0.1",
            "ERL_EPMD_PORT": self.port_mapper.port,
            "RABBITMQ_NODENAME": self.name,
            "RABBITMQ_DIST_PORT": free_port(),
            "RABBITMQ_CONFIG_FILE": self.folder / "rabbitmq.conf",
            "RABBITMQ_CONF_ENV_FILE": self.folder / "none",
            "RABBITMQ_MNESIA_BASE": self.folder / "data",
            "RABBITMQ_LOG_BASE": self.folder / "log",
            "RABBITMQ_ENABLED_PLUGINS_FILE": self.folder / "plugins",
        }
        return os.environ | {name: str(value) for name, value in settings.items()}
