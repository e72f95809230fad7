"""The sending side of a table's WebSockets."""
