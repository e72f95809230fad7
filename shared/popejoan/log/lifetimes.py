"""How long a table lasts when nobody uses it."""

from popejoan.durations import HOUR, MINUTE

ROOM_LIFETIME = 48 * HOUR
"""From a room's last play, arrival or deal, until it expires."""

COMPUTER_TABLE_LIFETIME = 30 * MINUTE
"""From the closing of a computer table's last connection, until it is deleted."""
