"""The OpenAPI document, made from the protocol's routes."""

import re
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

from msgspec import Struct

from popejoan.audit.signing import Signature
from popejoan.http.bodies import MAX_BODY_BYTES
from popejoan.log.events import CLUB_ID, TABLE_ID
from popejoan.protocol.routes import GROUPS, NUMBERS, NotJson, Route
from popejoan.refusals import RefusalJson
from popejoan_cli.specs.events import define_events, game_options
from popejoan_cli.specs.schemas import Json, Schemas, list_of, name_of, ref

_ABOUT = f"""\
Opening tables and clubs, and reading their records. Play is over a WebSocket, which \
`asyncapi.json` describes. There are no accounts: invites and keys go in bodies, never in URLs.

**Ignore fields and events that you do not know**: later releases add them, so do not refuse an \
answer for being outside a union here. A request is the other way about: a field that its body \
does not have is refused by name. A JSON body may be up to {MAX_BODY_BYTES:,} bytes.

Seats count from 0. Times are milliseconds since 1970."""
_COUNT = {"type": "integer", "minimum": 0, "maximum": 999_999_999}
_PARAMETERS: dict[str, Json] = {
    "table": {"schema": {"type": "string", "pattern": f"^{TABLE_ID.pattern}$"}},
    "club": {"schema": {"type": "string", "pattern": f"^{CLUB_ID.pattern}$"}},
    "hand": {"schema": _COUNT | {"minimum": 1}, "description": "For this hand alone."},
    "zone": {"schema": {"type": "string"}, "description": "For dates, such as Europe/London."},
    **{name: {"schema": _COUNT, "description": f"The {name}'s number."} for name in NUMBERS},
}
_REFUSALS = {
    "4XX": {"$ref": "#/components/responses/Refused"},
    "503": {"$ref": "#/components/responses/Unavailable"},
}
_SECURITY = {
    "password": {
        "type": "http",
        "scheme": "bearer",
        "description": "The host's password or its token. A host with no password needs neither.",
    }
}


def document() -> Json:
    schemas = Schemas(discriminators=True)
    define_events(schemas)
    # Only the fields are taken, since the docstring would seem to describe the whole line.
    signature = {"type": "object", "properties": schemas[schemas.of(Signature)]["properties"]}
    schemas.define("LogLine", {"allOf": [ref("LoggedEvent"), signature]})
    paths: dict[str, Json] = {}
    for group, routes in GROUPS.items():
        for route in routes:
            method, path = route.method_and_path.split()
            operation = {"tags": [group.__name__]} | _operation(schemas, route)
            paths.setdefault(path, {})[method.lower()] = operation
    refusal = _content(schemas, RefusalJson)
    responses = {
        "Refused": {"description": "Nothing has changed, and `code` and `reason` say why."}
        | refusal,
        "Unavailable": {"description": "The server cannot answer just now. Try again."} | refusal,
    }
    used = schemas.used_by({"paths": paths, "responses": responses})
    return {
        "openapi": "3.1.0",
        "info": {"title": "popejoan", "version": version("popejoan"), "description": _ABOUT},
        # The URL is relative to this document's own, so that it holds under any path prefix.
        "servers": [{"url": ".."}],
        "tags": [{"name": group.__name__, "description": group.__doc__} for group in GROUPS],
        "paths": paths,
        "components": {"schemas": used, "responses": responses, "securitySchemes": _SECURITY},
    }


def _operation(schemas: Schemas, route: Route[Any]) -> Json:
    fields: Json = {"operationId": route.name, "summary": route.summary}
    if route.details:
        fields["description"] = route.details
    if route.needs_password:
        fields["security"] = [{}, {"password": []}]
    in_path = re.findall(r"\{(\w+)\}", route.method_and_path)
    parameters = [
        *({"name": name, "in": "path", "required": True} | _PARAMETERS[name] for name in in_path),
        *({"name": name, "in": "query"} | _PARAMETERS[name] for name in route.query),
    ]
    if parameters:
        fields["parameters"] = parameters
    if isinstance(route.body, NotJson):
        fields["requestBody"] = {"required": True} | _content(schemas, route.body)
    elif route.body:
        content = {"application/json": {"schema": _body(schemas, route.body)}}
        fields["requestBody"] = {"required": True, "content": content}
    answers = {
        str(status): {"description": HTTPStatus(status).phrase} | _content(schemas, answer)
        for status, answer in route.answers.items()
    }
    return fields | {"responses": answers | _REFUSALS}


def _body(schemas: Schemas, shape: type[Struct]) -> Json:
    """A body as `read_json` takes it: the games' options are fields, and no others are allowed."""
    declared = schemas.of(shape)
    properties = dict(schemas[declared]["properties"])
    if properties.pop("options", None):
        properties |= {
            name: option | {"type": ["string", "null"], "enum": [*option["enum"], None]}
            for name, option in game_options().items()
        }
    closed = schemas[declared] | {"properties": properties, "additionalProperties": False}
    return schemas.define(f"{name_of(declared)}Body", closed)


def _content(schemas: Schemas, body: object) -> Json:
    if body is None:
        return {}
    if not isinstance(body, NotJson):
        return {"content": {"application/json": {"schema": _schema(schemas, body)}}}
    if body.lines is None:
        return {"content": {body.media_type: {"schema": {"type": "string"}}}}
    lines = list_of(_schema(schemas, body.lines), "JSON Lines: one item a line, with no brackets.")
    return {"content": {body.media_type: {"schema": lines}}}


def _schema(schemas: Schemas, shape: object) -> Json:
    if isinstance(shape, tuple):  # msgspec takes no union of TypedDicts.
        return {"anyOf": [_schema(schemas, each) for each in shape]}
    return ref(shape) if isinstance(shape, str) else schemas.of(shape)
