"""What one client, seat or table may use. Each is far above what people do, and none slows play."""

from popejoan.durations import MINUTE, SECOND

SOCKETS_FOR_AN_ADDRESS = 500
SOCKETS_FOR_A_SEAT = 8
"""The oldest gives way, so that dead sockets cannot lock a player out."""
WATCHERS = 500
WATCHERS_WITH_AN_INVITE = 50
"""On top of that. A page watches before it sits, and watchers must not keep it from the door."""
TIME_TO_JOIN = 10 * SECOND
UNSENT_BYTES = 1024 * 1024

MESSAGES_AT_ONCE = 300
MESSAGES_A_SECOND = 20
FREE, ONE, EXPENSIVE = 0, 1, 10
"""What a message counts as: legal play is free, and a join or a hint is dear."""

CHAT_LINES = 20
CHAT_PERIOD = MINUTE
SIDE_EVENTS = 5000
"""Lines of chat, changes of a setting and new links, all told, in one table's log."""
HANDS_AT_A_COMPUTER_TABLE = 1000


class TokenBucket:
    """How many more messages a socket may send that do not move the game on."""

    def __init__(self, now: int) -> None:
        self._left = float(MESSAGES_AT_ONCE)
        self._at = now

    def spend(self, messages: int, now: int) -> bool:
        """False once it has run out."""
        regained = max(0, now - self._at) * MESSAGES_A_SECOND / SECOND
        self._left, self._at = min(MESSAGES_AT_ONCE, self._left + regained) - messages, now
        return self._left >= 0
