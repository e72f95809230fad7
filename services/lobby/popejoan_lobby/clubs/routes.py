"""A club's routes. Keys come in bodies, because a URL would end up in a proxy's log."""

import asyncio
import secrets
from collections.abc import Callable, Collection, Sequence
from typing import Concatenate, ParamSpec
from urllib.parse import urlencode
from weakref import WeakKeyDictionary

from aiohttp import web

from popejoan import rules
from popejoan.digest import digest
from popejoan.http import costs
from popejoan.http.quota import QUOTA
from popejoan.http.routes import mount
from popejoan.log.computers import check_level
from popejoan.log.events import CLUB_ID
from popejoan.log.text import clean_title
from popejoan.log.tokens import key_digest
from popejoan.protocol.clubs import (
    ClubInvitation,
    FoundedClub,
    Keyed,
    Me,
    NewClub,
    NewInvite,
    NewLink,
    NewMember,
    NewName,
    NewRound,
    NewSeason,
    Nothing,
    Poll,
    Presence,
    Removal,
    RoundJson,
    SeasonOutline,
)
from popejoan.protocol.opening import Invitation
from popejoan.protocol.routes import Clubs
from popejoan.refusals import Refusal
from popejoan.store.opening import new_invite, new_secret, new_table_id
from popejoan_lobby.clubs import invites
from popejoan_lobby.clubs.domain import (
    access,
    members,
    results,
    rounds,
    seat_changes,
    views,
)
from popejoan_lobby.clubs.domain.events import ClubEvent, Founded, RoundStarted
from popejoan_lobby.clubs.domain.records import Settings
from popejoan_lobby.clubs.domain.state import Club
from popejoan_lobby.clubs.history import History, cost_of
from popejoan_lobby.clubs.history_routes import HistoryRoutes
from popejoan_lobby.clubs.live import ClubRegistry, LiveClub
from popejoan_lobby.clubs.log import ClubLog, new_club_id
from popejoan_lobby.clubs.rooms import read_rooms, update_seats
from popejoan_lobby.clubs.scoreboard import Scoreboard

P = ParamSpec("P")


class _SystemChance:
    def shuffled(self, people: Sequence[int]) -> list[int]:
        return secrets.SystemRandom().sample(people, len(people))

    def table_id(self) -> str:
        return new_table_id()


class ClubRoutes:
    def __init__(
        self, clubs: ClubRegistry, levels: Collection[str], site: Callable[[web.Request], str]
    ) -> None:
        """`site` gives the address that links start with."""
        self._clubs, self._store, self._clock = clubs, clubs.store, clubs.clock
        self._levels = levels
        self._site = site
        self._scoreboards = WeakKeyDictionary[LiveClub, Scoreboard]()

    def mount(self, app: web.Application) -> None:
        mount(app, Clubs.FOUND, self._found)
        mount(app, Clubs.CLUB, self._show)
        mount(app, Clubs.ME, self._me)
        mount(app, Clubs.INVITATION, self._invitation)
        mount(app, Clubs.REPLACE_INVITE, self._replace_invite)
        mount(app, Clubs.START_ROUND, self._start_round)
        mount(app, Clubs.END_EVENING, self._end_evening)
        mount(app, Clubs.START_SEASON, self._start_season)
        mount(app, Clubs.JOIN, self._join)
        mount(app, Clubs.SET_PRESENCE, self._set_presence)
        mount(app, Clubs.RENAME, self._rename)
        mount(app, Clubs.REMOVE, self._remove)
        mount(app, Clubs.REINSTATE, self._reinstate)
        mount(app, Clubs.MAKE_LINK, self._make_link)
        HistoryRoutes(self._live).mount(app)

    async def _found(self, request: web.Request, new: NewClub) -> FoundedClub:
        settings, now = self._settings(new), self._clock.now()
        club_id, key, invite = new_club_id(), new_invite(), new_invite()
        page = f"{self._site(request)}/c/{club_id}"
        request[QUOTA].openings.spend(self._clock.elapsed())
        television = invites.television_key(key)
        founded = Founded(settings, digest(key), digest(invite), invites.sealed(invite, television))
        await ClubLog(self._store, club_id).found(founded, now)
        return {
            "club": club_id,
            "key": key,
            "invite": invite,
            "watch": page,
            "link": f"{page}#invite={invite}",
            "organiser_link": f"{page}#organiser={key}&invite={invite}",
            "television_link": f"{page}/tv#television={television}",
        }

    async def _show(self, request: web.Request) -> web.Response:
        live = await self._live(request)
        # This is charged as a request and not as a job, or a hall's screen would wait behind the
        # logs that all its phones download.
        scoreboard = self._scoreboards.setdefault(live, Scoreboard())
        response = (await scoreboard.of(live, request[QUOTA].requests)).response(request)
        response.headers["Cache-Control"] = "private, no-cache"
        return response

    async def _me(self, request: web.Request, poll: Poll) -> Me | web.Response:
        key = key_digest(poll.key)
        club = await (await self._live(request)).current()
        me = views.for_key(club, key, self._clock.now())
        return web.Response(status=204) if me["version"] == poll.seen else me

    async def _join(self, request: web.Request, new: NewMember) -> Me:
        key, invite = key_digest(new.key), digest(new.invite)
        club = await self._change(request, members.join, invite, key, new.name, bot=new.bot)
        await self._update_seats(request, club, club.owners[key])
        return self._own_view(club, key)

    async def _set_presence(self, request: web.Request, new: Presence) -> Me:
        key, number, now = key_digest(new.key), _member(request), self._clock.now()
        club = await self._change(request, members.set_presence, key, number, now, here=new.here)
        if not new.here:
            await self._update_seats(request, club, number, waiting=True)
        return self._own_view(club, key)

    async def _rename(self, request: web.Request, new: NewName) -> Me:
        key = key_digest(new.key)
        club = await self._change(request, members.rename, key, _member(request), new.name)
        return self._own_view(club, key)

    async def _remove(self, request: web.Request, new: Removal) -> Nothing:
        key, number = key_digest(new.key), _member(request)
        if new.invite is None:
            club = await self._change(request, members.remove, key, number)
        else:
            club = await self._change(request, invites.lock_out, new.key, number, new.invite)
        await self._update_seats(request, club, number)
        return Nothing()

    async def _reinstate(self, request: web.Request, new: Keyed) -> Me:
        key, number = key_digest(new.key), _member(request)
        club = await self._change(request, members.reinstate, key, number)
        await self._update_seats(request, club, number)
        return self._own_view(club, key)

    async def _make_link(self, request: web.Request, new: Keyed) -> NewLink:
        key, number = key_digest(new.key), _member(request)
        invite, site = new_invite(), self._site(request)
        club = await self._change(request, members.make_link, key, number, digest(invite))
        await self._update_seats(request, club, number)
        link = f"{site}/c/{club.id}#relink={invite}"
        return NewLink(invite=invite, link=link, opens_at=self._clock.now())

    async def _update_seats(
        self, request: web.Request, club: Club, member: int, *, waiting: bool = False
    ) -> None:
        rooms = seat_changes.rooms_with(club, [member], waiting=waiting)
        request[QUOTA].requests.charge(len(rooms) * costs.CLUB_ROOM)
        for room in rooms:
            await update_seats(self._clubs.of(club.id), room)

    async def _invitation(self, request: web.Request, new: Keyed) -> ClubInvitation:
        return invites.invitation(await (await self._live(request)).current(), new.key)

    async def _replace_invite(self, request: web.Request, new: NewInvite) -> Invitation:
        site = self._site(request)
        club = await self._change(
            request, invites.replace, new.key, new.invite, television=new.television
        )
        link = f"{site}/c/{club.id}#{urlencode({'invite': new.invite})}"
        return Invitation(invite=new.invite, link=link)

    async def _end_evening(self, request: web.Request, new: Keyed) -> Me:
        key, evening = key_digest(new.key), int(request.match_info["evening"])
        club = await self._change(request, rounds.end_evening, key, evening)
        return self._own_view(club, key)

    async def _start_season(self, request: web.Request, new: NewSeason) -> SeasonOutline:
        club = await self._change(request, rounds.start_season, key_digest(new.key), new.title)
        return views.of_season(club, club.season)

    async def _start_round(self, request: web.Request, new: NewRound) -> RoundJson:
        key = key_digest(new.key)
        live, quota = await self._live(request), request[QUOTA]
        club = await live.current()
        access.check_organiser(club, key)
        # The rooms are read now, because the organiser may have seen a match end that the feed has
        # not yet brought.
        rooms = results.rooms_to_check(club)
        # The cost is paid first, so that many requests at once cannot all get in ahead of it.
        await asyncio.sleep(quota.requests.reserve(cost_of(club) + len(rooms) * costs.CLUB_ROOM))
        await read_rooms(live, rooms)
        # The number is chosen only once, so that two requests at once ask for the same round.
        number = rounds.number_asked_for(await live.current(), new.round, self._clock.now())
        paid = False

        def decide(club: Club, now: int) -> Sequence[ClubEvent]:
            nonlocal paid
            if number <= club.rounds_started:
                return []
            decided = rounds.start(club, now, _SystemChance(), skip_playing=new.skip_playing)
            if not paid and isinstance(started := decided[-1], RoundStarted):
                quota.openings.spend(self._clock.elapsed())
                quota.club_tables.spend(self._clock.elapsed(), len(started.round.tables))
                paid = True
            return decided

        return await History(live, await live.change(decide), quota.jobs).round(number)

    def _settings(self, new: NewClub) -> Settings:
        # Opening a room that is never stored checks the options as any room's are checked.
        room = rules.open_room("", new.game, new.seats, new_secret(), new.hands, **new.options)
        check_level(new.level, self._levels)
        if new.deals and new.hands:
            raise Refusal("deals_and_hands")
        if not (title := clean_title(new.title)):
            raise Refusal("bad_title", "A club needs a title.")
        deals = None if new.hands else new.deals or 1
        return Settings(
            title,
            new.game,
            room.options,
            new.seats,
            deals,
            new.hands,
            new.pace,
            new.forced,
            new.level,
        )

    async def _live(self, request: web.Request) -> LiveClub:
        club_id, quota = request.match_info["club"], request[QUOTA]
        if not CLUB_ID.fullmatch(club_id):
            raise Refusal("unknown_club")
        live = self._clubs.of(club_id)
        if not live.is_loaded:
            async with quota.jobs.turn():
                if not live.is_loaded:
                    quota.jobs.charge(costs.CLUB)
                    quota.jobs.charge(cost_of(await live.current()))
        return live

    async def _change(
        self,
        request: web.Request,
        decide: Callable[Concatenate[Club, P], Sequence[ClubEvent]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Club:
        request[QUOTA].side_commands.spend(self._clock.elapsed())
        live = await self._live(request)
        return await live.change(lambda club, _: decide(club, *args, **kwargs))

    def _own_view(self, club: Club, key: str) -> Me:
        return views.for_key(club, key, self._clock.now())


def _member(request: web.Request) -> int:
    return int(request.match_info["member"])
