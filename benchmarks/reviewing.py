"""Whether a review tells skill from luck, whether its totals are true, and how long it takes."""

import time
from collections.abc import AsyncIterator, Sequence
from statistics import NormalDist, fmean, stdev

from benchmarks.harness import Figures
from popejoan import rules
from popejoan.review import Report, finished_hands, report
from popejoan.review.hands import PublicEvent
from popejoan.rules.opening import SEATS
from popejoan_bots.arena.rubbers import HANDS_IN_A_RUBBER, Contest, play_rubber
from popejoan_bots.levels import LEVELS, YARDSTICKS, expert
from popejoan_bots.review import choices, review_hand
from popejoan_bots.view import best
from tests.support.choices import view_of
from tests.support.hands import computer_table
from tests.support.logs import logged

HANDS = HANDS_IN_A_RUBBER
MATCHES = 200
ARENA_DEALS = 20_000
CAREFUL = (9216,)
"""Guesses for every lead, however bad: so many that their noise hardly matters."""


def _match(number: int, game: str = "pope-joan", seats: int = 4) -> list[PublicEvent]:
    """`standard` in seat 0, and the book in the rest."""
    table = computer_table(number * HANDS, seats, game)
    while (turn := table.match.turn) or table.match.hand_number < HANDS:
        if not turn:
            table.deal()
        elif len(turn.playable) == 1:
            table.play(turn.playable[0])
        else:
            strategy = YARDSTICKS["book"] if turn.seat else LEVELS["standard"]
            table.play(best(strategy(view_of(table)), turn.playable))
    log: list[PublicEvent] = logged(table)
    return log


def _review(log: Sequence[PublicEvent]) -> tuple[Report, float]:
    started = time.process_time()
    added_up = report(log, [review_hand(log[0]["game"], hand) for hand in finished_hands(log)])
    return added_up, time.process_time() - started


def _with_interval(samples: Sequence[float]) -> str:
    margin = NormalDist().inv_cdf(0.975) * stdev(samples) / len(samples) ** 0.5
    return f"{fmean(samples):+.2f} +/- {margin:.2f}"


async def skill() -> AsyncIterator[Figures]:
    """Seats 0 and 2 deal equally often over these seeds, so they are the two compared."""
    reports, seconds = zip(*(_review(_match(number)) for number in range(MATCHES)), strict=True)
    tables = [each.seats for each in reports]
    gaps = [fmean(seat.gave_away for seat in each[1:]) - each[0].gave_away for each in tables]
    yield {
        "matches": MATCHES,
        "standard scored more": fmean(each[0].result > each[2].result for each in tables),
        "standard gave away less": fmean(each[0].gave_away < each[2].gave_away for each in tables),
        "standard gave away": _with_interval([each[0].gave_away for each in tables]),
        "book gave away": _with_interval([fmean(s.gave_away for s in each[1:]) for each in tables]),
        "difference a hand": _with_interval([gap / HANDS for gap in gaps]),
        "mean CPU s": round(fmean(seconds), 2),
        "most CPU s": round(max(seconds), 2),
    }
    contest = Contest(("standard",), "book", "pope-joan", 4)
    rubbers = (play_rubber(contest, seed) for seed in range(0, ARENA_DEALS, HANDS))
    yield {"deals": ARENA_DEALS, "arena's edge": _with_interval([each.edge for [each] in rubbers])}


async def bias() -> AsyncIterator[Figures]:
    """Each lead's cost, beside that found with far more play-outs."""
    costs, careful_costs, mistakes = [], [], []
    for number in range(MATCHES, MATCHES + 16):
        for hand in finished_hands(_match(number)):
            for view, played in choices(rules.GAMES["pope-joan"], hand):
                card, usual, careful = (
                    played["card"],
                    expert.weigh(view),
                    expert.weigh(view, CAREFUL),
                )
                costs.append(usual.cost(card))
                careful_costs.append(careful.cost(card))
                if usual.is_mistake(card):
                    mistakes.append(careful.best == card)
    excess = [100 * (cost - careful) for cost, careful in zip(costs, careful_costs, strict=True)]
    yield {
        "leads": len(costs),
        "gave away in 100 leads": round(100 * fmean(costs), 1),
        "excess in 100 leads": _with_interval(excess),
        "mistakes": len(mistakes),
        "mistakes that were the best after all": sum(mistakes),
    }


async def every_table() -> AsyncIterator[Figures]:
    for game in rules.GAMES:
        for seats in SEATS:
            reports, seconds = zip(
                *(_review(_match(n, game, seats)) for n in range(3)), strict=True
            )
            leads = round(fmean(len(each.leads) for each in reports))
            times = {"mean CPU s": round(fmean(seconds), 2), "most CPU s": round(max(seconds), 2)}
            yield {"game": game, "seats": seats, "leads": leads} | times
