"""A client for one seat at a table: joining, recovery, the view, and checking the shuffle.

`examples/client.py` plays a whole match with it.
"""

from popejoan.client.requests import Unreachable, request
from popejoan.client.shuffle import Unfair, check_deal, has_own_nonce
from popejoan.client.table import Event, TableClient
from popejoan.client.ticket import Ticket, new_key, ticket_for
from popejoan.links import Link, read_link

__all__ = [
    "Event",
    "Link",
    "TableClient",
    "Ticket",
    "Unfair",
    "Unreachable",
    "check_deal",
    "has_own_nonce",
    "new_key",
    "read_link",
    "request",
    "ticket_for",
]
