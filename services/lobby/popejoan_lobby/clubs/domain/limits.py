"""What one club may hold. Together these bound its state, however long its log is."""

MEMBERS = 250
KEYS = 2000
"""This counts the keys of everyone who has been in a round, new links included."""
REMOVED_REMEMBERED = 250
"""Only this many who left without playing are remembered, so that joining and leaving cannot use up
the club's keys.
"""

ROUNDS = 10_000
ROUNDS_SHOWN = 10
ROUNDS_IN_AN_EVENING = 100
"""An evening is sent whole, so the round after these begins another."""
SEASONS = 200
ACTIONS_SHOWN = 100
UNREVIEWED = 5000
"""The rooms of closed rounds whose reviews are still counted when they come."""
OPEN_ROUNDS = 30
"""The open rounds are those shown, and older ones with a table still to finish or expire."""
