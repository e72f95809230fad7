"""A club's past evenings, which are read from its log a round at a time, at the asker's cost."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from typing import TypeVar

from msgspec import json

from popejoan.durations import SECOND
from popejoan.http import costs
from popejoan.protocol import clubs
from popejoan.protocol.club_record import RECORD_FORMAT, RecordedClub, RecordedEvening
from popejoan.refusals import Refusal
from popejoan.runtime.share import Share
from popejoan_lobby.clubs.domain import standings, tally, views
from popejoan_lobby.clubs.domain.records import Round
from popejoan_lobby.clubs.domain.state import Club
from popejoan_lobby.clubs.live import LiveClub

T = TypeVar("T")


async def in_steps(items: Iterable[T]) -> AsyncIterator[T]:
    """Lets the event loop run before each item, since tables may share this process."""
    for item in items:
        await asyncio.sleep(0)
        yield item


def cost_of(club: Club) -> float:
    """The cost of any one of a club's standings."""
    return costs.CLUB + len(club.owners) * costs.CLUB_KEY


@dataclass
class History:
    live: LiveClub
    club: Club
    """Every answer is of this one state, whatever is played meanwhile."""
    share: Share
    zone: tzinfo = UTC

    async def evening(self, number: int) -> clubs.EveningJson:
        rounds = await self.rounds(number)
        ranked, shown = await self.ranked(rounds), [await self._view(each) for each in rounds]
        return {**self._outline(rounds, ranked), "rounds": shown, "standings": ranked}

    async def round(self, number: int) -> clubs.RoundJson:
        return await self._view(await self.live.log.round(self.club, number))

    async def seasons(self) -> clubs.Seasons:
        return {"seasons": [views.of_season(self.club, each) async for each in self._seasons()]}

    async def season(self, number: int) -> clubs.SeasonJson:
        evenings = [outline async for outline, _ in self._outlines(self.evenings_of(number))]
        ranked = standings.for_season(self.club, number)
        return {**views.of_season(self.club, number), "evenings": evenings, "standings": ranked}

    async def member(self, number: int) -> clubs.MembersResults:
        if not (member := self.club.members.get(number)):
            raise Refusal("unknown_member", f"The club has no member {number}.")
        evenings: list[clubs.MembersEvening] = [
            {**outline, "standing": standing}
            async for outline, ranked in self._outlines(self.all_evenings)
            for standing in ranked
            if standing.member == number
        ]
        return {"member": number, "name": self.club.name_of(member), "evenings": evenings}

    async def record(self) -> AsyncIterator[bytes]:
        """The lines of JSON that `popejoan verify` checks against the rooms' logs."""
        club, now = self.club, self.live.clock.now()
        title, all_time = club.settings.title, standings.for_all_time(club)
        seasons = [standings.for_season(club, each) async for each in self._seasons()]
        first = RecordedClub(RECORD_FORMAT, club.id, title, now, club.evening, all_time, seasons)
        yield json.encode(first) + b"\n"
        for evening in self.all_evenings:
            rounds = await self.rounds(evening)
            recorded = [views.for_the_record(club, each) async for each in in_steps(rounds)]
            line = RecordedEvening(
                evening, club.season_of(evening), recorded, await self.ranked(rounds)
            )
            yield json.encode(line) + b"\n"

    @property
    def all_evenings(self) -> range:
        return range(1, self.club.evening + 1)

    def evenings_of(self, season: int) -> list[int]:
        if not 1 <= season <= self.club.season:
            raise Refusal("unknown_season", f"The club has no season {season}.")
        return self.club.evenings_of(season)

    async def rounds(self, evening: int) -> list[Round]:
        if evening not in self.all_evenings:
            raise Refusal("unknown_evening", f"The club has no evening {evening}.")
        rounds = []
        for number in self.club.rounds_of(evening):
            async with self.share.turn(costs.TABLE_LOOKUP, may_refuse=False):
                rounds.append(await self.live.log.round(self.club, number))
                seats = sum(len(table.keys) for table in rounds[-1].tables)
                self.share.charge(seats * costs.CLUB_SEAT)
        return rounds

    async def ranked(self, rounds: Iterable[Round]) -> list[clubs.Standing]:
        totals: tally.Tallies = {}
        async for round_ in in_steps(rounds):
            totals = tally.with_rounds(totals, [round_])
        return standings.of_tallies(self.club, totals)

    def day(self, at: int) -> date:
        return datetime.fromtimestamp(at / SECOND, self.zone).date()

    async def _view(self, round_: Round) -> clubs.RoundJson:
        existing = await self.live.store.heads(views.rooms_in([round_]))
        return views.of_round(self.club, round_, existing)

    async def _seasons(self) -> AsyncIterator[int]:
        """Each season's number, in a turn that pays for its standings."""
        async for season in in_steps(range(1, self.club.season + 1)):
            async with self.share.turn(cost_of(self.club), may_refuse=False):
                yield season

    async def _outlines(
        self, evenings: Iterable[int]
    ) -> AsyncIterator[tuple[clubs.EveningOutline, list[clubs.Standing]]]:
        for evening in evenings:
            rounds = await self.rounds(evening)
            ranked = await self.ranked(rounds)
            yield self._outline(rounds, ranked), ranked

    def _outline(
        self, rounds: Sequence[Round], ranked: Sequence[clubs.Standing]
    ) -> clubs.EveningOutline:
        club, first = self.club, rounds[0]
        is_over = first.evening < club.evening or club.is_evening_over(self.live.clock.now())
        return {
            "evening": first.evening,
            "season": club.season_of(first.evening),
            "date": self.day(first.started_at).isoformat(),
            "started_at": first.started_at,
            "over": is_over,
            "players": len(ranked),
            "winners": standings.leaders(ranked) if is_over else [],
        }
