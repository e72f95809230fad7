"""The lobby service: opens tables, issues their links and serves the pages."""
