"""Copying a whole store out and in. Each is one transaction, so servers may be running."""

from popejoan.store.backup.contents import Contents
from popejoan.store.backup.file import BadBackup, Header, Row, is_backup, write
from popejoan.store.backup.reading import contents_of, read, rows_of
from popejoan.store.backup.replacing import replace_damaged, replace_rows

__all__ = [
    "BadBackup",
    "Contents",
    "Header",
    "Row",
    "contents_of",
    "is_backup",
    "read",
    "replace_damaged",
    "replace_rows",
    "rows_of",
    "write",
]
