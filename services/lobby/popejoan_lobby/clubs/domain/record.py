"""A club's record, which `popejoan verify` checks against the rooms' logs."""

from collections.abc import Sequence

from popejoan.protocol.club_record import (
    RECORD_FORMAT,
    RecordedClub,
    RecordedEvening,
    RecordedRound,
    RecordedTable,
)
from popejoan_lobby.clubs.domain import standings
from popejoan_lobby.clubs.domain.records import Round, Table
from popejoan_lobby.clubs.domain.state import Club


def of_club(club: Club, now: int) -> RecordedClub:
    seasons = [standings.for_season(club, season) for season in range(1, club.season + 1)]
    all_time = standings.for_all_time(club)
    return RecordedClub(
        RECORD_FORMAT, club.id, club.settings.title, now, club.evening, all_time, seasons
    )


def of_evening(club: Club, rounds: Sequence[Round]) -> RecordedEvening:
    evening = rounds[0].evening
    recorded = [
        RecordedRound(each.number, each.rule, [_of_table(club, table) for table in each.tables])
        for each in rounds
    ]
    ranked = standings.of_rounds(club, rounds)
    return RecordedEvening(evening, club.season_of(evening), recorded, ranked)


def _of_table(club: Club, table: Table) -> RecordedTable:
    members = [club.owners[keys[-1]] for keys in table.keys]
    return RecordedTable(members, table.hands, table.result)
