"""Each command is in the file of its name, except for the four in `servers.py`."""
