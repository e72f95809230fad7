"""Prints one JSON Schema of all that a page is sent. `make types` turns it into TypeScript."""

import json

from popejoan_cli.specs import asyncapi, openapi
from popejoan_cli.specs.schemas import Json, ref

_NOT_FOR_PAGES = ("Body", "Health", "LogLine")
_OF_A_CLUBS_RECORD = ("Recorded", "Result", "RoomResult")


def main() -> None:
    socket = asyncapi.document()
    messages = socket["channels"]["table"]["messages"]
    frames = [
        messages[each["$ref"].rpartition("/")[2]]["payload"]
        for each in socket["operations"]["sendFrame"]["messages"]
    ]
    answers = openapi.document()["components"]["schemas"]
    named = socket["components"]["schemas"] | answers | {"Frame": {"oneOf": frames}}
    # A page folds a socket's events and a log's with the same code.
    named["Dealt"]["properties"] |= named["DealtInLog"]["properties"]
    # The description is a long table, which the pages do not need.
    del named["RefusalReason"]["description"]
    for_pages = (name for name in answers if not name.endswith(_NOT_FOR_PAGES))
    wanted = [
        "Frame",
        *(name for name in for_pages if not name.startswith(_OF_A_CLUBS_RECORD)),
    ]
    schema = {
        "title": "Sent",
        "anyOf": list(map(ref, wanted)),
        "components": {"schemas": {name: each | {"title": name} for name, each in named.items()}},
    }
    print(json.dumps(json.loads(json.dumps(schema), object_hook=_bare_if_a_reference)))


def _bare_if_a_reference(node: Json) -> Json:
    """The generator would copy a type for each description that stands beside a reference to it."""
    return {"$ref": node["$ref"]} if "$ref" in node else node


if __name__ == "__main__":
    main()
