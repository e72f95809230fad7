"""The routes that read a club's past: its evenings, its seasons, its files and its record."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar
from urllib.parse import quote

from aiohttp import web
from msgspec.structs import astuple

from popejoan.http import costs
from popejoan.http.bodies import PRIVATE_HEADERS, streaming_lines
from popejoan.http.quota import QUOTA
from popejoan.http.routes import mount
from popejoan.protocol.clubs import Standing
from popejoan.protocol.routes import Clubs
from popejoan.refusals import Refusal
from popejoan.runtime.child import NoAnswer, in_child
from popejoan.runtime.errors import Unavailable
from popejoan.spreadsheet import CSV_START, MEDIA_TYPES, csv_lines
from popejoan.zones import zone_named
from popejoan_lobby.clubs import spreadsheets
from popejoan_lobby.clubs.domain import standings
from popejoan_lobby.clubs.history import History, cost_of, in_steps
from popejoan_lobby.clubs.live import LiveClub

T = TypeVar("T")

_FILE_SECONDS = 90
_NOT_IN_A_NAME = re.compile(r'[\\/:*?"<>|%;]')


class HistoryRoutes:
    def __init__(self, live: Callable[[web.Request], Awaitable[LiveClub]]) -> None:
        self._live = live
        self._one_workbook_at_a_time = asyncio.Lock()

    def mount(self, app: web.Application) -> None:
        mount(app, Clubs.ROUND, partial(self._read, History.round))
        mount(app, Clubs.EVENING, partial(self._read, History.evening))
        mount(app, Clubs.SEASONS, partial(self._read, History.seasons))
        mount(app, Clubs.SEASON, partial(self._read, History.season))
        mount(app, Clubs.MEMBER, partial(self._read, History.member))
        mount(app, Clubs.RECORD, self._record)
        mount(app, Clubs.STANDINGS, partial(self._standings, "standings"))
        mount(app, Clubs.EVENING_STANDINGS, partial(self._standings, "evening"))
        for route in (Clubs.RESULTS_CSV, Clubs.RESULTS_XLSX):
            mount(app, route, partial(self._results, spreadsheets.of_all_time))
        for route in (Clubs.SEASON_CSV, Clubs.SEASON_XLSX):
            mount(app, route, partial(self._results, spreadsheets.of_season))
        for route in (Clubs.EVENING_CSV, Clubs.EVENING_XLSX):
            mount(app, route, partial(self._results, spreadsheets.of_evening))

    async def _history(self, request: web.Request) -> History:
        if not (zone := zone_named(request.query.get("zone", ""))):
            raise Refusal("unknown_zone")
        live, share = await self._live(request), request[QUOTA].jobs
        club = await live.current()
        async with share.turn(cost_of(club)):
            return History(live, club, share, zone)

    async def _read(self, read: Callable[..., Awaitable[T]], request: web.Request) -> T:
        """`read` is given the history, and the number in the path if there is one."""
        numbers = [int(value) for name, value in request.match_info.items() if name != "club"]
        return await read(await self._history(request), *numbers)

    async def _record(self, request: web.Request) -> web.StreamResponse:
        history = await self._history(request)
        async with streaming_lines(request) as response:
            async for line in history.record():
                await response.write(line)
        return response

    async def _standings(self, period: str, request: web.Request) -> web.Response:
        """These have the API's own field names as headings, for programs."""
        history = await self._history(request)
        club, today = history.club, history.day(history.live.clock.now())
        ranked = standings.for_the_evening if period == "evening" else standings.for_all_time
        rows = [Standing.__struct_fields__, *map(astuple, ranked(club))]
        return _file(f"{club.settings.title} {period} {today}", "csv", CSV_START + csv_lines(rows))

    async def _results(
        self, read: Callable[..., Awaitable[spreadsheets.Results]], request: web.Request
    ) -> web.Response:
        try:
            # As with an audit, an address has one file in memory at most.
            async with asyncio.timeout(_FILE_SECONDS), request[QUOTA].auditing:
                results = await self._read(read, request)
                name, rows = results.name, results.standings
                request[QUOTA].jobs.charge(len(rows) * len(rows[0]) * costs.SPREADSHEET_CELL)
                if request.path.endswith(".csv"):
                    lines = [csv_lines([row]) async for row in in_steps(rows)]
                    return _file(name, "csv", CSV_START + b"".join(lines))
                async with self._one_workbook_at_a_time:
                    return _file(name, "xlsx", await in_child(results.workbook, _FILE_SECONDS))
        except (TimeoutError, NoAnswer):
            raise Unavailable("spreadsheet writer", "it is busy, or has crashed") from None


def _file(name: str, suffix: str, body: bytes) -> web.Response:
    """`name` holds people's own text, so it loses whatever a header or a file system would mind."""
    name = f"{' '.join(_NOT_IN_A_NAME.sub(' ', name).split()).lstrip('.')}.{suffix}"
    plain = name.encode("ascii", "replace").decode().replace("?", "_")
    disposition = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}"
    headers = {"Content-Type": MEDIA_TYPES[suffix], "Content-Disposition": disposition}
    return web.Response(body=body, headers=PRIVATE_HEADERS | headers)
