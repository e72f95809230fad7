"""Where requests come in: the HTTP routes, and each WebSocket's session."""
