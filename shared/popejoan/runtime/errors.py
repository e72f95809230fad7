"""Failures of the database and the broker."""

import logging

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # A command that keeps no log prints the error itself.


class Unavailable(Exception):
    """The database or the broker failed. If this was a write, it may or may not have happened."""

    def __init__(self, what: str, cause: object, *, permanent: bool = False) -> None:
        """`permanent` is for a failure that a retry will not fix, such as a wrong password."""
        self.permanent = permanent
        # Only the first line of a driver's message is kept, as later ones may quote stored data.
        self.cause = str(cause).partition("\n")[0] or type(cause).__name__
        self.what = what
        # Visitors are not told the cause. The store and the bus log it, once.
        self.in_public = f"The {what} is not available just now."
        super().__init__(f"The {what} is not available: {self.cause}")


class Forbidden(Unavailable):
    """A host's command lacks a privilege, as when its database user may only read."""

    def __init__(self, cause: object) -> None:
        super().__init__("database", cause, permanent=True)


class Outage:
    """Whether a server is failing. Logs the start and the end, rather than each failure."""

    def __init__(self, what: str) -> None:
        self.error: Unavailable | None = None
        """The latest failure, while the outage lasts."""
        self._what = what
        # Whoever makes the first connection reports its failure, with the address.
        self._has_worked = False

    def begin(self, error: Unavailable) -> None:
        if self._has_worked and not self.error:
            log.warning("%s", error)
        self.error = error

    def end(self) -> None:
        if self.error:
            log.info("The %s is available.", self._what)
        self.error, self._has_worked = None, True
