"""A table's log: its events, and who may see which parts of them. No I/O."""
