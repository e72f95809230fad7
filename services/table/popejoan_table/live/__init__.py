"""Tables in memory: loading them, committing their events, and running their timers."""
