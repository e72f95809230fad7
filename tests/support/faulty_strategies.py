"""Strategies that go wrong whenever they hold the three of clubs."""

import os
import sys


def _unless_cursed(misbehave):
    return lambda view: misbehave() if "3C" in view.cards else view.playable[0]


def _spin():
    while True:
        pass


raises = _unless_cursed(lambda: {}["3C"])
exits = _unless_cursed(sys.exit)
cheats = _unless_cursed(lambda: "8D")
crashes = _unless_cursed(lambda: os._exit(1))
hangs = _unless_cursed(_spin)


def forgets(view):
    pass
