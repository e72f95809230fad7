"""What one socket, seat or table may use. Each limit is far above what people do."""

from popejoan.durations import MINUTE, SECOND

SOCKETS_FOR_A_SEAT = 8
"""The oldest is closed, so that dead sockets cannot lock a player out."""
WATCHERS = 500
WATCHERS_WITH_AN_INVITE = 50
"""On top of that. A page watches before it sits, and other watchers must not block that."""
TIME_TO_JOIN = 10 * SECOND
UNSENT_BYTES = 256 * 1024

MESSAGES_AT_ONCE = 300
MESSAGES_A_SECOND = 20
FREE, ORDINARY, EXPENSIVE = 0, 1, 10
"""A message's cost in tokens: legal play is free, and a join or a hint is expensive."""

CHAT_LINES = 20
CHAT_PERIOD = MINUTE
SIDE_EVENTS = 5000
"""Lines of chat, votes, requests and changes of a setting or name, together, from one seat."""
LINKS = 50
"""New links that one seat may make."""
DEPARTURES = 100
"""Times that people may leave one room before its deal."""
HANDS_AT_A_COMPUTER_TABLE = 1000
