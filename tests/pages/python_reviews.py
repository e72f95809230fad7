"""Prints, as JSON, seeded hands of each game at each size of table, for `truth.test.js`.

With each come the expert's reviews, and what every possible lead would really have done.
"""

import json
import sys
from random import Random

import msgspec

from popejoan import rules
from popejoan.review import finished_hands, report
from popejoan.rules.match import STARTING_SCORE
from popejoan.rules.opening import SEATS
from popejoan_bots.review import review_hand
from tests.support.hands import Sitting, room
from tests.support.logs import logged


def outcome(match, card):
    """The run that this lead starts, as far as it concerns the seat that leads."""
    seat, run = match.turn.seat, Sitting(match.opened)
    run.match = match
    run.play(card)
    while run.match.turn and not run.stops:
        run.play(run.match.turn.playable[0])
    plays = run.all(rules.Played)
    return {
        "cards": [play.card for play in plays if play.seat == seat],
        "pots": {each.pot: each.counters for each in run.all(rules.Claimed) if each.seat == seat},
        "keepsLead": bool(run.stops) and plays[-1].seat == seat,
        "goesOut": not run.stops and plays[-1].seat == seat,
    }


def played(game, seats, seed, hands):
    chance, outcomes = Random(f"{game} {seats} {seed}"), {}
    table = room(seats, secret=chance.randbytes(32).hex(), game=game, hands=hands)
    while not table.match.winners:
        if not (turn := table.match.turn):
            table.deal()
            continue
        if len(turn.playable) > 1:
            outcomes[len(table.events) + 1] = {c: outcome(table.match, c) for c in turn.playable}
        table.play(chance.choice(turn.playable))
    log = logged(table)
    reviews = [review_hand(game, hand) for hand in finished_hands(log)]
    reports = [report(log, some) for some in (reviews, *([each] for each in reviews))]
    return {"log": log, "outcomes": outcomes, "reports": msgspec.to_builtins(reports)}


def main(seeds=1, hands=4):
    games = {name: {"ranks": game.ranks, "pots": game.pots} for name, game in rules.GAMES.items()}
    matches = {
        f"{game} for {seats}, seed {seed}": played(game, seats, seed, hands)
        for game in games
        for seats in SEATS
        for seed in range(seeds)
    }
    lobby = {"games": games, "starting_score": STARTING_SCORE}
    json.dump({"lobby": lobby, "matches": matches}, sys.stdout)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
