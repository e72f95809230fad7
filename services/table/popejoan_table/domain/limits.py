"""What one client, seat or table may use. Each is far above what people do, and none slows play."""

from popejoan.durations import MINUTE, SECOND

SOCKETS_FOR_AN_ADDRESS = 500
SOCKETS_FOR_A_SEAT = 8
"""The oldest is closed, so that dead sockets cannot lock a player out."""
WATCHERS = 500
WATCHERS_WITH_AN_INVITE = 50
"""On top of that. A page watches before it sits, and other watchers must not block that."""
TIME_TO_JOIN = 10 * SECOND
UNSENT_BYTES = 1024 * 1024

MESSAGES_AT_ONCE = 300
MESSAGES_A_SECOND = 20
FREE, ORDINARY, EXPENSIVE = 0, 1, 10
"""A message's cost in tokens: legal play is free, and a join or a hint is expensive."""

CHAT_LINES = 20
CHAT_PERIOD = MINUTE
SIDE_EVENTS = 5000
"""Lines of chat, changes of a setting and new links, together, in one table's log."""
HANDS_AT_A_COMPUTER_TABLE = 1000
