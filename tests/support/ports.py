"""Ports that stay free until a server takes them, and while it restarts.

The system may give a port that it chose to someone else as soon as it is closed. So these lie below
the range that it chooses from, and each test process has a block of them to itself.
"""

import socket
from contextlib import suppress
from itertools import cycle, islice

BLOCK_SIZE = 500


def _first_bound(ports, kind):
    for port in ports:
        candidate = socket.socket(type=kind)
        with suppress(OSError):
            candidate.bind(("127.0.0.1", port))
            return candidate
        candidate.close()
    raise RuntimeError("No port is free.")


# A block belongs to whichever process holds its first port for UDP.
_claim = _first_bound(range(20_000, 32_000, BLOCK_SIZE), socket.SOCK_DGRAM)
CLOSED_PORT = _claim.getsockname()[1]
"""No test's server ever listens here."""
_ports = cycle(range(CLOSED_PORT + 1, CLOSED_PORT + BLOCK_SIZE))


def free_port():
    with _first_bound(islice(_ports, BLOCK_SIZE), socket.SOCK_STREAM) as probe:
        return probe.getsockname()[1]
