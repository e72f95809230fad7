"""The fold from a club's log to its state."""

from typing import Any, assert_never

from msgspec.structs import replace

from popejoan_lobby.clubs.domain import events, limits, tally
from popejoan_lobby.clubs.domain.events import ClubEvent
from popejoan_lobby.clubs.domain.records import Round
from popejoan_lobby.clubs.domain.state import Action, Club, Evening, Member, Season


def begin(club_id: str, founded: events.Founded) -> Club:
    return Club(club_id, founded.settings, founded.organiser, founded.invite, founded.sealed_invite)


def evolve(club: Club, event: ClubEvent, at: int) -> Club:
    if action := _action_of(club, event, at):
        club = replace(club, actions=(*club.actions, action)[-limits.ACTIONS_SHOWN :])
    club = replace(club, head=club.head + 1)
    match event:
        case events.InviteReplaced():
            club = replace(club, television_salt=event.invite) if event.television else club
            return replace(club, invite=event.invite, sealed_invite=event.sealed_invite)
        case events.Joined():
            member = Member(event.member, event.name, (event.key,), at, bot=event.bot)
            return _added(club, member, event.key)
        case events.Renamed():
            return _changed(club, event.member, name=event.name, erased=False)
        case events.Erased():
            return _erased(club, event)
        case events.TitleErased():
            seasons = tuple(replace(season, title="") for season in club.seasons)
            settings = replace(club.settings, title=event.title)
            return replace(club, settings=settings, seasons=seasons)
        case events.Removed():
            club = _changed(club, event.member, removed=True, link=None)
            return _without_old_visitors(club, keep=event.member)
        case events.Reinstated():
            return _changed(club, event.member, removed=False)
        case events.PresenceChanged():
            club = club if event.at_table else _changed(club, event.member, said_at=at)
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
        case events.SeasonStarted():
            return replace(club, seasons=(*club.seasons, Season(event.title)), evening_ended=True)
        case events.Founded():
            raise ValueError("a club is founded only once")
        case _:
            assert_never(event)


def _action_of(club: Club, event: ClubEvent, at: int) -> Action | None:
    match event:
        case events.LinkMade():
            return Action(at, "new_link", event.member)
        case events.Removed(by_organiser=True):
            return Action(at, "removal", event.member)
        case events.Reinstated():
            return Action(at, "reinstatement", event.member)
        case events.Renamed(by_organiser=True):
            return Action(at, "rename", event.member, club.members[event.member].name)
        case events.InviteReplaced(television=True):
            return Action(at, "television")
        case events.InviteReplaced() if event.invite != club.invite:
            return Action(at, "joining_link")
        case events.SeasonStarted():
            return Action(at, "season", club.season + 1)
    return None


def _erased(club: Club, event: events.Erased) -> Club:
    """Erasure rewrites the stored names too, but this fold may already have read the old ones."""
    actions = (replace(a, was=None) if a.number == event.member else a for a in club.actions)
    club = replace(club, actions=tuple(actions))
    if event.member not in club.members:  # They left without playing, and have been forgotten.
        return club
    return _changed(club, event.member, name=event.name, erased=True)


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
        evenings = (*club.evenings, Evening(round_.number, club.season))
        club = replace(club, evenings=evenings, evening_ended=False, evening_tallies={})
    seated = (club.owners[keys[-1]] for table in round_.tables for keys in table.keys)
    club = _changed(club, *seated, here_since=round_.started_at, has_played=True)
    return replace(club, rounds=club.rounds | {round_.number: round_})


def _result_changed(club: Club, event: events.ResultChanged) -> Club:
    round_ = club.rounds[event.round]
    tables = list(round_.tables)
    tables[event.table] = replace(tables[event.table], result=event.result)
    return replace(club, rounds=club.rounds | {event.round: replace(round_, tables=tuple(tables))})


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
    seasons, index = list(club.seasons), club.season_of(round_.evening) - 1
    seasons[index] = replace(seasons[index], tallies=tally.added(seasons[index].tallies, more))
    return replace(
        club,
        seasons=tuple(seasons),
        closed_at=club.closed_at | {round_.number: club.head},
        tallies=tally.added(club.tallies, more),
        evening_tallies=tally.added(
            club.evening_tallies, more if round_.evening == club.evening else []
        ),
    )


def _unreviewed(round_: Round) -> list[str]:
    rooms = (room for table in round_.tables for room in table.result.rooms)
    return [room.table for room in rooms if room.hands and room.gave_away is None]
