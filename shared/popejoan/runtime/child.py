"""For code that runs in a child process."""

import multiprocessing
import os
import signal
import sys
import threading


def yield_to_parent() -> None:
    """Take the lowest CPU priority, and leave Ctrl-C to the parent, which ends its children."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(19)


def end_with_parent() -> None:
    """Start a process of a command's pool, which must not outlive the command."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    # Ctrl-C kills this process without a traceback. The parent reports it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
