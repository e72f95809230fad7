"""The error for any request that is refused."""

from typing import TypedDict


class RefusalJson(TypedDict):
    code: str
    """For programs, such as `unknown_table`."""
    message: str
    """For people, in English."""


class Refusal(Exception):
    """A request that changed nothing: `code` is for programs, `message` for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
