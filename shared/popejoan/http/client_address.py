"""Who a request is from, when there may be a proxy in between."""

from collections.abc import Collection
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from aiohttp import web


@dataclass(frozen=True)
class ClientAddress:
    proxies: Collection[IPv4Network | IPv6Network] = ()
    """Only these are believed about where a request came from. Anyone can send the headers."""

    def address(self, request: web.Request) -> str:
        """What limits are counted by. A household has a whole /64 of IPv6 addresses."""
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        address = _parse(request.remote)
        # Each proxy adds at the end. What stands before the last stranger is the stranger's word.
        while forwarded and self._is_proxy(address) and (earlier := _parse(forwarded.pop())):
            address = earlier
        if isinstance(address, IPv6Address):
            return str(IPv6Network((int(address), 64), strict=False))
        return str(address)

    def scheme(self, request: web.Request) -> str:
        secured = request.headers.get("X-Forwarded-Proto") == "https"
        return "https" if secured and self._is_proxy(_parse(request.remote)) else request.scheme

    def _is_proxy(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in proxy for proxy in self.proxies)


def is_local(host: str | None) -> bool:
    """Whether a host's name or address means "this machine" to whoever uses it."""
    address = _parse(host)
    return address.is_loopback or address.is_unspecified if address else host == "localhost"


def _parse(text: str | None) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address((text or "").strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
