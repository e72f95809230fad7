"""A table's WebSockets, and what is sent on them."""
