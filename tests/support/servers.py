"""Throw-away PostgreSQL and RabbitMQ servers, which can also be crashed and started again."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.support.system import docker_answers, program

PASSWORD = "hush-hush-password"


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


NO_BROKER = f"amqp://popejoan:{PASSWORD}@127.0.0.1:{free_port()}/"


def postgres():
    if not docker_answers():
        return PrivatePostgres()
    from testcontainers.community.postgres import PostgresContainer

    container = PostgresContainer("postgres:17", username="popejoan", password=PASSWORD)
    return Containerised(container, f"postgresql://popejoan:{PASSWORD}@127.0.0.1:{{}}/postgres")


def rabbitmq():
    if not docker_answers():
        return PrivateRabbitMQ()
    from testcontainers.community.rabbitmq import RabbitMqContainer

    container = RabbitMqContainer("rabbitmq:4", username="popejoan", password=PASSWORD)
    return Containerised(container, f"amqp://popejoan:{PASSWORD}@127.0.0.1:{{}}/")


class Containerised:
    def __init__(self, container, url):
        port = free_port()  # Fixed, or Docker would choose another at each restart.
        self._container = container.with_bind_ports(container.port, port)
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

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="popejoan-"))
        self.port = free_port()
        self._process = None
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

    def prepare(self):
        self.url = f"postgresql://popejoan:{PASSWORD}@127.0.0.1:{self.port}/postgres"
        # PostgreSQL will not run as root.
        self._user = {"user": "nobody"} if os.geteuid() == 0 else {}
        if self._user:
            shutil.chown(self.folder, **self._user)
        (self.folder / "password").write_text(PASSWORD)
        options = "-D data -U popejoan -A scram-sha-256 --pwfile password -E UTF8 --no-locale -N"
        initdb = [program("initdb"), *options.split()]
        subprocess.run(initdb, check=True, capture_output=True, cwd=self.folder, **self._user)

    def start(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.run(program("postgres"), *options, **self._user)

    def connect(self):
        return psycopg.connect(self.url)


class PrivateRabbitMQ(PrivateServer):
    stop_signal = signal.SIGKILL

    def prepare(self):
        self.url = f"amqp://popejoan:{PASSWORD}@127.0.0.1:{self.port}/"
        (self.folder / "plugins").write_text("[].")
        (self.folder / "rabbitmq.conf").write_text(
            f"listeners.tcp.1 = 127.0.0.1:{self.port}\n"
            "distribution.listener.interface = 127.0.0.1\n"
            f"default_user = popejoan\ndefault_pass = {PASSWORD}\n"
        )

    def start(self):
        # Each start is with no queues, which is the harder case for those who reconnect.
        shutil.rmtree(self.folder / "data", ignore_errors=True)
        settings = {
            "HOME": self.folder,
            "ERL_EPMD_ADDRESS": "127.0.0.1",
            "ERL_EPMD_PORT": free_port(),
            "RABBITMQ_NODENAME": "popejoan@localhost",
            "RABBITMQ_DIST_PORT": free_port(),
            "RABBITMQ_CONFIG_FILE": self.folder / "rabbitmq.conf",
            "RABBITMQ_CONF_ENV_FILE": self.folder / "none",
            "RABBITMQ_MNESIA_BASE": self.folder / "data",
            "RABBITMQ_LOG_BASE": self.folder / "log",
            "RABBITMQ_ENABLED_PLUGINS_FILE": self.folder / "plugins",
        }
        # Erlang's port mapper is started in our group, or else it would outlive the tests.
        self.run(
            *("sh", "-c", 'epmd & exec "$0"', program("rabbitmq-server")),
            env=os.environ | {name: str(value) for name, value in settings.items()},
        )

    def connect(self):
        # The listener is the last thing that a node starts.
        return socket.create_connection(("127.0.0.1", self.port))
