"""The error for any request that is refused."""


class Refusal(Exception):
    """A request that changed nothing: `code` is for programs, `message` for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
