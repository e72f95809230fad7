"""What one socket, seat or table may use. Each limit is far above what people do."""

from popejoan.durations import MINUTE, SECOND

SOCKETS_FOR_A_SEAT = 8
"""One more closes the oldest, so that dead sockets cannot lock a player out."""
WATCHERS = 500
WATCHERS_WITH_AN_INVITE = 50
"""These are allowed beyond `WATCHERS`, because a guest's page must watch before it can sit."""
TIME_TO_JOIN = 10 * SECOND
UNSENT_BYTES = 256 * 1024

MESSAGES_AT_ONCE = 300
MESSAGES_A_SECOND = 20
FREE, ORDINARY, EXPENSIVE = 0, 1, 10
"""A message's cost in tokens: legal play is free, and a join or a hint is expensive."""

CHAT_LINES = 20
CHAT_PERIOD = MINUTE
CHAT_CARRIED = 50
"""This many lines go on to a rematch, or to a restored room."""
SIDE_EVENTS = 5000
"""One seat may make this many lines of chat and changes of a setting or name."""
LINKS = 50
"""One seat may make this many new links."""
DEPARTURES = 100
"""People may leave one room this many times before its deal."""
HANDS_AT_A_COMPUTER_TABLE = 1000
