"""Reading a table's log, stepping through it and verifying it, with no server involved."""

from popejoan.audit.copies import Difference, first_difference
from popejoan.audit.faults import Unsound
from popejoan.audit.reading import Line, Log, Unreadable, read_log, read_logs
from popejoan.audit.stepping import Step, steps
from popejoan.audit.verdict import Verdict, verify

__all__ = [
    "Difference",
    "Line",
    "Log",
    "Step",
    "Unreadable",
    "Unsound",
    "Verdict",
    "first_difference",
    "read_log",
    "read_logs",
    "steps",
    "verify",
]
