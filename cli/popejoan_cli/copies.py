"""Finding, among any number of logs, the copies of one table that conflict."""

from collections import defaultdict
from typing import IO, NamedTuple

import orjson

from popejoan.audit import Line, Log, Verdict, first_difference
from popejoan.audit.copies import erasures


class Conflict(NamedTuple):
    source: str
    """Where the earlier copy came from."""
    n: int
    line: int
    problem: str


class _Copy(NamedTuple):
    source: str
    signed_by: str | None
    events: int
    start: int
    size: int


class Copies:
    """Logs wait in `spool` rather than in memory: a pipe or a download cannot be read again."""

    def __init__(self, spool: IO[bytes]) -> None:
        self.compared = 0
        self._spool = spool
        self._end = 0
        # The longest copy stands for the shorter ones that agree with it. But one with a name
        # erased agrees with any name, so there is a longest for each set of erasures.
        self._longest: dict[str, dict[frozenset[tuple[int, int]], _Copy]] = defaultdict(dict)

    def add(self, source: str, log: Log, verdict: Verdict) -> Conflict | None:
        table = log[0].fields.get("table")
        if not isinstance(table, str):
            return None
        earlier = self._longest[table]
        self.compared += bool(earlier)
        for copy in earlier.values():
            if conflict := self._conflict(copy, log, verdict):
                return conflict
        erased = frozenset(erasures(log).items())
        if erased not in earlier or earlier[erased].events < len(log):
            self._spool.seek(self._end)
            size = self._spool.write(orjson.dumps([line.fields for line in log]))
            earlier[erased] = _Copy(source, verdict.signed_by, len(log), self._end, size)
            self._end += size
        return None

    def _conflict(self, copy: _Copy, log: Log, verdict: Verdict) -> Conflict | None:
        self._spool.seek(copy.start)
        events = orjson.loads(self._spool.read(copy.size))
        difference = first_difference(log, [Line(0, fields) for fields in events])
        if not difference:
            return None
        n, field, (here, there), after_restore = difference
        problem = (
            f"`{field}` is {here} in this copy, which {_signing(verdict.signed_by)},"
            f" and {there} in that one, which {_signing(copy.signed_by)}"
        )
        if after_restore:
            problem += ". The host restored a backup, which undid what had followed it"
        return Conflict(copy.source, n, log[n - 1].number, problem)


def _signing(key: str | None) -> str:
    return f"is signed by {key}" if key else "has no good signature"
