"""Writing a file whole or not at all."""

import glob
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO


@contextmanager
def whole_file(path: Path) -> Iterator[IO[bytes]]:
    """It takes `path` only if the block ends well. It is then durable, and its owner's alone.

    Meanwhile it has no name, so nothing is left of it if the process is killed.
    """
    folder, prefix, suffix = path.parent, f"{path.name}.", ".partial"
    # One of these is left only by a process that was killed during the copy below.
    for left in folder.glob(f"{glob.escape(prefix)}{'?' * 8}{suffix}"):
        left.unlink(missing_ok=True)
    with tempfile.TemporaryFile(dir=folder) as nameless:
        yield nameless
        nameless.seek(0)
        handle, partial = tempfile.mkstemp(suffix, prefix, folder)
        try:
            with os.fdopen(handle, "wb") as named:
                shutil.copyfileobj(nameless, named)
                named.flush()
                os.fsync(handle)
            Path(partial).replace(path)
        finally:
            Path(partial).unlink(missing_ok=True)
    if sys.platform != "win32":  # The new name is durable only once its folder is.
        handle = os.open(folder, os.O_RDONLY)
        os.fsync(handle)
        os.close(handle)
