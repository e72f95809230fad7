"""The address at which other devices can reach this server."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

_OFF_THE_NETWORK = "203.0.113.1"  # Reserved for documentation, so only a default route leads there.


def home_network_address(host: str) -> str | None:
    """This machine's address on its network, if `host` means that it listens on all of them."""
    if host != "0.0.0.0":
        return None
    return _default_route_address() or _likeliest_address()


def _default_route_address() -> str | None:
    """Connecting a UDP socket chooses its route, and sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect((_OFF_THE_NETWORK, 9))
        return str(probe.getsockname()[0])
    return None


def _likeliest_address() -> str | None:
    """For a network with no default route, such as a hotspot that is offline."""
    found = [
        address
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not ((address := IPv4Address(ip.ip)).is_loopback or address.is_link_local)
    ]
    return str(min(found, key=_preference)) if found else None


def _preference(address: IPv4Address) -> tuple[bool, bool]:
    """Home routers hand out 192.168.x.x or 10.x.x.x. 172.x.x.x is more often a container bridge."""
    first = address.packed[0]
    return first != 192, first != 10
