"""Prints, as JSON, a match of each game at each size of table, for `fairness.test.js`."""

import json
import sys

from popejoan import rules
from popejoan.log.events import at_a_table
from popejoan.rules.opening import SEATS
from tests.support.hands import SECRET, Sitting, computer_table, room
from tests.support.logs import logged


def restored(game):
    opened = at_a_table(rules.open_room("table", game.name, 3, SECRET))
    start = rules.Start(4, 1, (80, 90, 130), dict.fromkeys(game.pots, 0))
    return Sitting(rules.carry_on(opened, start)).seat_all(["a", "b", "c"]).play_match()


def main():
    logs = {}
    for name, game in rules.GAMES.items():
        for seats in SEATS:
            nonces = [f"nonce{seat}" for seat in range(seats)]
            logs[f"{name} {seats}"] = room(seats, nonces, game=name).play_out().deal().play_out()
        logs[f"{name} computer"] = computer_table(10**15, game=name).play_out().deal().play_out()
        logs[f"{name} restored"] = restored(game)
    logs["24 hands"] = room(3, ["a", "b", "c"], hands=24).play_match()
    json.dump({name: logged(sitting) for name, sitting in logs.items()}, sys.stdout)


if __name__ == "__main__":
    main()
