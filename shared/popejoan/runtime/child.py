"""For code that runs in a child process."""

import os
import signal
import sys


def yield_to_parent() -> None:
    """Take the lowest CPU priority, and leave Ctrl-C to the parent, which ends its children."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(19)
