"""A club's results as a secretary wants them: the standings, and each round's counters."""

from collections.abc import Sequence
from typing import NamedTuple

from popejoan.protocol.clubs import Standing
from popejoan.refusals import Refusal
from popejoan.spreadsheet import Cell, Rows
from popejoan_lobby.clubs.domain import standings, tally
from popejoan_lobby.clubs.history import History

MAX_CELLS = 250_000
"""This bounds the players times the rounds. It allows 250 players a thousand rounds."""

_STANDINGS = ("Place", "Player", "Rating", "Matches", "Wins", "Hands", "Counters", "Gave away")
_ROUNDS = ("Date", "Evening", "Round", "Table", "Player", "Seats", "Hands", "Counters", "Won")


class Results(NamedTuple):
    name: str
    """For the file: the club's title, any season's, and the last evening's date."""
    sheets: dict[str, Rows]
    """A CSV file has the first alone."""


async def of_evening(history: History, number: int) -> Results:
    ranked = standings.of_rounds(history.club, await history.rounds(number))
    return await _results(history, [number], ranked, "")


async def of_season(history: History, number: int) -> Results:
    club, evenings = history.club, history.evenings_of(number)
    ranked = standings.for_season(club, number)
    return await _results(history, evenings, ranked, club.season_title(number))


async def of_all_time(history: History) -> Results:
    ranked = standings.for_all_time(history.club)
    return await _results(history, history.all_evenings, ranked, "all time")


async def _results(
    history: History, evenings: Sequence[int], ranked: Sequence[Standing], period: str
) -> Results:
    club, day = history.club, history.day(history.live.clock.now())
    if len(ranked) * sum(len(club.rounds_of(evening)) for evening in evenings) > MAX_CELLS:
        raise Refusal("too_many_results")
    headings: list[Cell] = [*_STANDINGS]
    rows = {standing.member: _row(standing) for standing in ranked}
    by_round: list[Sequence[Cell]] = [_ROUNDS]
    for evening in evenings:
        rounds = await history.rounds(evening)
        day = history.day(rounds[0].started_at)
        for number, round_ in enumerate(rounds, 1):
            headings.append(f"Round {number} of {day}" if period else f"Round {number}")
            for row in rows.values():
                row.append(None)
            for place, table in enumerate(round_.tables, 1):
                for seat in table.result.counted if table.result.hands else ():
                    member, got = (
                        club.owner(table.keys[seat][-1]),
                        tally.of_seat(table.result, seat),
                    )
                    rows[member.number][-1] = got.counters
                    where = (day, evening, number, place, club.name_of(member))
                    seats = len(table.result.scores)
                    by_round.append((*where, seats, got.hands, got.counters, got.wins))
    name = " ".join(filter(None, (club.settings.title, period, day.isoformat())))
    return Results(name, {"Standings": [headings, *rows.values()], "By round": by_round})


def _row(each: Standing) -> list[Cell]:
    played = (each.matches, each.wins, each.hands)
    return [each.place, each.name, each.rating, *played, each.counters, each.gave_away]
