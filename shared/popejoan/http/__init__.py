"""The HTTP side of every service: the application, client addresses and rate limits."""
