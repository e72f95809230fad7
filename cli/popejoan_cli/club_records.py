"""`popejoan verify` of a club: reading its record and its logs, and saying what was found."""

from codecs import BOM_UTF8
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import IO

import click
import msgspec

from popejoan.audit import Log, Unreadable, read_log, read_logs
from popejoan.audit.reading import MAX_LOG_LENGTH
from popejoan.links import find_link
from popejoan.log.events import TABLE_ID
from popejoan.protocol.club_record import RECORD_FORMAT, RecordedClub, RecordedEvening
from popejoan_cli import sources
from popejoan_cli.club_audit import AuditedLog, ClubAudit, Findings, rooms_in
from popejoan_cli.terminal import pluralise, progress_bar, safe_json, say, wipe_the_bar


def verify_club(name: str, keys: Collection[str], *, as_json: bool) -> str:
    """Prints the findings, and returns `sound`, `unsound` or `incomplete`. Raises `Unreadable`."""
    label, (club, found) = sources.label(name), _audit(name, keys)
    status = "unsound" if found.differences else "incomplete" if found.unchecked else "sound"
    wipe_the_bar()
    if as_json:
        about = {"source": label, "club": club.club, "status": status, "sound": status == "sound"}
        click.echo(safe_json(about | asdict(found)))
    else:
        for line in (*found.differences, *found.unchecked, *found.notes):
            say(line)
        say(f"{label}: {_in_words(club, found)}")
    return status


def _audit(name: str, keys: Collection[str]) -> tuple[RecordedClub, Findings]:
    logs, why_missing = list[AuditedLog](), dict[str, str]()
    with sources.opened(name, of_club=True) as source, ExitStack() as closing:
        stream = closing.enter_context(source.open("rb")) if isinstance(source, Path) else source
        club, evenings = _read_record(stream)
        if link := sources.is_url(name) and find_link(name):
            with progress_bar("Rooms", [room.table for room in rooms_in(evenings)]) as rooms:
                for room in rooms:
                    try:
                        with sources.opened(f"{link.site}/t/{room}") as download:
                            logs.append(AuditedLog.of(read_log(download), keys))
                    except Unreadable as error:
                        if error.cause != sources.NO_SUCH_TABLE:
                            why_missing[room] = f"could not be read ({error})"
        else:
            logs += (AuditedLog.of(log, keys) for log in _logs_after_record(stream))
    try:
        return club, ClubAudit(club, logs, why_missing).check(evenings)
    except (LookupError, ArithmeticError, ValueError):
        raise Unreadable("the record's seats, members and results do not fit together") from None


def _read_record(stream: IO[bytes]) -> tuple[RecordedClub, list[RecordedEvening]]:
    def line() -> bytes:
        while (text := stream.readline(MAX_LOG_LENGTH)).isspace():
            pass
        return text.removeprefix(BOM_UTF8)

    evenings: list[RecordedEvening] = []
    try:
        club = msgspec.json.decode(line(), type=RecordedClub)
        if club.format > RECORD_FORMAT:
            raise Unreadable("this record needs a later release of popejoan")
        while len(evenings) < club.evenings:
            evenings.append(msgspec.json.decode(line(), type=RecordedEvening))
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Unreadable(f"the club's record is damaged or cut short ({error})") from None
    if not all(TABLE_ID.fullmatch(room.table) for room in rooms_in(evenings)):
        raise Unreadable("the club's record has a room whose id is malformed")
    return club, evenings


def _logs_after_record(stream: IO[bytes]) -> Iterator[Log]:
    try:
        yield from read_logs(stream)
    except Unreadable as error:
        if error.cause != "it is empty":  # A club may have no room left.
            raise Unreadable(f"in the logs that follow the record, {error}") from None


def _in_words(club: RecordedClub, found: Findings) -> str:
    size = ", ".join(
        [
            pluralise(len(club.seasons), "season"),
            pluralise(club.evenings, "evening"),
            pluralise(found.rounds, "round"),
            pluralise(found.rooms, "log"),
        ]
    )
    signed = "".join(f" Signed by {key}." for key in found.signed_by)
    if found.differences:
        count = pluralise(len(found.differences), "difference")
        return f"UNSOUND. “{club.title}” has {count} from its logs ({size}).{signed}"
    agrees = f"The standings of “{club.title}” follow from its logs ({size})"
    if found.unchecked:
        rooms = pluralise(len(found.unchecked), "room")
        return f"incomplete. {agrees}, but {rooms} could not be checked.{signed}"
    first = (each for each in club.standings if each.place == 1)
    leaders = "".join(f" {each.name} is first of all time, on {each.rating}." for each in first)
    unproved = "Who had each seat, and that no table is left out, are the club's own word."
    return f"sound. {agrees}.{leaders}{signed} {unproved}"
