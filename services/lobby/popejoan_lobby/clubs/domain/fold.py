"""The fold from a club's log to its state."""

from typing import Any, assert_never

from msgspec.structs import replace

from popejoan_lobby.clubs.domain import events, limits, tally
from popejoan_lobby.clubs.domain.events import ClubEvent
from popejoan_lobby.clubs.domain.records import Round
from popejoan_lobby.clubs.domain.state import Club, Member


def begin(club_id: str, founded: events.Founded) -> Club:
    return Club(club_id, founded.settings, founded.organiser, founded.invite)


def evolve(club: Club, event: ClubEvent, at: int) -> Club:
    club = replace(club, head=club.head + 1)
    match event:
        case events.InviteReplaced():
            return replace(club, invite=event.invite)
        case events.Joined():
            member = Member(event.member, event.name, (event.key,), at, bot=event.bot)
            return _added(club, member, event.key)
        # The member left without playing, and the state has since forgotten them.
        case events.Erased() if event.member not in club.members:
            return club
        case events.Renamed() | events.Erased():
            erased = isinstance(event, events.Erased)
            return _changed(club, event.member, name=event.name, erased=erased)
        case events.TitleErased():
            return replace(club, settings=replace(club.settings, title=event.title))
        case events.Removed():
            club = _changed(club, event.member, removed=True, here_since=None, link=None)
            return _without_old_visitors(club, keep=event.member)
        case events.PresenceChanged():
            return _changed(club, event.member, here_since=at if event.here else None)
        case events.LinkMade():
            return _changed(club, event.member, link=event.invite)
        case events.LinkDropped():
            return _changed(club, event.member, link=None)
        case events.LinkUsed():
            keys = (*club.members[event.member].keys, event.key)
            club = replace(club, owners=club.owners | {event.key: event.member})
            return _changed(club, event.member, keys=keys, link=None, here_since=at)
        case events.KeyReplaced():
            club = replace(club, owners=club.owners | {event.key: event.member})
            return _changed(club, event.member, keys=(event.key,))
        case events.Reclaimed():
            return _reclaimed(club, event)
        case events.RoundStarted():
            return _round_started(club, event.round)
        case events.ResultChanged():
            return _result_changed(club, event)
        case events.RoundClosed():
            return _round_closed(club, event.round)
        case events.RoundReviewed():
            return _round_reviewed(club, event.round)
        case events.EveningEnded():
            away = {n: replace(member, here_since=None) for n, member in club.members.items()}
            return replace(club, members=away, evening_ended=True)
        case events.Founded():
            raise ValueError("a club is founded only once")
        case _:
            assert_never(event)


def _changed(club: Club, *numbers: int, **changes: Any) -> Club:
    changed = {number: replace(club.members[number], **changes) for number in numbers}
    return replace(club, members=club.members | changed)


def _added(club: Club, member: Member, *keys: str) -> Club:
    return replace(
        club,
        members=club.members | {member.number: member},
        owners=club.owners | dict.fromkeys(keys, member.number),
        last_member=member.number,
    )


def _without_old_visitors(club: Club, keep: int) -> Club:
    """Forget the first of those who were removed without playing, if there are too many."""
    gone = [n for n, member in club.members.items() if member.removed and not member.has_played]
    if len(gone) <= limits.REMOVED_REMEMBERED:
        return club
    first = next(number for number in gone if number != keep)
    return replace(
        club,
        members={number: member for number, member in club.members.items() if number != first},
        owners={key: number for key, number in club.owners.items() if number != first},
    )


def _reclaimed(club: Club, event: events.Reclaimed) -> Club:
    member = club.members[event.member]
    kept = member.keys.index(event.key) + 1
    club = _changed(club, member.number, keys=member.keys[:kept], link=None)
    if not (event.disown and member.has_played):
        return club
    other = Member(club.last_member + 1, "", (), removed=True, has_played=True)
    return _added(club, replace(other, disowned_by=member.number), *member.keys[kept:])


def _round_started(club: Club, round_: Round) -> Club:
    if round_.evening != club.evening:
        club = replace(club, evening=round_.evening, evening_ended=False, evening_tallies={})
    seated = (club.owners[keys[-1]] for table in round_.tables for keys in table.keys)
    club = _changed(club, *seated, here_since=round_.started_at, has_played=True)
    return replace(club, rounds=club.rounds | {round_.number: round_})


def _result_changed(club: Club, event: events.ResultChanged) -> Club:
    round_ = club.rounds[event.round]
    tables = list(round_.tables)
    was = tables[event.table]
    tables[event.table] = replace(was, result=event.result)
    club = replace(club, rounds=club.rounds | {event.round: replace(round_, tables=tuple(tables))})
    if event.result.status != "finished" or was.result.is_over:
        return club
    # Whoever missed a whole match has gone home, unless they have been heard from since it began.
    missed = (
        club.owner(keys[-1]) for n, keys in enumerate(was.keys) if n not in event.result.seated
    )
    gone = (member.number for member in missed if member.here_since == round_.started_at)
    return _changed(club, *gone, here_since=None)


def _round_closed(club: Club, round_: Round) -> Club:
    unreviewed = club.unreviewed | dict.fromkeys(_unreviewed(round_), round_.number)
    return replace(
        _with_totals(club, round_, tally.of_round(round_)),
        rounds={number: each for number, each in club.rounds.items() if number != round_.number},
        unreviewed=dict([*unreviewed.items()][-limits.UNREVIEWED :]),
    )


def _round_reviewed(club: Club, round_: Round) -> Club:
    waiting = {room for room, number in club.unreviewed.items() if number == round_.number}
    reviewed = waiting.difference(_unreviewed(round_))
    return replace(
        _with_totals(club, round_, tally.of_reviews(round_, reviewed)),
        unreviewed={
            room: number for room, number in club.unreviewed.items() if room not in reviewed
        },
    )


def _with_totals(club: Club, round_: Round, more: tally.ByKey) -> Club:
    """The event being folded is now the one that holds this round."""
    return replace(
        club,
        closed_at=club.closed_at | {round_.number: club.head},
        tallies=tally.added(club.tallies, more),
        evening_tallies=tally.added(
            club.evening_tallies, more if round_.evening == club.evening else []
        ),
    )


def _unreviewed(round_: Round) -> list[str]:
    rooms = (room for table in round_.tables for room in table.result.rooms)
    return [room.table for room in rooms if room.hands and room.gave_away is None]
