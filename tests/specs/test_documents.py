"""The two documents are well formed and whole, and describe nothing private."""

import asyncio
import dataclasses
import inspect
import json
import re
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import jsonschema_rs
import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator
from yarl import URL

from popejoan.protocol import messages
from popejoan_cli.server.wiring import wire
from popejoan_cli.settings import Settings
from popejoan_cli.specs import asyncapi, openapi
from popejoan_lobby.pages import PAGES
from popejoan_table.domain.views import of_seats
from popejoan_table.sockets import frames
from tests.support.processes import run
from tests.support.specs import ASYNCAPI, OPENAPI, message_validator, messages_of, operations

META_SCHEMAS = Path(__file__).parents[2] / "node_modules" / "@asyncapi" / "specs" / "schemas"


def values_of(key, node):
    if isinstance(node, dict):
        yield from [node[key]] if key in node else []
        node = list(node.values())
    for each in node if isinstance(node, list) else ():
        yield from values_of(key, each)


def test_openapi_fits_its_meta_schema():
    OpenAPIV31SpecValidator(OPENAPI).validate()


def test_asyncapi_fits_its_meta_schema():
    meta = json.loads((META_SCHEMAS / f"{ASYNCAPI['asyncapi']}-without-$id.json").read_bytes())
    validator = jsonschema_rs.Draft7Validator(meta)
    validator.validate(ASYNCAPI)
    assert not validator.is_valid(ASYNCAPI | {"operations": {"any": {"action": "shout"}}})


@pytest.mark.parametrize("document", [OPENAPI, ASYNCAPI], ids=["openapi", "asyncapi"])
def test_every_reference_leads_somewhere_and_no_pattern_is_pythons_own(document):
    for reference in values_of("$ref", document):
        place = document
        for step in reference.removeprefix("#/").split("/"):
            place = place[step]
        assert place
    assert not [each for each in values_of("pattern", document) if re.search(r"\\[AZ]", each)]


def test_no_private_field_is_described():
    schemas = OPENAPI["components"]["schemas"] | ASYNCAPI["components"]["schemas"]
    events = {
        name: set(schema["properties"])
        for name, schema in schemas.items()
        if {"n", "type"} <= set(schema.get("properties", ()))
    }
    assert not [field for field in set().union(*events.values()) if re.search("key|invite", field)]
    assert events["Opened"].isdisjoint({"secrets", "club"})
    assert events["Dealt"].isdisjoint({"hands", "spare"})
    assert events["SaidInLog"] == {"n", "type", "at"}


def test_the_tests_refuse_an_unknown_field_that_the_documents_allow():
    played = {"n": 9, "type": "played", "at": 1, "seat": 0, "card": "9D"}
    strict = message_validator("table", "EventsFrame")
    as_published = jsonschema_rs.Draft7Validator(
        ASYNCAPI["channels"]["table"]["messages"]["EventsFrame"]["payload"]
        | {"components": ASYNCAPI["components"]}
    )
    frame = {"type": "events", "events": [played], "turn": None}
    assert strict.is_valid(frame)
    turn = {"id": 1, "seat": 0, "new": 1}
    for more in ({"new": 1}, {"events": [played | {"new": 1}]}, {"turn": turn}):
        assert (strict.is_valid(frame | more), as_published.is_valid(frame | more)) == (False, True)
    assert not as_published.is_valid(frame | {"events": [played | {"card": "1D"}]})


def test_every_frame_and_message_in_the_code_is_described():
    built = re.findall(
        r'\btype(?:": |=)"(\w+)"', inspect.getsource(frames) + inspect.getsource(of_seats)
    )
    assert set(built) == set(messages_of("sendFrame"))
    declared = {cls.__struct_config__.tag for cls in messages.Join.__base__.__subclasses__()}
    assert declared == set(messages_of("receiveMessage"))


async def routes_of(services, data):
    unset = dict.fromkeys(field.name for field in dataclasses.fields(Settings))
    given = {"host": "127.0.0.1", "data": data, "rooms_per_minute": 0, "trusted_proxies": ()}
    async with AsyncExitStack() as closing:
        app = await wire(Settings(**unset | given | {"strategy": ()}), services, closing)
    pages = {re.sub(":[^}]*", "", path) for path in PAGES} | {"/static/{version}/{name}"}
    routes = {(route.method, route.resource.canonical) for route in app.router.routes()}
    return {(method, path) for method, path in routes if method != "HEAD" and path not in pages}


async def test_every_route_is_described_and_a_lobby_alone_serves_the_documents(tmp_path):
    routes = await routes_of(["lobby", "table"], tmp_path) | await routes_of(["lobby"], tmp_path)
    assert routes == {(method, path) for method, path, _ in operations()}
    documents = {("GET", "/api/openapi.json"), ("GET", "/api/asyncapi.json")}
    assert documents <= await routes_of(["lobby"], tmp_path)


async def test_a_document_is_built_once_and_only_when_it_is_asked_for(rig, monkeypatch):
    async def fetch(**headers):
        async with rig.http.get(f"{rig.url}/api/openapi.json", headers=headers) as response:
            return response, await response.read()

    builds = []
    monkeypatch.setattr(openapi, "document", lambda: builds.append(1) or OPENAPI)
    answers = await asyncio.gather(*(fetch() for _ in range(5)))
    assert [json.loads(body) for _, body in answers] == [OPENAPI] * 5
    again, _ = await fetch(**{"If-None-Match": answers[0][0].headers["ETag"]})
    assert (again.status, builds) == (304, [1])
    code = "import sys, popejoan_cli.server.wiring; print(*sys.modules)"
    imported = (await run("-c", code, command=sys.executable))[1].split()
    ours = {name for name in imported if name.startswith("popejoan_cli.specs.")}
    assert ours == {"popejoan_cli.specs.routes"}


def test_both_hold_under_a_path_prefix():
    site = "https://games.example.org:8443/cards"
    [server] = OPENAPI["servers"]
    assert str(URL(f"{site}/api/openapi.json").join(URL(server["url"]))) == f"{site}/"
    document = asyncapi.document(site)
    server, address = document["servers"]["site"], document["channels"]["table"]["address"]
    values = {name: each["default"] for name, each in server["variables"].items()}
    socket = "{protocol}://{host}{pathname}".format(**server).format(**values) + address
    assert socket == "wss://games.example.org:8443/cards/api/tables/{table}/ws"
