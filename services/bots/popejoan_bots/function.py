"""The process in which one function plays, so that it shares no module or state with another.

It reads a line of `turns` as any program does, and answers with a whole `Answer`.
"""

import os
import sys

import msgspec

from popejoan.bus.messages import Turns
from popejoan_bots.thinking import think


def answer_turns(source: str) -> None:
    # The pipes move to descriptors of their own, so that the function may print, or read its input.
    with os.fdopen(os.dup(0), "rb") as questions, os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        for line in questions:
            [turn] = msgspec.json.decode(line, type=Turns).turns
            answers.write(msgspec.json.encode(think(source, turn)) + b"\n")
            answers.flush()


if __name__ == "__main__":
    answer_turns(sys.argv[1])
