"""PostgreSQL with a synchronous standby, and a RabbitMQ cluster."""

import time
from contextlib import contextmanager

from tests.support.servers import PASSWORD, PrivatePostgres, PrivateRabbitMQ


def hosts_of(servers):
    return f"popejoan:{PASSWORD}@" + ",".join(f"127.0.0.1:{each.port}" for each in servers)


class PostgresPair:
    def __init__(self, primary, standby):
        self.primary, self.standby = primary, standby
        self.url = f"postgresql://{hosts_of([primary, standby])}/postgres"

    def promote_standby(self):
        """Crash the primary, and bring it back as the standby of the other."""
        self.primary.stop()
        self.primary, self.standby = self.standby, self.primary
        with self.primary.connect() as connection:
            connection.execute("SELECT pg_promote()")
        self._remake_standby()

    def go_back_to_snapshot(self):
        self.standby.stop()
        self.primary.go_back_to_snapshot()
        self._remake_standby()

    def _remake_standby(self):
        self.standby.copy_from(self.primary)
        self.standby.start()
        self.wait_for_standby()

    def wait_for_standby(self):
        synchronous = "SELECT FROM pg_stat_replication WHERE sync_state = 'sync'"
        with self.primary.connect() as connection:
            while not connection.execute(synchronous).rowcount:
                time.sleep(0.05)


@contextmanager
def postgres_pair():
    """Configured not to wait for commits, which the store must overrule."""
    with PrivatePostgres() as primary:
        primary.configure(
            synchronous_standby_names="walreceiver",
            synchronous_commit="off",
            wal_retrieve_retry_interval="100ms",
            wal_keep_size="256MB",
        )
        with PrivatePostgres(standby_of=primary) as standby:
            pair = PostgresPair(primary, standby)
            pair.wait_for_standby()
            yield pair


class RabbitCluster:
    def __init__(self, *nodes):
        self.nodes = nodes
        self.url = f"amqp://{hosts_of(nodes)}/"


@contextmanager
def rabbitmq_cluster():
    with PrivateRabbitMQ() as first, PrivateRabbitMQ(joins=first) as second:
        yield RabbitCluster(first, second)
