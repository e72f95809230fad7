"""Times everything that a user calls. Run it as `make bench`. Linux only."""
