"""A server's log: one JSON object a line, or plain lines on a terminal."""

import logging
import sys
import traceback
from datetime import UTC, datetime
from pathlib import Path

from aiohttp.http import HttpProcessingError

from popejoan_cli.terminal import safe_json


def set_up_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(plain=sys.stderr.isatty()))
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(capture=True)
    for package in ("popejoan", "popejoan_table", "popejoan_bots"):
        logging.getLogger(package).setLevel(logging.INFO)
    # They report each failed attempt, with a traceback. The bus reports the outage, once.
    for library in ("aio_pika", "aiormq"):
        logging.getLogger(library).setLevel(logging.CRITICAL)
    logging.getLogger("aiohttp.server").addFilter(_is_not_a_malformed_request)


def _is_not_a_malformed_request(record: logging.LogRecord) -> bool:
    """The client has had its 400. Logging these would let anyone fill the host's disk."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


class _Formatter(logging.Formatter):
    def __init__(self, *, plain: bool) -> None:
        super().__init__()
        self._plain = plain

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line: dict[str, object] = {
            "time": time,
            "level": record.levelname.lower(),
            "logger": record.name,
            # The first line only: asyncio's later lines print the objects involved.
            "message": record.getMessage().partition("\n")[0],
        }
        if table := getattr(record, "table", None):
            line["table"] = table[:8]  # Enough to find it in the database, and not to watch it.
        if record.exc_info and (error := record.exc_info[1]):
            # Its type and where, but never its text, which can quote a card, a key or a request.
            frames = traceback.extract_tb(error.__traceback__)
            line["error"] = type(error).__name__
            line["at"] = [f"{Path(each.filename).name}:{each.lineno}" for each in frames]
        return " ".join(map(str, line.values())) if self._plain else safe_json(line)
