"""The standings: a ranking that is fair between table sizes, and to those who miss a round."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from popejoan.protocol.clubs import Standing
from popejoan_lobby.clubs.domain.state import Club, Member
from popejoan_lobby.clubs.domain.tally import Tallies, Tally, with_rounds

MATCHES_AT_PAR = 2
"""Everyone is given this many average matches, so that one lucky match cannot top the list."""


def for_all_time(club: Club) -> list[Standing]:
    played = of_tallies(club, with_rounds(club.tallies, club.rounds.values()))
    have_played = {standing.member for standing in played}
    return played + [
        _standing(club, each, Tally())
        for each in club.current_members
        if each.number not in have_played
    ]


def for_season(club: Club, season: int) -> list[Standing]:
    rounds = (each for each in club.rounds.values() if club.season_of(each.evening) == season)
    return of_tallies(club, with_rounds(club.seasons[season - 1].tallies, rounds))


def for_the_evening(club: Club) -> list[Standing]:
    rounds = (round_ for round_ in club.rounds.values() if round_.evening == club.evening)
    return of_tallies(club, with_rounds(club.evening_tallies, rounds))


def of_tallies(club: Club, tallies: Tallies) -> list[Standing]:
    totals: defaultdict[int, Tally] = defaultdict(Tally)
    for key, tally in tallies.items():
        totals[club.owners[key]] += tally
    return ranked(_standing(club, club.members[n], totals[n]) for n in sorted(totals))


def leaders(standings: Iterable[Standing]) -> list[str]:
    return [standing.name for standing in standings if standing.place == 1]


def rating(tally: Tally) -> float:
    """A rating runs from 0 to 100. At any table, an average player beats half of the others."""
    ahead_of = round(tally.ahead_of, 9)  # So that the order of adding cannot tip the last digit.
    return round(100 * (ahead_of + MATCHES_AT_PAR / 2) / (tally.matches + MATCHES_AT_PAR), 1)


def ranked(standings: Iterable[Standing]) -> list[Standing]:
    def merit(standing: Standing) -> tuple[float, int]:
        return standing.rating or 0, standing.counters

    places = dict[tuple[float, int], int]()
    return [
        replace(standing, place=places.setdefault(merit(standing), place))
        for place, standing in enumerate(sorted(standings, key=merit, reverse=True), 1)
    ]


def with_figures(standing: Standing, tally: Tally) -> Standing:
    reviewed = tally.hands_reviewed
    return replace(
        standing,
        rating=rating(tally) if tally.matches else None,
        matches=tally.matches,
        wins=tally.wins,
        hands=tally.hands,
        counters=tally.counters,
        gave_away=round(tally.gave_away, 1) if reviewed else None,
        gave_away_a_hand=round(tally.gave_away / reviewed, 2) if reviewed else None,
    )


def _standing(club: Club, member: Member, tally: Tally) -> Standing:
    name, is_disowned = club.name_of(member), member.disowned_by is not None
    who = (member.number, name, member.bot, member.removed, is_disowned)
    return with_figures(Standing(None, *who, None, 0, 0, 0, 0, None, None), tally)
