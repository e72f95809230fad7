"""Working out a club's standings again from its rooms' signed logs, to compare with its record."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from popejoan import audit, rules
from popejoan.durations import MINUTE
from popejoan.log import events
from popejoan.log.credit import Credit
from popejoan.log.events import Entry
from popejoan.log.names import is_same_name
from popejoan.protocol.club_record import (
    COMPUTERS_WIN_NOTHING,
    EVERY_HAND_COUNTS,
    RecordedClub,
    RecordedEvening,
    RecordedTable,
    Result,
    RoomResult,
)
from popejoan.protocol.clubs import Standing
from popejoan.rules.match import STARTING_SCORE
from popejoan_cli.terminal import pluralise
from popejoan_lobby.clubs.domain import results, standings, tally
from popejoan_lobby.clubs.domain.tally import Tally

_TAKEN_IN_WITHIN = MINUTE
"""A club may be this far behind its rooms. It has no excuse for leaving out anything older."""
_RESULTS_EVENTS: dict[str, type[events.TableEvent]] = {
    cls.type: cls
    for cls in (rules.Seated, events.Reseated, events.Vacated, rules.HandEnded, rules.MatchEnded)
}
_FIGURES = ("name", "place", "rating", "matches", "wins", "hands", "counters")


class AuditedLog(NamedTuple):
    """As much of a room's log as its result needs."""

    table: str
    verdict: audit.Verdict
    credit: Credit | None
    """It is None if the log is unsound."""
    entries: list[Entry]
    opening: tuple[object, ...]
    """Its numbers of seats and of hands, and the room that it carries on."""

    @classmethod
    def of(cls, log: audit.Log, keys: Collection[str]) -> "AuditedLog":
        verdict, lines, entries = audit.verify(log, keys=keys), [each.fields for each in log], []
        for fields in lines if verdict.sound else ():
            if kind := _RESULTS_EVENTS.get(fields["type"]):
                with suppress(msgspec.ValidationError):  # An audit checks only the game's events.
                    event = msgspec.convert(fields, kind)
                    entries.append(Entry("", fields["n"], fields["at"], event))
        opening = tuple(lines[0].get(name) for name in ("seats", "hands", "continues"))
        credit = Credit.of_public(lines) if verdict.sound else None
        return cls(str(lines[0].get("table")), verdict, credit, entries, opening)


@dataclass
class Findings:
    differences: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    """The rooms whose logs could not be had. The club's own word is taken for their tables."""
    notes: list[str] = field(default_factory=list)
    rounds: int = 0
    rooms: int = 0
    signed_by: list[str] = field(default_factory=list)


class ClubAudit:
    def __init__(
        self, club: RecordedClub, logs: Iterable[AuditedLog], why_missing: dict[str, str]
    ) -> None:
        self._club, self._why_missing = club, why_missing
        self._logs = {log.table: log for log in logs}
        self._members = {standing.member: standing for standing in club.standings}
        self._found = Findings()
        self._made_at = club.at
        self._other_names: dict[tuple[int, str], str] = {}

    def check(self, evenings: Sequence[RecordedEvening]) -> Findings:
        found, rounds = self._found, [each for evening in evenings for each in evening.rounds]
        found.rounds = len(rounds)
        found.differences += _contradictions(self._club, evenings)
        if older := sum(each.rule == EVERY_HAND_COUNTS for each in rounds):
            rule = "The rule of 0.2.0, under which a computer's gains count for its member,"
            found.notes.append(f"{rule} applies to {pluralise(older, 'round')}.")
        # The record's time is the club's own word. It cannot be before an event that it counts.
        for room in rooms_in(evenings):
            entries = self._logs[room.table].entries if room.table in self._logs else []
            self._made_at = max([self._made_at, *(e.at for e in entries if e.n <= room.read)])
        by_season = defaultdict[int, list[tuple[int, Tally]]](list)
        for evening in evenings:
            tallies = list(self._tallies_of(evening))
            self._compare(f"Evening {evening.evening}", evening.standings, tallies)
            by_season[evening.season] += tallies
        for season, claimed in enumerate(self._club.seasons, 1):
            self._compare(f"Season {season}", claimed, by_season[season])
        all_time = (each for tallies in by_season.values() for each in tallies)
        self._compare("All time", self._club.standings, all_time)

        signers = {log.verdict.signed_by for log in self._logs.values()}
        found.signed_by = sorted(filter(None, signers))
        if len(found.signed_by) > 1:
            found.differences.append("The logs are not all signed by one key.")
        for (member, name), where in self._other_names.items():
            found.notes.append(f"{self._name(member)} first sat as “{name}” in {where}.")
        return found

    def _tallies_of(self, evening: RecordedEvening) -> Iterator[tuple[int, Tally]]:
        for number, round_ in enumerate(evening.rounds, 1):
            for place, table in enumerate(round_.tables, 1):
                where = f"evening {evening.evening}, round {number}, table {place}"
                result = self._result_of(table, round_.rule, where) or table.result
                for seat, member in enumerate(table.members):
                    claimed, shown = _tally(table.result, seat), _tally(result, seat)
                    if claimed != shown:
                        self._found.differences.append(
                            f"{where.capitalize()} (room {result.rooms[-1].table}):"
                            f" the club gives {self._name(member)} {_in_words(claimed)},"
                            f" and the log gives {_in_words(shown)}."
                        )
                    if shown:
                        yield member, shown

    def _result_of(self, table: RecordedTable, rule: int, where: str) -> Result | None:
        """None if a log that it needs is missing or cannot be believed."""
        rooms, members = table.result.rooms, len(table.members)
        result = Result((RoomResult(rooms[0].table),), (STARTING_SCORE,) * len(table.result.scores))
        logs = [self._believed(table, index, where) for index in range(len(rooms))]
        for index, (room, log) in enumerate(zip(rooms, logs, strict=True)):
            if not (log and log.credit):
                return None
            if index:
                carried_on = events.CarriedOn(room.table)
                result = results.evolve(result, index - 1, carried_on, log.credit, members, rule)
            for entry in log.entries:
                event = entry.event
                if entry.n <= room.read or entry.at < self._made_at - _TAKEN_IN_WITHIN:
                    result = results.evolve(result, index, event, log.credit, members, rule)
                elif isinstance(event, rules.HandEnded):
                    self._found.notes.append(f"Hand {event.hand} of {where} is too new to count.")
                if isinstance(event, rules.Seated) and not event.computer:
                    self._note_name(table.members[event.seat], event, where)
        return result

    def _believed(self, table: RecordedTable, index: int, where: str) -> AuditedLog | None:
        room, found = table.result.rooms[index], self._found
        it = f"{where.capitalize()}: room {room.table}"
        if not (log := self._logs.get(room.table)):
            why = self._why_missing.get(room.table, "is no longer kept")
            if table.result.hands or room.table in self._why_missing:
                found.unchecked.append(f"{it} {why}, so its result is the club's own word.")
            else:  # A room in which no hand was finished is cleared away as a matter of course.
                found.notes.append(f"{it} {why}, and the club says that it finished no hand.")
            return None
        found.rooms += 1
        earlier = table.result.rooms[index - 1].table if index else None
        if log.verdict.fault:
            found.differences.append(f"{it} is UNSOUND at {log.verdict.fault}.")
        elif not log.verdict.signed_by:
            found.differences.append(f"{it} has a log that is not signed.")
        elif log.opening != (len(table.result.scores), table.hands, earlier):
            found.differences.append(f"{it} was not opened for this match.")
        else:
            return log
        return None

    def _note_name(self, member: int, seated: rules.Seated, where: str) -> None:
        """A log has names and no members' numbers, so this is all that ties a seat to a member."""
        is_erased = seated.name == events.erased_name(seated.seat)
        if not is_erased and not is_same_name(seated.name, self._name(member)):
            self._other_names.setdefault((member, seated.name), where)

    def _compare(
        self, period: str, claimed: Sequence[Standing], tallies: Iterable[tuple[int, Tally]]
    ) -> None:
        totals = defaultdict[int, Tally](Tally)
        for member, each in tallies:
            totals[member] += each
        ranked = standings.ranked(
            standings.with_figures(self._members[member], totals[member]) for member in totals
        )
        shown = {each.member: each for each in ranked}
        said = {each.member: each for each in claimed if _has_a_result(each)}
        for member in sorted(said.keys() | shown.keys()):
            one, other = said.get(member), shown.get(member)
            if wrong := [f for f in _FIGURES if getattr(one, f, None) != getattr(other, f, None)]:
                self._found.differences.append(
                    f"{period}, {self._name(member)}: the club has {_figures(one, wrong)},"
                    f" and the logs give {_figures(other, wrong)}."
                )

    def _name(self, member: int) -> str:
        return self._members[member].name if member in self._members else f"member {member}"


def rooms_in(evenings: Iterable[RecordedEvening]) -> list[RoomResult]:
    tables = (table for evening in evenings for each in evening.rounds for table in each.tables)
    return [room for table in tables for room in table.result.rooms]


def _contradictions(club: RecordedClub, evenings: Sequence[RecordedEvening]) -> Iterator[str]:
    """What is wrong with a record, whatever its logs may say."""
    rounds = [each for evening in evenings for each in evening.rounds]
    if [each.round for each in rounds] != list(range(1, len(rounds) + 1)):
        yield "The rounds are not numbered from 1 with none left out."
    for room, times in Counter(each.table for each in rooms_in(evenings)).items():
        if times > 1:
            yield f"Room {room} is counted {times} times."
    for each in rounds:
        if _repeats([member for table in each.tables for member in table.members]):
            yield f"Round {each.round} gives a member two seats."
    lists = (club.standings, *club.seasons, *(evening.standings for evening in evenings))
    if any(_repeats([standing.member for standing in each]) for each in lists):
        yield "A member has two lines in the same standings."
    seasons = [1, *(evening.season for evening in evenings), len(club.seasons)]
    if seasons != sorted(seasons):
        yield "An evening is in no season, or in one that was closed."
    rules_used = [EVERY_HAND_COUNTS, *(each.rule for each in rounds), COMPUTERS_WIN_NOTHING]
    if rules_used != sorted(rules_used):
        yield "A round has an unknown rule, or goes back to an earlier one."


def _repeats(numbers: list[int]) -> bool:
    return len(set(numbers)) < len(numbers)


def _has_a_result(standing: Standing) -> bool:
    return any(getattr(standing, figure) for figure in _FIGURES if figure != "name")


def _tally(result: Result, seat: int) -> Tally | None:
    """What was given away is left out. It is a review's estimate, and decides no place."""
    if not (result.hands and seat in result.counted):
        return None
    return replace(tally.of_seat(result, seat), hands_reviewed=0, gave_away=0)


def _in_words(each: Tally | None) -> str:
    if not each:
        return "no result"
    beaten = "a win" if each.wins else f"ahead of {each.ahead_of:.0%} of the table"
    return f"{each.counters:+} in {pluralise(each.hands, 'hand')} ({beaten})"


def _figures(standing: Standing | None, names: Iterable[str]) -> str:
    return ", ".join(f"{n} {getattr(standing, n)}" for n in names) if standing else "no result"
