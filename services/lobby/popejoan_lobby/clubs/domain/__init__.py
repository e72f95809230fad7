"""A club's events, state and decisions. No I/O, clock or randomness of its own."""
