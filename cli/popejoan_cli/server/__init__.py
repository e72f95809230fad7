"""A server process: its wiring, its log, and its life from start to signal."""
