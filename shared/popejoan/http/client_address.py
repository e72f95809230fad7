"""A request's client address and scheme, directly or through trusted proxies."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from aiohttp import web


@dataclass(frozen=True)
class ClientAddress:
    proxies: Collection[IPv4Network | IPv6Network] = ()
    """`X-Forwarded-*` headers count only from these, since any client can send them."""

    def address(self, request: web.Request) -> str:
        """The key that limits are counted by."""
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        address = _parse(request.remote)
        # Each proxy appends an address. Read from the right, and stop at the first that is not a
        # trusted proxy: the client can forge everything to the left of it.
        while forwarded and self._is_proxy(address) and (earlier := _parse(forwarded.pop())):
            address = earlier
        return _key(address)

    def of_peer(self, host: str) -> str | None:
        """The key of a connection's other end, or None if that is a trusted proxy."""
        address = _parse(host)
        return None if self._is_proxy(address) else _key(address)

    def scheme(self, request: web.Request) -> str:
        secured = request.headers.get("X-Forwarded-Proto") == "https"
        return "https" if secured and self._is_proxy(_parse(request.remote)) else request.scheme

    def _is_proxy(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in proxy for proxy in self.proxies)


def is_local(host: str | None) -> bool:
    """Whether a host's name or address means "this machine" to whoever uses it."""
    address = _parse(host)
    return address.is_loopback or address.is_unspecified if address else host == "localhost"


def _key(address: IPv4Address | IPv6Address | None) -> str:
    """An IPv6 address counts as its /64 network, since one household has all of that."""
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)


@lru_cache(maxsize=1024)
def _parse(text: str | None) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address((text or "").strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
