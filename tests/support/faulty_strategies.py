"""Strategies that go wrong whenever they hold the three of clubs."""

import os
import sys
from itertools import count


def _with_the_three_of_clubs(misbehave):
    return lambda view: misbehave() if "3C" in view.cards else view.playable[0]


def _spin():
    while True:
        pass


raises = _with_the_three_of_clubs(lambda: {}["3C"])
exits = _with_the_three_of_clubs(sys.exit)
cheats = _with_the_three_of_clubs(lambda: "8D")
crashes = _with_the_three_of_clubs(lambda: os._exit(1))
hangs = _with_the_three_of_clubs(_spin)


_turns = count()


def forgets(view):
    """It answers only its sample turn."""
    return None if next(_turns) else view.playable[0]


def weighs_oddly(view):
    return dict(zip(view.playable, [float("nan"), float("-inf"), -2, -1], strict=False))
