"""The table service: turns commands into durable events, and tells each seat what it may see."""
