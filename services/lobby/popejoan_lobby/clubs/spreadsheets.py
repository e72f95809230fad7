"""A club's results as a secretary wants them: the standings, and each round's counters."""

import pickle
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import chain
from typing import NamedTuple

from popejoan.protocol.clubs import Standing
from popejoan.refusals import Refusal
from popejoan.spreadsheet import Cell, Rows, xlsx
from popejoan_lobby.clubs.domain import standings, tally
from popejoan_lobby.clubs.domain.records import Round
from popejoan_lobby.clubs.domain.state import Club
from popejoan_lobby.clubs.history import History, in_steps

MAX_CELLS = 250_000
"""This bounds the players times the rounds. It allows 250 players a thousand rounds."""

_STANDINGS = ("Place", "Player", "Rating", "Matches", "Wins", "Hands", "Counters", "Gave away")
_ROUNDS = ("Date", "Evening", "Round", "Table", "Player", "Seats", "Hands", "Counters", "Won")


class Results(NamedTuple):
    name: str
    """For the file: the club's title, any season's, and the last evening's date."""
    standings: Rows
    by_round: list[bytes]
    """Each round's rows, pickled. Pickling them all at once would hold up the event loop."""

    def workbook(self) -> bytes:
        by_round = chain.from_iterable(map(pickle.loads, self.by_round))
        return xlsx({"Standings": self.standings, "By round": [_ROUNDS, *by_round]})


async def of_evening(history: History, number: int) -> Results:
    ranked = await history.ranked(await history.rounds(number))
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
    rows, by_round = {standing.member: _row(standing) for standing in ranked}, []
    days = set[date]()
    for evening in evenings:
        rounds = await history.rounds(evening)
        day = history.day(rounds[0].started_at)
        when = f"{day} (evening {evening})" if day in days else day  # No two headings are alike.
        days.add(day)
        async for number, round_ in in_steps(enumerate(rounds, 1)):
            played = dict(_played(club, round_))
            headings.append(f"Round {number} of {when}" if period else f"Round {number}")
            for member, row in rows.items():
                row.append(played[member].counters if member in played else None)
            lines = [(day, evening, number, *each) for each in played.values()]
            by_round.append(pickle.dumps(lines))
    name = " ".join(filter(None, (club.settings.title, period, day.isoformat())))
    return Results(name, [headings, *rows.values()], by_round)


class _Played(NamedTuple):
    table: int
    name: str
    seats: int
    hands: int
    counters: int
    won: int


def _played(club: Club, round_: Round) -> Iterator[tuple[int, _Played]]:
    """The number and the result of each member for whom a match of this round counts."""
    for place, table in enumerate(round_.tables, 1):
        for seat in table.result.counted if table.result.hands else ():
            member, got = club.owner(table.keys[seat][-1]), tally.of_seat(table.result, seat)
            name, seats = club.name_of(member), len(table.result.scores)
            yield member.number, _Played(place, name, seats, got.hands, got.counters, got.wins)


def _row(each: Standing) -> list[Cell]:
    played = (each.matches, each.wins, each.hands)
    return [each.place, each.name, each.rating, *played, each.counters, each.gave_away]
