"""Starting a round, closing old ones, ending an evening, and starting a season."""

from collections.abc import Sequence
from typing import Protocol

from popejoan import rules
from popejoan.durations import MINUTE, is_within
from popejoan.log.computers import computer
from popejoan.log.events import TableOpened, at_a_table
from popejoan.log.text import clean_title
from popejoan.protocol.club_record import COMPUTERS_WIN_NOTHING, Result, RoomResult
from popejoan.refusals import Refusal
from popejoan.rules import Seated
from popejoan.rules.match import STARTING_SCORE
from popejoan.rules.opening import FIXED_HANDS, SEATS
from popejoan_lobby.clubs.domain import access, draw, events, limits
from popejoan_lobby.clubs.domain.events import ClubEvent
from popejoan_lobby.clubs.domain.records import Round, Settings, Table
from popejoan_lobby.clubs.domain.state import Club, Member

REPEATS_WITHIN = 5 * MINUTE


class Chance(Protocol):
    def shuffled(self, people: Sequence[int]) -> list[int]: ...
    def table_id(self) -> str: ...


def number_asked_for(club: Club, number: int | None, now: int) -> int:
    """A request with no number repeats the last, until a table finishes or some minutes pass."""
    following, last = club.rounds_started + 1, club.last_round
    if number is not None:
        if number > following:
            raise Refusal("round_skipped", f"The next round is number {following}.")
        return number
    if last is None or club.is_evening_over(now):
        return following
    has_moved_on = any(table.result.is_over for table in last.tables)
    is_old = not is_within(REPEATS_WITHIN, last.started_at, now)
    return following if has_moved_on or is_old else last.number


def start(club: Club, now: int, chance: Chance, *, skip_playing: bool) -> Sequence[ClubEvent]:
    older = list(club.rounds.values())[: 1 - limits.ROUNDS_SHOWN]
    closed = [each for each in older if all(table.result.is_over for table in each.tables)]
    if club.rounds_started >= limits.ROUNDS:
        raise Refusal("too_many_rounds", f"A club may play {limits.ROUNDS:,} rounds.")
    if len(club.rounds) - len(closed) >= limits.OPEN_ROUNDS:
        raise Refusal("too_many_open_rounds")
    here = free(club, now) if skip_playing else _here(club, now)
    if not here:
        raise Refusal("nobody_here")
    drawn = draw.draw(chance.shuffled(here), club.settings.seats, _earlier_tables(club))
    tables = (
        _table(club.settings, [club.members[number] for number in people], chance.table_id())
        for people in drawn
    )
    evening = club.evening + (next_of_evening(club, now) == 1)
    started = Round(club.rounds_started + 1, evening, now, tuple(tables), COMPUTERS_WIN_NOTHING)
    return [*map(events.RoundClosed, closed), events.RoundStarted(started)]


def free(club: Club, now: int) -> list[int]:
    """The members who are here, and due at no table. One left from another night holds nobody."""
    latest = {} if club.has_lapsed(now) else club.latest_tables()
    return [n for n in _here(club, now) if n not in latest or not club.is_calling(latest[n], now)]


def next_of_evening(club: Club, now: int) -> int:
    """The next round's number within its evening."""
    if club.is_evening_over(now):
        return 1
    played = len(club.rounds_of(club.evening))
    return played + 1 if played < limits.ROUNDS_IN_AN_EVENING else 1


def room_for(
    club: Club, number: int, table: Table, secret: str
) -> tuple[TableOpened, list[Seated]]:
    """A table's opening, and its computers. Each member's key is their invite, as at a rematch."""
    settings, people, seats = club.settings, len(table.keys), len(table.result.scores)
    opened = rules.open_room(
        table.result.rooms[0].table, settings.game, seats, secret, table.hands, **settings.options
    )
    older_keys = [(key, seat) for seat, keys in enumerate(table.keys) for key in keys[:-1]]
    at_the_club = at_a_table(
        opened,
        club=club.id,
        table_number=number,
        title=settings.title,
        pace=settings.pace,
        forced=settings.forced,
        invites=tuple(keys[-1] for keys in table.keys),
        reclaiming_invites=tuple(older_keys),
        reserved=tuple(range(people)),
    )
    return at_the_club, [computer(seat, settings.level) for seat in range(people, seats)]


def end_evening(club: Club, key: str, evening: int) -> Sequence[ClubEvent]:
    access.check_organiser(club, key)
    is_under_way = evening == club.evening and not club.evening_ended
    return [events.EveningEnded()] if is_under_way else []


def start_season(club: Club, key: str, typed: str) -> Sequence[ClubEvent]:
    access.check_organiser(club, key)
    if not (title := clean_title(typed)):
        raise Refusal("bad_title", "A season needs a title.")
    if title == club.seasons[-1].title:
        return []
    if club.season >= limits.SEASONS:
        raise Refusal("too_many_seasons", f"A club may have {limits.SEASONS} seasons.")
    return [events.SeasonStarted(title)]


def hands_at(settings: Settings, seats: int) -> int:
    """A match is always whole turns of the deal, since the dealer pays to dress the board."""
    deals = settings.deals or max(1, ((settings.hands or 0) + seats // 2) // seats)
    return seats * min(deals, FIXED_HANDS[-1] // seats)


def _table(settings: Settings, people: Sequence[Member], table_id: str) -> Table:
    seats = max(len(people), SEATS[0])
    result = Result((RoomResult(table_id),), (STARTING_SCORE,) * seats)
    return Table(tuple(member.keys for member in people), hands_at(settings, seats), result)


def _here(club: Club, now: int) -> list[int]:
    return [number for number, member in club.members.items() if member.is_here(now)]


def _earlier_tables(club: Club) -> draw.Rounds:
    return [
        [[club.owners[keys[-1]] for keys in table.keys] for table in round_.tables]
        for round_ in club.recent_rounds
    ]
