"""A club's past evenings, which are read from its log a round at a time, at the asker's cost."""

from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo

from msgspec import json

from popejoan.durations import SECOND
from popejoan.http import costs
from popejoan.protocol import clubs
from popejoan.refusals import Refusal
from popejoan.runtime.share import Share
from popejoan_lobby.clubs.domain import record, standings, views
from popejoan_lobby.clubs.domain.records import Round
from popejoan_lobby.clubs.domain.state import Club
from popejoan_lobby.clubs.live import LiveClub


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
        ranked = standings.of_rounds(self.club, rounds)
        existing = await self.live.store.heads(views.rooms_in(rounds))
        return {
            **self._outline(rounds, ranked),
            "rounds": [views.of_round(self.club, round_, existing) for round_ in rounds],
            "standings": ranked,
        }

    async def seasons(self) -> clubs.Seasons:
        outlines = []
        for season in range(1, self.club.season + 1):
            async with self.share.turn(cost_of(self.club), may_refuse=False):
                outlines.append(views.of_season(self.club, season))
        return {"seasons": outlines}

    async def season(self, number: int) -> clubs.SeasonJson:
        evenings = [outline async for outline, _ in self._ranked(self.evenings_of(number))]
        ranked = standings.for_season(self.club, number)
        return {**views.of_season(self.club, number), "evenings": evenings, "standings": ranked}

    async def member(self, number: int) -> clubs.MembersResults:
        if not (member := self.club.members.get(number)):
            raise Refusal("unknown_member", f"The club has no member {number}.")
        evenings: list[clubs.MembersEvening] = [
            {**outline, "standing": standing}
            async for outline, ranked in self._ranked(self.all_evenings)
            for standing in ranked
            if standing.member == number
        ]
        return {"member": number, "name": self.club.name_of(member), "evenings": evenings}

    async def record(self) -> AsyncIterator[bytes]:
        """Its lines, as JSON."""
        self.share.charge(self.club.season * cost_of(self.club))
        yield json.encode(record.of_club(self.club, self.live.clock.now())) + b"\n"
        for evening in self.all_evenings:
            yield json.encode(record.of_evening(self.club, await self.rounds(evening))) + b"\n"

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

    def day(self, at: int) -> date:
        return datetime.fromtimestamp(at / SECOND, self.zone).date()

    async def _ranked(
        self, evenings: Iterable[int]
    ) -> AsyncIterator[tuple[clubs.EveningOutline, list[clubs.Standing]]]:
        for evening in evenings:
            rounds = await self.rounds(evening)
            ranked = standings.of_rounds(self.club, rounds)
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
