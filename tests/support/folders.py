"""Temporary folders in memory, for databases that would otherwise mostly wait for the disk."""

import os
import shutil

_SHARED_MEMORY = "/dev/shm"
_has_room = os.access(_SHARED_MEMORY, os.W_OK) and shutil.disk_usage(_SHARED_MEMORY).free > 2**31

IN_MEMORY = _SHARED_MEMORY if _has_room else None
"""The `dir` to give `tempfile`. With none, it uses its usual place."""
