"""Naming the test programs as strategies, and finding what is left of them."""

import shlex
import sys
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
JAVASCRIPT = f"exec:node {shlex.quote(str(ROOT / 'examples/bot.mjs'))}"
FAULTY = str(ROOT / "tests/support/faulty_strategies.py")


def faulty(*arguments):
    command = [sys.executable, "-S", ROOT / "tests/support/faulty_program.py", *arguments]
    return f"exec:{shlex.join(map(str, command))}"


def running_with(argument):
    return [
        process
        for process in psutil.process_iter(["cmdline"])
        if str(argument) in (process.info["cmdline"] or ())
    ]


def two_versions(folder):
    """`old/bot.py` leads its first card and `new/bot.py` its last, each by its own `tuning.py`."""
    code = "import tuning\ndef lead(view): print(view.cards); return view.playable[tuning.PLACE]"
    for version, place in (("old", 0), ("new", -1)):
        (folder / version).mkdir()
        (folder / version / "bot.py").write_text(code)
        (folder / version / "tuning.py").write_text(f"PLACE = {place}")
