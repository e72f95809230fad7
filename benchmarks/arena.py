"""The arena's speed with one trivial strategy: as a function, and as a program."""

import os
import shlex
import sys
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path

import orjson

from benchmarks.harness import Figures
from tests.support.processes import run

DEALS = 2000
FUNCTION = "def lead(view):\n    return view.playable[0]\n"
PYTHON = """import json, sys
for line in sys.stdin:
    turns = json.loads(line)["turns"]
    moves = [{"token": t["token"], "turn": t["turn"], "card": t["playable"][0]} for t in turns]
    print(json.dumps({"moves": moves}), flush=True)
"""
JAVASCRIPT = """import { createInterface } from "node:readline";
for await (const line of createInterface({ input: process.stdin })) {
  const { turns } = JSON.parse(line);
  const moves = turns.map(({ token, turn, playable }) => ({ token, turn, card: playable[0] }));
  console.log(JSON.stringify({ moves }));
}
"""


async def programs() -> AsyncIterator[Figures]:
    """The whole command's CPU time is counted, with its start-up and its strategy's processes."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {"f.py": FUNCTION, "p.py": PYTHON, "p.mjs": JAVASCRIPT}.items():
            Path(folder, name).write_text(text)  # noqa: ASYNC240
        strategies = {
            "function": "f.py:lead",
            "Python program": f"exec:{shlex.quote(sys.executable)} p.py",
            "JavaScript program": "exec:node p.mjs",
        }
        for case in ("one seat", "every seat"):
            seconds, edges = {}, set()
            for name, strategy in strategies.items():
                against = strategy if case == "every seat" else "book"
                flags = ["--against", against, "--deals", DEALS, "--jobs", 1, "--json"]
                started = _childrens_cpu_time()
                _, out, _ = await run("arena", strategy, *flags, cwd=folder)
                seconds[name] = _childrens_cpu_time() - started
                edges.add(orjson.loads(out)["players"][0]["edge"])
                yield {
                    "case": case,
                    "strategy": name,
                    "deals a CPU-second": round(DEALS / seconds[name]),
                    "of the function's speed": round(seconds["function"] / seconds[name], 2),
                }
            assert len(edges) == 1, "they are not the same strategy"


def _childrens_cpu_time() -> float:
    times = os.times()
    return times.children_user + times.children_system
