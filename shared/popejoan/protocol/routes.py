"""Every HTTP route but the pages'. The services mount these, and openapi.json is made from them.

The routes are grouped in classes, whose names and docstrings become the document's tags.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from popejoan import spreadsheet
from popejoan.protocol import club_record, clubs, host, opening, records
from popejoan.protocol.tables import Summary

Body = TypeVar("Body")


class NotJson(NamedTuple):
    """A body that is not one JSON value."""

    media_type: str
    lines: object = None
    """The shape of each line, if the body is JSON Lines."""


@dataclass(frozen=True, eq=False)
class Route(Generic[Body]):
    method_and_path: str
    name: str
    summary: str
    body: Body
    """A Struct, which is decoded for the handler; `NotJson`, which the handler reads; or None."""
    answers: Mapping[int, object]
    """Each status has a type, or a tuple of alternatives. The usual answer comes first."""
    details: str = ""
    query: tuple[str, ...] = ()
    allow_head: bool = True
    needs_password: bool = False
    """Whether a host that has a password asks for it here."""


NUMBERS = ("member", "round", "evening", "season")
"""The parameters of a path that are whole numbers, of up to nine digits."""

_JSON_LINES = "application/x-ndjson"
_CSV = NotJson("text/csv")
_XLSX = NotJson(spreadsheet.MEDIA_TYPES["xlsx"])
_MEMBER = "/api/clubs/{club}/members/{member}"
_OWN_OR_ORGANISERS_KEY = "With their own key or the organiser's."
_ORGANISERS_KEY = "With the organiser's key."


def _results(period: str, path: str, file: NotJson) -> Route[None]:
    suffix = "csv" if file is _CSV else "xlsx"
    return Route(
        f"GET /api/clubs/{{club}}{path}/results.{suffix}",
        f"get{period}Results{suffix.title()}",
        f"Download the {period.lower()}'s standings and results by round, as {suffix.upper()}",
        None,
        {200: file},
        query=("zone",),
    )


class Tables:
    """Rooms and computer tables. A table's id lets one watch and audit, never play."""

    OPEN_ROOM = Route(
        "POST /api/rooms",
        "openRoom",
        "Open a room for people",
        opening.NewRoom,
        {201: opening.OpenedRoom},
        needs_password=True,
    )
    OPEN_COMPUTER_TABLE = Route(
        "POST /api/computer-tables",
        "openComputerTable",
        "Open a table for one person against computers",
        opening.NewComputerTable,
        {201: opening.OpenedComputerTable},
        needs_password=True,
    )
    SUMMARY = Route(
        "GET /api/tables/{table}", "getTable", "See how a table stands", None, {200: Summary}
    )
    SOCKET = Route(
        "GET /api/tables/{table}/ws",
        "openSocket",
        "Open a table's WebSocket",
        None,
        {101: None},
        "`asyncapi.json` describes its frames.",
    )


class Records:
    """A table's log, and what can be made of it."""

    LOG = Route(
        "GET /api/tables/{table}/log",
        "getLog",
        "Download a table's public log",
        None,
        {200: NotJson(_JSON_LINES, "LogLine")},
        "Every card of every finished hand. The last line carries the host's signature.",
    )
    REVIEW = Route(
        "GET /api/tables/{table}/review",
        "getReview",
        "Review the leads of a table's finished hands",
        None,
        {200: NotJson(_JSON_LINES, (records.FirstReviewLine, records.ReviewLine))},
        "A line comes as more hands are reviewed. If the last says `thinking`, ask again.",
        query=("hand",),
        allow_head=False,
    )
    AUDIT = Route(
        "POST /api/audits",
        "auditLog",
        "Check a log against the rules, its commitment and its signature",
        NotJson(_JSON_LINES),
        {200: records.Audit},
        "A log that breaks the rules is no refusal: its verdict says where.",
    )


class Clubs:
    """Members, rounds and standings."""

    FOUND = Route(
        "POST /api/clubs",
        "foundClub",
        "Found a club",
        clubs.NewClub,
        {201: clubs.FoundedClub},
        needs_password=True,
    )
    CLUB = Route(
        "GET /api/clubs/{club}",
        "getClub",
        "See a club's members, rounds and standings",
        None,
        {200: clubs.ClubJson, 304: None},
        "It has an `ETag`, to send back as `If-None-Match`.",
    )
    STANDINGS = Route(
        "GET /api/clubs/{club}/standings.csv",
        "getStandings",
        "Download the standings for all time",
        None,
        {200: _CSV},
    )
    EVENING_STANDINGS = Route(
        "GET /api/clubs/{club}/evening.csv",
        "getEveningStandings",
        "Download the standings for the latest evening",
        None,
        {200: _CSV},
    )
    RESULTS_CSV = _results("Club", "", _CSV)
    RESULTS_XLSX = _results("Club", "", _XLSX)
    SEASON_CSV = _results("Season", "/seasons/{season}", _CSV)
    SEASON_XLSX = _results("Season", "/seasons/{season}", _XLSX)
    EVENING_CSV = _results("Evening", "/evenings/{evening}", _CSV)
    EVENING_XLSX = _results("Evening", "/evenings/{evening}", _XLSX)
    RECORD = Route(
        "GET /api/clubs/{club}/record",
        "getRecord",
        "Download what the club says of every room, for `popejoan verify` to check",
        None,
        {200: NotJson(_JSON_LINES, (club_record.RecordedClub, club_record.RecordedEvening))},
        allow_head=False,
    )
    INVITATION = Route(
        "POST /api/clubs/{club}/invitation",
        "getInvitation",
        "Learn the present joining link's invite",
        clubs.Keyed,
        {200: clubs.ClubInvitation},
        "With the organiser's key or the television's.",
    )
    REPLACE_INVITE = Route(
        "POST /api/clubs/{club}/invite",
        "replaceInvite",
        "Replace the joining link",
        clubs.NewInvite,
        {200: opening.Invitation},
        _ORGANISERS_KEY,
    )
    START_ROUND = Route(
        "POST /api/clubs/{club}/rounds",
        "startRound",
        "Seat everyone who is here",
        clubs.NewRound,
        {201: clubs.RoundJson},
        _ORGANISERS_KEY,
    )
    ROUND = Route(
        "GET /api/clubs/{club}/rounds/{round}",
        "getRound",
        "See a round, however old",
        None,
        {200: clubs.RoundJson},
    )
    EVENING = Route(
        "GET /api/clubs/{club}/evenings/{evening}",
        "getEvening",
        "See an evening's rounds and standings, however old",
        None,
        {200: clubs.EveningJson},
        query=("zone",),
    )
    START_SEASON = Route(
        "POST /api/clubs/{club}/seasons",
        "startSeason",
        "Start a season, which closes the last and its last evening",
        clubs.NewSeason,
        {201: clubs.SeasonOutline},
        _ORGANISERS_KEY,
    )
    SEASONS = Route(
        "GET /api/clubs/{club}/seasons",
        "getSeasons",
        "List the seasons and their champions",
        None,
        {200: clubs.Seasons},
    )
    SEASON = Route(
        "GET /api/clubs/{club}/seasons/{season}",
        "getSeason",
        "See a season's evenings and standings",
        None,
        {200: clubs.SeasonJson},
        query=("zone",),
    )
    END_EVENING = Route(
        "POST /api/clubs/{club}/evenings/{evening}/end",
        "endEvening",
        "End the evening, and mark everyone away",
        clubs.Keyed,
        {200: clubs.Me},
        _ORGANISERS_KEY,
    )
    JOIN = Route(
        "POST /api/clubs/{club}/members",
        "joinClub",
        "Join a club",
        clubs.NewMember,
        {201: clubs.Me},
        "The same key again is the same member.",
    )
    ME = Route(
        "POST /api/clubs/{club}/me",
        "getMe",
        "See a key's own place in a club",
        clubs.Poll,
        {200: clubs.Me, 204: None},
        "Poll it every second or two, and sit down when `seat.table` is new.",
    )
    MEMBER = Route(
        f"GET {_MEMBER}",
        "getMember",
        "See a member's results, evening by evening",
        None,
        {200: clubs.MembersResults},
        query=("zone",),
    )
    SET_PRESENCE = Route(
        f"POST {_MEMBER}/presence",
        "setPresence",
        "Say whether a member is here",
        clubs.Presence,
        {200: clubs.Me},
        _OWN_OR_ORGANISERS_KEY,
    )
    RENAME = Route(
        f"POST {_MEMBER}/name",
        "renameMember",
        "Correct a member's name",
        clubs.NewName,
        {200: clubs.Me},
        _OWN_OR_ORGANISERS_KEY,
    )
    REMOVE = Route(
        f"POST {_MEMBER}/removal",
        "removeMember",
        "Remove a member",
        clubs.Removal,
        {200: clubs.Nothing},
        f"{_OWN_OR_ORGANISERS_KEY} Their results stay in the standings.",
    )
    REINSTATE = Route(
        f"POST {_MEMBER}/reinstatement",
        "reinstateMember",
        "Undo a removal",
        clubs.Keyed,
        {200: clubs.Me},
        f"{_ORGANISERS_KEY} The member has their key and their results again.",
    )
    MAKE_LINK = Route(
        f"POST {_MEMBER}/link",
        "makeLink",
        "Make a new link for a member who has lost their key",
        clubs.Keyed,
        {201: clubs.NewLink},
        _ORGANISERS_KEY,
    )


class Host:
    """This server itself."""

    LOBBY = Route(
        "GET /api/lobby", "getLobby", "List the games and levels", None, {200: host.Lobby}
    )
    TOKEN = Route(
        "POST /api/token",
        "getToken",
        "Exchange the host's password for a token",
        host.Password,
        {200: host.Token},
        "Unlike the password, a token is still accepted while others are guessing.",
    )
    QR_CODE = Route(
        "POST /api/qr",
        "drawQRCode",
        "Draw a link as a QR code",
        host.NewQRCode,
        {200: NotJson("image/svg+xml")},
    )
    OPENAPI = Route(
        "GET /api/openapi.json", "getOpenAPI", "Get this document", None, {200: dict[str, Any]}
    )
    ASYNCAPI = Route(
        "GET /api/asyncapi.json",
        "getAsyncAPI",
        "Get the description of the socket, the bus and the feed",
        None,
        {200: dict[str, Any]},
    )
    READINESS = Route(
        "GET /healthz", "getReadiness", "Ask whether it can serve players", None, {200: host.Health}
    )
    LIVENESS = Route(
        "GET /livez", "getLiveness", "Ask whether the process answers", None, {200: host.Health}
    )
    METRICS = Route(
        "GET /metrics",
        "getMetrics",
        "Read the metrics, for Prometheus",
        None,
        {200: NotJson("text/plain")},
        "It is on `--metrics-port`, or else on a separate service's own port.",
    )


GROUPS: dict[type, list[Route[Any]]] = {
    group: [each for each in vars(group).values() if isinstance(each, Route)]
    for group in (Tables, Records, Clubs, Host)
}
