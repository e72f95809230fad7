"""Comparing two copies of one table's log."""

from typing import Any, NamedTuple

from popejoan.audit.faults import shown
from popejoan.audit.reading import Log
from popejoan.audit.signing import ADDED_IN_SIGNING
from popejoan.log.canonical import canonical_line
from popejoan.log.events import Erased, Relinked, Rematched, Restored, erased_name
from popejoan.rules import PlayerChanged, Seated
from popejoan.rules.opening import SEATS

_NOT_SHOWN_BY_0_1_0 = ((Rematched.type, "by"), (Relinked.type, "provisional"))
"""A copy that 0.1.0 gave out lacks these fields, and a later copy of the same event has them."""


class Difference(NamedTuple):
    n: int
    field: str
    values: tuple[str, str]
    """In each copy, as JSON, or `missing`."""
    after_restore: bool
    """One copy says that the host went back to a backup here."""


def first_difference(one: Log, other: Log) -> Difference | None:
    """None if they agree as far as the shorter goes, but for what has been erased from one."""
    erased = erasures(one), erasures(other)
    for n, lines in enumerate(zip(one, other, strict=False), 1):
        pair = [_of_the_table(line.fields) for line in lines]
        if any(_has_erased_name(*each, n) for each in zip(pair, erased, strict=True)):
            pair = [fields | {"name": None} for fields in pair]
        # Only an erasure leaves a title empty.
        if n == 1 and any(fields.get("title") == "" for fields in pair):
            pair = [fields | {"title": None} for fields in pair]
        for kind, field in _NOT_SHOWN_BY_0_1_0:
            if any(fields.get("type") == kind and field not in fields for fields in pair):
                pair = [fields | {field: None} for fields in pair]
        if canonical_line(pair[0]) == canonical_line(pair[1]):
            continue
        for field in ("type", *sorted(pair[0].keys() | pair[1].keys())):
            first, second = ({field: each[field]} if field in each else {} for each in pair)
            if canonical_line(first) != canonical_line(second):
                values = _shown(first, field), _shown(second, field)
                restored = any(fields.get("type") == Restored.type for fields in pair)
                return Difference(n, field, values, restored)
    return None


def erasures(log: Log) -> dict[int, int]:
    """Each seat whose names the log declares erased, with the event before which they are."""
    declared = [
        (fields.get("seat"), n)
        for n, (_, fields) in enumerate(log, 1)
        if fields.get("type") == Erased.type
    ]
    if isinstance(later := log[-1].fields.get("erased_later"), list):
        declared += [(seat, len(log) + 1) for seat in later]
    return {seat: n for seat, n in declared if type(seat) is int and 0 <= seat < SEATS[-1]}


def _has_erased_name(fields: dict[str, Any], erased: dict[int, int], n: int) -> bool:
    """An erasure excuses only the name that it puts in, so it cannot cover for a swap."""
    seat = fields.get("seat")
    return (
        fields.get("type") in (Seated.type, PlayerChanged.type)
        and type(seat) is int
        and n < erased.get(seat, 0)
        and fields.get("computer") is None
        and fields.get("name") == erased_name(seat)
    )


def _of_the_table(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name not in ADDED_IN_SIGNING}


def _shown(fields: dict[str, Any], field: str) -> str:
    return shown(fields[field]) if field in fields else "missing"
