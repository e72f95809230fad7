"""What any service needs to run: the clock, timers, background tasks, batching and metrics."""
