"""The address at which other devices can reach this server."""

from ipaddress import IPv4Address

import ifaddr


def home_network_address(host: str) -> str | None:
    """This machine's address on its network, if `host` means that it listens on all of them."""
    if host != "0.0.0.0":
        return None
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
