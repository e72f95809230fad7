"""A program that goes wrong in the way that its argument names, when it may lead the 3C.

With `always` it does so on every turn after its sample, and with `at-once` on that too.
"""

import json
import os
import signal
import subprocess
import sys
import time


def flood(text):
    while True:
        sys.stdout.write(text * 4096)


def hang_with_a_child():
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)", *sys.argv])
    print("hanging", file=sys.stderr, flush=True)
    time.sleep(60)


def think_until_the_input_closes():
    print("thinking", file=sys.stderr, flush=True)
    sys.stdin.read()


FAULTS = {
    "works": lambda move: None,
    "crashes": lambda move: sys.exit("no idea what to do with 3C"),
    "is-killed": lambda move: os.kill(os.getpid(), signal.SIGKILL),
    "hangs": lambda move: hang_with_a_child(),
    "answers-late": lambda move: think_until_the_input_closes(),
    "chatters": lambda move: print("thinking about 3C", flush=True),
    "floods": lambda move: flood("3C"),
    "floods-blank-lines": lambda move: flood("\n"),
    "cheats": lambda move: move.update(card="8D"),
    "gives-up": lambda move: move.update(card=None),
    "forgets-the-turn": lambda move: move.pop("turn"),
    "answers-another": lambda move: move.update(token="3C"),
    "shows-its-world": lambda move: print(
        json.dumps([sys.argv, dict(os.environ)]), file=sys.stderr
    ),
}

if __name__ == "__main__":
    for number, line in enumerate(sys.stdin):
        [turn] = json.loads(line)["turns"]
        move = {"token": turn["token"], "turn": turn["turn"], "card": turn["playable"][0]}
        if "3C" in turn["playable"] or "at-once" in sys.argv or (number and "always" in sys.argv):
            FAULTS[sys.argv[1]](move)
        print(json.dumps({"moves": [move]}), end="\r\n\n", flush=True)
    print("input closed", file=sys.stderr)
