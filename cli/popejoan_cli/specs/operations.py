"""Every HTTP route but the pages', with the types that it reads and answers with."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from popejoan.http.health import Health
from popejoan.log.events import CLUB_ID, TABLE_ID
from popejoan.log.shapes import Summary
from popejoan_cli.specs.schemas import Json
from popejoan_lobby import answers, requests
from popejoan_lobby.audit_process import Audit
from popejoan_lobby.clubs import requests as clubs
from popejoan_lobby.clubs.domain.shapes import ClubJson, Me, RoundJson
from popejoan_table.api.review import FirstReviewLine, ReviewLine


class NotJson(NamedTuple):
    """A body that is not one JSON value."""

    media_type: str
    lines: object = None
    """For JSON Lines: the shape of each."""


class Operation(NamedTuple):
    route: str
    name: str
    summary: str
    answers: Mapping[int, object]
    """By status. A shape is a type, a tuple of alternatives, or the name of a schema."""
    body: type[Struct] | NotJson | None = None
    query: tuple[str, ...] = ()
    details: str = ""


_JSON_LINES = "application/x-ndjson"
_LOG = NotJson(_JSON_LINES, "LogLine")
_CSV = NotJson("text/csv")
_COUNT = {"type": "integer", "minimum": 0, "maximum": 999_999_999}
_MEMBER = "/api/clubs/{club}/members/{member}"
_OWN_OR_ORGANISERS_KEY = "With their own key or the organiser's."
_ORGANISERS_KEY = "With the organiser's key."

PARAMETERS: dict[str, Json] = {
    "table": {"schema": {"type": "string", "pattern": f"^{TABLE_ID.pattern}$"}},
    "club": {"schema": {"type": "string", "pattern": f"^{CLUB_ID.pattern}$"}},
    "member": {"schema": _COUNT, "description": "A member's number."},
    "round": {"schema": _COUNT},
    "evening": {"schema": _COUNT},
    "hand": {"schema": _COUNT | {"minimum": 1}, "description": "For this hand alone."},
}

TAGS = {
    "Tables": "Rooms and computer tables. A table's id lets one watch and audit, never play.",
    "Records": "A table's log, and what can be made of it.",
    "Clubs": "Members, rounds and standings.",
    "Host": "This server itself.",
}

_TABLES = (
    Operation(
        "POST /api/rooms",
        "openRoom",
        "Open a room for people",
        {201: answers.OpenedRoom},
        requests.NewRoom,
    ),
    Operation(
        "POST /api/computer-tables",
        "openComputerTable",
        "Open a table for one person against computers",
        {201: answers.OpenedComputerTable},
        requests.NewComputerTable,
    ),
    Operation("GET /api/tables/{table}", "getTable", "See how a table stands", {200: Summary}),
    Operation(
        "GET /api/tables/{table}/ws",
        "openSocket",
        "Open a table's WebSocket",
        {101: None},
        details="`asyncapi.json` describes its frames.",
    ),
)

_RECORDS = (
    Operation(
        "GET /api/tables/{table}/log",
        "getLog",
        "Download a table's public log",
        {200: _LOG},
        details="Every card of every finished hand. The last line carries the host's signature.",
    ),
    Operation(
        "GET /api/tables/{table}/review",
        "getReview",
        "Review the leads of a table's finished hands",
        {200: NotJson(_JSON_LINES, (FirstReviewLine, ReviewLine))},
        query=("hand",),
        details="A line comes as more hands are reviewed. If the last says `thinking`, ask again.",
    ),
    Operation(
        "POST /api/audits",
        "auditLog",
        "Check a log against the rules, its commitment and its signature",
        {200: Audit},
        NotJson(_JSON_LINES),
        details="A log that breaks the rules is no refusal: its verdict says where.",
    ),
)

_CLUBS = (
    Operation(
        "POST /api/clubs", "foundClub", "Found a club", {201: answers.FoundedClub}, clubs.NewClub
    ),
    Operation(
        "GET /api/clubs/{club}",
        "getClub",
        "See a club's members, rounds and standings",
        {200: ClubJson, 304: None},
        details="It has an `ETag`, to send back as `If-None-Match`.",
    ),
    Operation(
        "GET /api/clubs/{club}/standings.csv",
        "getStandings",
        "Download the standings for all time",
        {200: _CSV},
    ),
    Operation(
        "GET /api/clubs/{club}/evening.csv",
        "getEveningStandings",
        "Download the standings for the latest evening",
        {200: _CSV},
    ),
    Operation(
        "POST /api/clubs/{club}/invite",
        "replaceInvite",
        "Replace the joining link",
        {200: answers.Invitation},
        clubs.NewInvite,
        details=_ORGANISERS_KEY,
    ),
    Operation(
        "POST /api/clubs/{club}/rounds",
        "startRound",
        "Seat everyone who is here",
        {201: RoundJson},
        clubs.NewRound,
        details=_ORGANISERS_KEY,
    ),
    Operation(
        "GET /api/clubs/{club}/rounds/{round}",
        "getRound",
        "See a round, however old",
        {200: RoundJson},
    ),
    Operation(
        "POST /api/clubs/{club}/evenings/{evening}/end",
        "endEvening",
        "End the evening, and mark everyone away",
        {200: Me},
        clubs.Keyed,
        details=_ORGANISERS_KEY,
    ),
    Operation(
        "POST /api/clubs/{club}/members",
        "joinClub",
        "Join a club",
        {201: Me},
        clubs.NewMember,
        details="The same key again is the same member.",
    ),
    Operation(
        "POST /api/clubs/{club}/me",
        "getMe",
        "See a key's own place in a club",
        {200: Me, 204: None},
        clubs.Poll,
        details="Poll it every second or two, and sit down when `seat.table` is new.",
    ),
    Operation(
        f"POST {_MEMBER}/presence",
        "setPresence",
        "Say whether a member is here",
        {200: Me},
        clubs.Presence,
        details=_OWN_OR_ORGANISERS_KEY,
    ),
    Operation(
        f"POST {_MEMBER}/name",
        "renameMember",
        "Correct a member's name",
        {200: Me},
        clubs.NewName,
        details=_OWN_OR_ORGANISERS_KEY,
    ),
    Operation(
        f"POST {_MEMBER}/removal",
        "removeMember",
        "Remove a member",
        {200: answers.Nothing},
        clubs.Keyed,
        details=f"{_OWN_OR_ORGANISERS_KEY} Their results stay in the standings.",
    ),
    Operation(
        f"POST {_MEMBER}/link",
        "makeLink",
        "Make a new link for a member who has lost their key",
        {201: answers.NewLink},
        clubs.Keyed,
        details=_ORGANISERS_KEY,
    ),
    Operation(
        f"POST {_MEMBER}/reclaim",
        "reclaimMembership",
        "Take a membership back from a new link",
        {200: (Me, answers.Nothing)},
        clubs.Reclaim,
        details="With the key that the link replaced.",
    ),
)

_HOST = (
    Operation("GET /api/lobby", "getLobby", "List the games and levels", {200: answers.Lobby}),
    Operation(
        "POST /api/qr",
        "drawQRCode",
        "Draw a link as a QR code",
        {200: NotJson("image/svg+xml")},
        requests.NewQRCode,
    ),
    Operation("GET /api/openapi.json", "getOpenAPI", "Get this document", {200: Json}),
    Operation(
        "GET /api/asyncapi.json",
        "getAsyncAPI",
        "Get the description of the socket, the bus and the feed",
        {200: Json},
    ),
    Operation("GET /healthz", "getReadiness", "Ask whether it can serve players", {200: Health}),
    Operation("GET /livez", "getLiveness", "Ask whether the process answers", {200: Health}),
    Operation(
        "GET /metrics",
        "getMetrics",
        "Read the metrics, for Prometheus",
        {200: NotJson("text/plain")},
        details="A host's proxy may keep this to itself.",
    ),
)

OPERATIONS = {"Tables": _TABLES, "Records": _RECORDS, "Clubs": _CLUBS, "Host": _HOST}
