"""A table's state, and the decisions that change it. Pure: no I/O, clock or randomness."""
