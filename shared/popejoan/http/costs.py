"""What each piece of work costs, as an estimate of CPU time in seconds.

Costs are charged to one of the three shares of a client's address, which `Quota` describes.
"""

from popejoan.protocol.routes import GROUPS, Clubs, Host

# The guard charges these as data arrives, before anything has parsed it.
CONNECTION = 100e-6
HTTP_BYTE_IN = 0.2e-6
SOCKET_BYTE_IN = 10e-6
"""This includes the byte's part of the commit that its message may cause."""

# The middleware charges a request before its handler runs, and the answer's bytes afterwards.
REQUEST = 150e-6
HTTP_BYTE_OUT = 2e-9
_CLUB_REQUEST = 300e-6
_CLUB_CHANGE = 1.55e-3
"""This allows for the largest club, where a new name is compared with 250 others."""
BY_ROUTE = {
    # A proxy asks for /livez before each visitor's request, under its own address.
    Host.LIVENESS.name: 0,
    Host.METRICS.name: 3e-3,
    **{route.name: _CLUB_CHANGE if route.body else _CLUB_REQUEST for route in GROUPS[Clubs]},
    Clubs.ME.name: _CLUB_REQUEST,
}
"""A route that is not here costs `REQUEST`."""

# A page names its site, so it is compressed again for a site that has not been asked for lately.
PAGE = 500e-6

# The log's reader charges this for each entry, which is then folded or encoded.
LOG_ENTRY = 6e-6

# Play is charged as it happens, since it must never wait.
SOCKET_WRITE = 12e-6
SOCKET_BYTE_OUT = 0.02e-6
COMPUTERS_CARD = 600e-6
"""This covers asking a worker for the card, and committing it."""

# An address's jobs run one at a time, and each is charged in its turn.
TABLE_LOOKUP = 200e-6
SIGNED_LOG = 500e-6
JOIN = 500e-6
HISTORY_BYTE = 0.03e-6
"""Entries alone would not do, because a line of chat is the size of fifty cards."""
REVIEW_LINE = 200e-6
REVIEWED_EVENT = 3e-6
SCANNED_ROW = 0.1e-6
QR_CODE_BYTE = 80e-6

# Loading a club, drawing a round and writing the standings all grow with the club.
CLUB = 1e-3
CLUB_KEY = 20e-6
CLUB_ROOM = 400e-6
CLUB_SEAT = 8e-6
"""This covers reading one seat of a past round, adding it up and writing it out."""
SPREADSHEET_CELL = 2e-6
"""This is for one player in one round. It leaves out writing a workbook, which a child process does
at the lowest priority.
"""
