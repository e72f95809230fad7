"""Failures of the database and the broker."""


class Unavailable(Exception):
    """The database or the broker failed. If this was a write, it may or may not have happened."""

    def __init__(self, what: str, cause: object, *, permanent: bool = False) -> None:
        """`permanent` is for a failure that a retry will not fix, such as a wrong password."""
        self.permanent = permanent
        # Only the first line of a driver's message: later lines may quote stored data.
        self.cause = str(cause).partition("\n")[0] or type(cause).__name__
        self.what = what
        super().__init__(f"The {what} is not available: {self.cause}")
