"""What one club may hold. Together these bound its state, however long its log is."""

MEMBERS = 250
KEYS = 2000
"""Of everyone who has been in a round, new links included."""
KEYS_OF_A_MEMBER = 20
REMOVED_REMEMBERED = 250
"""Of those who were never in a round. So joining and leaving cannot use up the club's keys."""

ROUNDS = 10_000
ROUNDS_SHOWN = 10
OPEN_ROUNDS = 30
"""Those shown, and older ones that have a table still to finish or expire."""
