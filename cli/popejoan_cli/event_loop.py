"""The event loop for commands that have child processes.

Besides being slower, asyncio's own can print a warning about a child that ends as the command does.
"""

import sys

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

__all__ = ["run_loop"]
