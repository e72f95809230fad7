"""The `popejoan` command: settings, and the one place where the services are wired together."""
