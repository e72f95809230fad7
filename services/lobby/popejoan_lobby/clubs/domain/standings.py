"""The standings: a ranking that is fair between table sizes, and to those who miss a round."""

from collections import defaultdict

from msgspec.structs import replace

from popejoan.protocol.clubs import Standing
from popejoan_lobby.clubs.domain.state import Club, Member
from popejoan_lobby.clubs.domain.tally import Tallies, Tally, with_rounds

MATCHES_AT_PAR = 2
"""Everyone is given this many average matches, so that one lucky match cannot top the list."""


def for_all_time(club: Club) -> list[Standing]:
    played = _by_member(club, with_rounds(club.tallies, club.rounds.values()))
    others = (member for member in club.current_members if member.number not in played)
    return _ranked(club, played) + [_standing(club, member, Tally()) for member in others]


def for_the_evening(club: Club) -> list[Standing]:
    rounds = (round_ for round_ in club.rounds.values() if round_.evening == club.evening)
    return _ranked(club, _by_member(club, with_rounds(club.evening_tallies, rounds)))


def rating(tally: Tally) -> float:
    """A rating runs from 0 to 100. At any table, an average player beats half of the others."""
    return round(100 * (tally.ahead_of + MATCHES_AT_PAR / 2) / (tally.matches + MATCHES_AT_PAR), 1)


def _by_member(club: Club, tallies: Tallies) -> dict[int, Tally]:
    totals: defaultdict[int, Tally] = defaultdict(Tally)
    for key, tally in tallies.items():
        totals[club.owners[key]] += tally
    return totals


def _ranked(club: Club, tallies: dict[int, Tally]) -> list[Standing]:
    def merit(standing: Standing) -> tuple[float, int]:
        return standing.rating or 0, standing.counters

    each = (_standing(club, club.members[number], tallies[number]) for number in sorted(tallies))
    best_first, places = sorted(each, key=merit, reverse=True), dict[tuple[float, int], int]()
    return [
        replace(standing, place=places.setdefault(merit(standing), place))
        for place, standing in enumerate(best_first, 1)
    ]


def _standing(club: Club, member: Member, tally: Tally) -> Standing:
    reviewed = tally.hands_reviewed
    return Standing(
        place=None,
        member=member.number,
        name=club.name_of(member),
        bot=member.bot,
        removed=member.removed,
        disowned=member.disowned_by is not None,
        rating=rating(tally) if tally.matches else None,
        matches=tally.matches,
        wins=tally.wins,
        hands=tally.hands,
        counters=tally.counters,
        gave_away=round(tally.gave_away, 1) if reviewed else None,
        gave_away_a_hand=round(tally.gave_away / reviewed, 2) if reviewed else None,
    )
