"""Prints, as JSON, Python's fold of each saved log, for `fold.test.js` to compare with."""

import json
import sys
from pathlib import Path

from popejoan.audit import read_log, steps
from popejoan.log import views
from popejoan.log.events import Entry
from popejoan.rules import GAMES
from popejoan.rules.match import STARTING_SCORE

FIXTURES = Path(__file__).parents[1] / "fixtures"


def state_of(match):
    hand, turn = match.hand, match.turn
    return {
        "players": [player and player.name for player in match.players],
        "scores": match.scores,
        "pots": dict(match.pots),
        "hand": match.hand_number,
        "dealer": match.dealer,
        "winners": match.winners,
        "cards": hand and {"turnUp": hand.turn_up, "held": hand.held, "spare": hand.spare},
        "turn": turn and {"seat": turn.seat, "playable": turn.playable},
    }


def folded(path):
    """Each game event, as a watcher and each seat are sent it, and the state after it."""
    for n, at, event, match in steps(read_log(path)):
        entry = Entry(match.opened.table, n, at, event)
        yield {
            "n": n,
            "forWatcher": views.for_watcher(entry),
            "forSeats": [views.for_seat(entry, seat) for seat in range(match.seats)],
            "state": state_of(match),
        }


def main():
    games = {name: {"ranks": game.ranks, "pots": game.pots} for name, game in GAMES.items()}
    logs = {
        path.relative_to(FIXTURES).as_posix(): list(folded(path))
        for path in sorted(FIXTURES.glob("format-*/*.jsonl"))
    }
    json.dump(
        {"lobby": {"games": games, "starting_score": STARTING_SCORE}, "logs": logs}, sys.stdout
    )


if __name__ == "__main__":
    main()
