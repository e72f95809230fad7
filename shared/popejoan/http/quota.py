"""What one client address may use of a process, so that it cannot slow anyone else."""

import asyncio
from collections import defaultdict, deque
from contextlib import nullcontext
from functools import lru_cache
from math import inf
from weakref import WeakValueDictionary

from aiohttp import web

from popejoan.durations import DAY, MINUTE
from popejoan.http.client_address import ClientAddress
from popejoan.refusals import Refusal
from popejoan.runtime.share import Share, Unlimited
from popejoan.runtime.slots import Slots

CONNECTIONS = 2000
"""A browser opens six and a WebSocket, and a club's 250 phones may share an address."""
SOCKETS = 500
LEADS_AT_ONCE = 2
"""This is for each level. More would fill the workers, and leave none for other addresses."""
REVIEWS = 100
HANDS_IN_REVIEW = 2
"""Workers have at most this many of an address's hands, so that others' hands wait little."""
# These two are multiplied by `--rooms-per-minute`. They bound what one address can add to the disk.
OPENINGS_A_DAY = 50
SIDE_COMMANDS_A_DAY = 500

_IDLE_ADDRESSES_REMEMBERED = 4096
_PERIODS = {"minute": MINUTE, "day": DAY}


class RateLimit:
    def __init__(self, action: str, **most_in: int) -> None:
        """`most_in` gives the limit for any `minute` or `day`. 0 is no limit."""
        self._action = action
        self._most_in = {period: most for period, most in most_in.items() if most}
        self._times: deque[int] = deque(maxlen=max(most_in.values()))

    def spend(self, elapsed: int, times: int = 1) -> None:
        for period, most in self._most_in.items():
            # There is room only if the action this many places back has left the period.
            back = most - times + 1
            if back < 1 or (
                len(self._times) >= back and elapsed - self._times[-back] < _PERIODS[period]
            ):
                limit = f"One address may {self._action} {most:,} times a {period}."
                raise Refusal("rate_limit", f"{limit} Try again later.")
        self._times.extend([elapsed] * times)


class Quota:
    def __init__(self, per_minute: int) -> None:
        """`per_minute` is the `--rooms-per-minute` setting, and 0 lifts every limit."""

        def share(fraction: float, burst_seconds: float) -> Share:
            return Share(fraction, burst_seconds) if per_minute else Unlimited()

        # There are three shares, so that loading pages or logs does not delay an address's cards.
        self.requests = share(0.15, burst_seconds=0.03)
        """This pays for connections, HTTP requests and their bytes."""
        self.play = share(0.20, burst_seconds=0.03)
        """This pays for WebSocket frames in both directions, and for computers' cards."""
        self.jobs = share(0.10, burst_seconds=0.1)
        """This pays for store reads, histories and QR codes, which run one at a time."""

        self.connections_left = CONNECTIONS if per_minute else inf
        self.sockets_left = SOCKETS if per_minute else inf
        self.auditing = asyncio.Lock()
        self.leads: defaultdict[str, Slots] = defaultdict(
            lambda: Slots(LEADS_AT_ONCE if per_minute else inf)
        )
        """These hold the leads and hints that workers are thinking about, for each level."""
        self.reviews_left = REVIEWS if per_minute else inf
        self.reviewing = asyncio.Semaphore(HANDS_IN_REVIEW) if per_minute else nullcontext()
        self.openings = RateLimit(
            "open a table", minute=per_minute, day=per_minute * OPENINGS_A_DAY
        )
        self.club_tables = RateLimit("open a club's table", day=per_minute * OPENINGS_A_DAY)
        self.side_commands = RateLimit(
            "chat, or change a table or a club,", day=per_minute * SIDE_COMMANDS_A_DAY
        )
        self.audits = RateLimit("have a log audited", minute=per_minute)
        self.qr_codes = RateLimit("ask for a QR code", minute=per_minute)


class Quotas:
    def __init__(self, per_minute: int, addresses: ClientAddress) -> None:
        self.addresses = addresses
        in_use: WeakValueDictionary[str, Quota] = WeakValueDictionary()

        @lru_cache(_IDLE_ADDRESSES_REMEMBERED)
        def of(address: str) -> Quota:
            return in_use.setdefault(address, Quota(per_minute))

        self.of = of


QUOTAS = web.AppKey("quotas", Quotas)
QUOTA = web.RequestKey("quota", Quota)
