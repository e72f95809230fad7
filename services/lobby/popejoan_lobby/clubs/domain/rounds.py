"""Starting a round, closing old ones, and ending an evening."""

from collections.abc import Sequence
from typing import Protocol

from popejoan import rules
from popejoan.durations import MINUTE, is_within
from popejoan.log.computers import computer
from popejoan.log.events import TableOpened, at_a_table
from popejoan.refusals import Refusal
from popejoan.rules import Seated
from popejoan.rules.match import STARTING_SCORE
from popejoan.rules.opening import FIXED_HANDS, SEATS
from popejoan_lobby.clubs.domain import access, draw, events, limits
from popejoan_lobby.clubs.domain.events import ClubEvent
from popejoan_lobby.clubs.domain.records import Result, RoomResult, Round, Settings, Table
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
    busy = _playing(club) if skip_playing else set()
    here = [n for n, member in club.members.items() if member.is_here(now) and n not in busy]
    if not here:
        raise Refusal("nobody_here")
    drawn = draw.draw(chance.shuffled(here), club.settings.seats, _meetings(club))
    tables = (
        _table(club.settings, [club.members[number] for number in people], chance.table_id())
        for people in drawn
    )
    evening = club.evening + club.is_evening_over(now)
    started = events.RoundStarted(Round(club.rounds_started + 1, evening, now, tuple(tables)))
    return [*map(events.RoundClosed, closed), started]


def room_for(club: Club, table: Table, secret: str) -> tuple[TableOpened, list[Seated]]:
    """A table's opening, and its computers. Each member's key is their invite, as at a rematch."""
    settings, people, seats = club.settings, len(table.keys), len(table.result.scores)
    opened = rules.open_room(
        table.result.rooms[0].table, settings.game, seats, secret, table.hands, **settings.options
    )
    older_keys = [(key, seat) for seat, keys in enumerate(table.keys) for key in keys[:-1]]
    at_the_club = at_a_table(
        opened,
        club=club.id,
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


def hands_at(settings: Settings, seats: int) -> int:
    """A match is always whole turns of the deal, since the dealer pays to dress the board."""
    deals = settings.deals or max(1, ((settings.hands or 0) + seats // 2) // seats)
    return seats * min(deals, FIXED_HANDS[-1] // seats)


def _table(settings: Settings, people: Sequence[Member], table_id: str) -> Table:
    seats = max(len(people), SEATS[0])
    result = Result((RoomResult(table_id),), (STARTING_SCORE,) * seats)
    return Table(tuple(member.keys for member in people), hands_at(settings, seats), result)


def _playing(club: Club) -> set[int]:
    """The members who have a seat at one of this evening's tables that is still in play."""
    return {
        club.owners[keys[-1]]
        for round_, _, table in club.tables()
        if round_.evening == club.evening and table.result.status == "playing"
        for keys in table.keys
    }


def _meetings(club: Club) -> draw.Met:
    return draw.meetings(
        [[club.owners[keys[-1]] for keys in table.keys] for table in round_.tables]
        for round_ in club.recent_rounds
    )
