"""Who sent a request, and to what site, directly or through trusted proxies.

A proxy that only passes bytes lets a visitor forge its headers. So they decide a visitor's own
links and whose limits are charged, and must never decide who may see or do something.
"""

import logging
from collections.abc import Collection
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from aiohttp import web
from yarl import URL

log = logging.getLogger(__name__)


class ClientAddress:
    def __init__(self, proxies: Collection[IPv4Network | IPv6Network] = ()) -> None:
        """`X-Forwarded-*` headers count only from `proxies`, since any client can send them."""
        self._proxies = proxies
        self._has_warned = False

    def address(self, request: web.Request) -> str:
        """The key that limits are counted by."""
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        address = _parse(request.remote)
        # Each proxy appends an address. Read from the right, and stop at the first that is not a
        # trusted proxy: the client can forge everything to the left of it.
        while forwarded and self._is_proxy(address) and (earlier := _parse(forwarded.pop())):
            address = earlier
        if not self._has_warned and not self._is_proxy(address):
            self._warn_if_forwarding(request, address, forwarded)
        return _key(address)

    def of_peer(self, host: str) -> str | None:
        """The key of a connection's other end, or None if that is a trusted proxy."""
        address = _parse(host)
        return None if self._is_proxy(address) else _key(address)

    def origin(self, request: web.Request) -> URL:
        """The site that the visitor asked for. Raises `ValueError` if that is not an address."""
        origin = request.url.origin()
        if not self._is_proxy(_parse(request.remote)):
            return origin
        # Some proxies put this server's own address in `Host`.
        if is_local(origin.host) and (host := _first(request, "X-Forwarded-Host")):
            origin = URL(f"{origin.scheme}://{host}").origin()
        secured = _first(request, "X-Forwarded-Proto").lower() == "https"
        return origin.with_scheme("https") if secured else origin

    def _warn_if_forwarding(
        self, request: web.Request, sender: IPv4Address | IPv6Address | None, ignored: list[str]
    ) -> None:
        is_peer = sender == _parse(request.remote)
        names_another = ignored and _parse(ignored[-1]) not in (None, sender)
        if names_another or (is_peer and "X-Forwarded-Proto" in request.headers):
            self._has_warned = True
            log.warning(
                "X-Forwarded headers from %s were ignored, so all whom it forwards share one "
                "address's limits, and links may start with http. If that is your proxy, set "
                "--trusted-proxies %s",
                sender,
                ",".join(map(str, [*self._proxies, sender])),
            )

    def _is_proxy(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in proxy for proxy in self._proxies)


def is_local(host: str | None) -> bool:
    """Whether a host's name or address means "this machine" to whoever uses it."""
    address = _parse(host)
    return address.is_loopback or address.is_unspecified if address else host == "localhost"


def _first(request: web.Request, header: str) -> str:
    """Where several proxies have added a value, the first is from the one nearest the visitor."""
    return request.headers.get(header, "").partition(",")[0].strip()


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
