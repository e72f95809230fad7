"""Naming the test programs as strategies, and finding what is left of them."""

import shlex
import sys
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
JAVASCRIPT = f"exec:node {shlex.quote(str(ROOT / 'examples/bot.mjs'))}"


def faulty(*arguments):
    command = [sys.executable, "-S", ROOT / "tests/support/faulty_program.py", *arguments]
    return f"exec:{shlex.join(map(str, command))}"


def running_with(argument):
    return [
        process
        for process in psutil.process_iter(["cmdline"])
        if str(argument) in (process.info["cmdline"] or ())
    ]
