"""What is shown of a club. Views list their fields, so no key's digest can reach one."""

from collections.abc import Container, Iterable

from popejoan.digest import digest
from popejoan.log.computers import computer
from popejoan.log.tokens import hint
from popejoan.protocol.club_record import RecordedRound, RecordedTable
from popejoan.protocol.clubs import (
    ClubJson,
    ClubSeat,
    ClubTable,
    Me,
    OrganisersAction,
    OwnSeat,
    RoundJson,
    SeasonOutline,
)
from popejoan.rules.match import STARTING_SCORE
from popejoan_lobby.clubs.domain import access, rounds, standings, tally
from popejoan_lobby.clubs.domain.records import Round, Table
from popejoan_lobby.clubs.domain.state import Action, Club


def rooms_in(some: Iterable[Round]) -> list[str]:
    return [room.table for each in some for table in each.tables for room in table.result.rooms]


def of_club(club: Club, existing: Container[str], now: int) -> ClubJson:
    """`existing` is the rooms that have not been deleted."""
    settings, free = club.settings, set(rounds.free(club, now))
    return {
        "club": club.id,
        "title": settings.title,
        "game": settings.game,
        "options": settings.options,
        "seats": settings.seats,
        "deals": settings.deals,
        "hands": settings.hands,
        "pace": settings.pace,
        "forced": settings.forced,
        "invite_hint": hint(club.invite),
        "round": club.rounds_started,
        "evening": club.evening,
        "evening_over": club.is_evening_over(now),
        "next_round_of_evening": rounds.next_of_evening(club, now),
        "season": club.season,
        "season_title": club.season_title(club.season),
        "members": [
            {
                "member": member.number,
                "name": member.name,
                "bot": member.bot,
                "here": member.is_here(now),
                "free": member.number in free,
                "new_link": member.link is not None,
            }
            for member in club.current_members
        ],
        "rounds": [of_round(club, round_, existing) for round_ in club.recent_rounds],
        "standings": standings.for_all_time(club),
        "evening_standings": standings.for_the_evening(club),
        "season_standings": standings.for_season(club, club.season) if club.season > 1 else None,
        "actions": [_of_action(club, action) for action in club.actions],
    }


def of_season(club: Club, season: int) -> SeasonOutline:
    is_over = season < club.season
    return {
        "season": season,
        "title": club.season_title(season),
        "over": is_over,
        "champions": standings.leaders(standings.for_season(club, season)) if is_over else [],
    }


def of_round(club: Club, round_: Round, existing: Container[str]) -> RoundJson:
    return {
        "round": round_.number,
        "evening": round_.evening,
        "round_of_evening": club.round_of_evening(round_),
        "started_at": round_.started_at,
        "tables": [
            _of_table(club, number, table, existing)
            for number, table in enumerate(round_.tables, 1)
        ],
    }


def for_the_record(club: Club, round_: Round) -> RecordedRound:
    tables = [
        RecordedTable([club.owners[keys[-1]] for keys in table.keys], table.hands, table.result)
        for table in round_.tables
    ]
    return RecordedRound(round_.number, round_.rule, tables)


def for_key(club: Club, key: str, now: int) -> Me:
    """What a member or the organiser needs to know of their own place in the club."""
    member = None if key == club.organiser else access.member_with(club, key)
    me: Me = {
        "organiser": member is None,
        "member": member.number if member else None,
        "name": member.name if member else None,
        "here": member is not None and member.is_here(now),
        "title": club.settings.title,
        "round": club.rounds_started,
        "now": 0,
        "version": "",
        "seat": _seat_for(club, key, now) if member else None,
    }
    return me | {"now": now, "version": digest(repr((club.head, me)))[:12]}


def _seat_for(club: Club, key: str, now: int) -> OwnSeat | None:
    """The key's seat in the last round that gave it one, for as long as that match lasts."""
    member = club.owner(key)
    for round_, place, table in club.tables():
        if round_.evening != club.evening:
            break
        for seat, keys in enumerate(table.keys):
            # A seat whose keys have been replaced is given to the member's present one.
            if key in keys or (
                member == club.member_at(table, seat) and keys[-1] not in member.keys
            ):
                result = table.result
                if not club.is_calling(table, now):
                    return None
                return {
                    "round": round_.number,
                    "round_of_evening": club.round_of_evening(round_),
                    "number": place + 1,
                    "table": result.rooms[-1].table,
                    "seat": seat,
                    "status": result.status,
                    "seated": seat in result.seated,
                }
    return None


def _of_action(club: Club, action: Action) -> OrganisersAction:
    at, kind, number = action.at, action.kind, action.number or 0
    if kind == "season":
        return OrganisersAction(
            at=at, kind=kind, member=None, name=club.season_title(number), was=None
        )
    member = club.members.get(number)
    # An organiser renames someone whom they have removed so that the old name is no longer shown.
    was = action.was if member and not (member.removed or member.erased) else None
    name = member.name if member else None
    return OrganisersAction(at=at, kind=kind, member=action.number, name=name, was=was)


def _of_table(club: Club, number: int, table: Table, existing: Container[str]) -> ClubTable:
    result, room = table.result, table.result.rooms[-1].table
    seats = [_of_seat(club, table, seat) for seat in range(len(result.scores))]
    return {
        "number": number,
        "table": room if room in existing else None,
        "status": result.status if room in existing or result.is_over else "abandoned",
        "hand": result.hands,
        "hands": table.hands,
        "members": [seat["name"] for seat in seats[: len(table.keys)]],
        "seats": seats,
        "replays": [each.table for each in result.rooms if each.hands and each.table in existing],
    }


def _of_seat(club: Club, table: Table, seat: int) -> ClubSeat:
    result = table.result
    member = club.owner(table.keys[seat][-1]) if seat < len(table.keys) else None
    reviewed = [room.gave_away[seat] for room in result.rooms if room.gave_away]
    return {
        "seat": seat,
        "member": member.number if member else None,
        "name": club.name_of(member) if member else computer(seat, club.settings.level).name,
        "seated": seat in result.seated,
        "counts": seat in result.counted,
        "won": (seat in result.counted or not member) and tally.has_won(result, seat),
        "score": result.scores[seat],
        "counters": result.credited[seat] - STARTING_SCORE,
        "gave_away": round(sum(reviewed), 1) if reviewed else None,
    }
