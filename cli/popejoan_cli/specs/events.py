"""The schemas of events, as each kind of reader sees them.

A field is described only if one of the lists that the views are built from names it.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from types import NoneType
from typing import Any, Literal, get_args, get_type_hints

from msgspec import structs

from popejoan.event import Event
from popejoan.log import views
from popejoan.log.events import EVENT_TYPES, TableOpened
from popejoan.review.hands import NEEDED
from popejoan.rules import GAMES, Dealt
from popejoan_cli.specs import docstrings
from popejoan_cli.specs.schemas import Json, Schemas, described, list_of, ref

_N = {"type": "integer", "minimum": 1, "description": "Its place in the table's log."}
_AT = {"type": "integer", "description": "In milliseconds since 1970."}


def define_events(schemas: Schemas) -> None:
    """Define each event's schemas, and the unions that other types refer to by title."""
    seen, logged = {}, {}
    for tag, cls in EVENT_TYPES.items():
        on_a_socket, in_a_log = _on_a_socket(schemas, cls), _in_a_log(schemas, cls)
        seen[tag] = logged[tag] = schemas.define(_name(tag), on_a_socket)
        if in_a_log != on_a_socket:
            logged[tag] = schemas.define(f"{_name(tag)}InLog", in_a_log)
    of_a_hand = {tag: seen[tag] for tag, cls in EVENT_TYPES.items() if cls in views.OF_A_HAND}
    reviewed = {
        tag: schemas.define(f"{_name(tag)}ForReview", _for_review(schemas, tag)) for tag in NEEDED
    }
    ignore = "Ignore types that you do not know."
    schemas.one_of("TableEvent", f"An event as a seat or a watcher sees it. {ignore}", seen)
    schemas.one_of(
        "LoggedEvent", f"An event of a public log, which hides no card. {ignore}", logged
    )
    schemas.one_of("HandEvent", "An event of the hand in play, as the seat saw it.", of_a_hand)
    schemas.one_of("ReviewedEvent", "With no time, name or secret.", reviewed)
    schemas.define("HandSoFar", list_of(ref("HandEvent"), "From `dressed` on."))
    schemas.define("LoggedEvents", list_of(ref("LoggedEvent"), "In the order of their log."))


def game_options() -> dict[str, Json]:
    """The fields that stand beside `game`, each for the games that have it."""
    options: dict[str, Json] = {}
    for name, game in GAMES.items():
        for option, choices in game.options.items():
            schema = options.setdefault(option, {"type": "string", "enum": [], "description": ""})
            schema["enum"] += [choice for choice in choices if choice not in schema["enum"]]
            meanings = " ".join(f"`{choice}`: {meaning}." for choice, meaning in choices.items())
            schema["description"] = f"{schema['description']} In `{name}`. {meanings}".strip()
    return options


def for_watcher(schemas: Schemas, cls: type[Event]) -> Json:
    base = {"n": _N, "type": {"type": "string", "enum": [cls.type]}, "at": _AT}
    schema = {"type": "object", "properties": base, "required": list(base)}
    public = views.PUBLIC.get(cls, ())
    always = [name for name in public if name not in _left_out(cls)]
    schema = _with_fields(schema, _fields(schemas, cls, public), always)
    schema = _with_fields(schema, game_options()) if cls is TableOpened else schema
    return described({}, docstrings.of_class(cls)) | schema


def _name(tag: str) -> str:
    return tag.title().replace("_", "")


def _on_a_socket(schemas: Schemas, cls: type[Event]) -> Json:
    own = {
        name: described(field, f"To seats only. {field.get('description', '')}".strip())
        for name, field in _fields(schemas, cls, views.SEATS_ONLY.get(cls, ())).items()
    }
    if cls is Dealt:
        own |= schemas[schemas.of(views.OwnCards)]["properties"]
    return _with_fields(for_watcher(schemas, cls), own)


def _in_a_log(schemas: Schemas, cls: type[Event]) -> Json:
    revealed = views.AFTER_THE_HAND.get(cls, ())
    return _with_fields(for_watcher(schemas, cls), _fields(schemas, cls, revealed), revealed)


def _for_review(schemas: Schemas, tag: str) -> Json:
    whole, kept = _in_a_log(schemas, EVENT_TYPES[tag]), ("n", "type", *NEEDED[tag])
    return whole | {
        "properties": {name: whole["properties"][name] for name in kept},
        "required": [name for name in kept if name in whole["required"]],
    }


def _left_out(cls: type[Event]) -> dict[str, object]:
    """The fields that views leave out while they have their default, with that default."""
    defaults = {field.name: field.default for field in structs.fields(cls)}
    return {
        name: value for name, value in views.LEFT_OUT_IF.items() if defaults.get(name, ...) == value
    }


def _fields(schemas: Schemas, cls: type[Event], names: Iterable[str]) -> dict[str, Json]:
    fields, left_out = {}, _left_out(cls).items()
    for name in names:
        hint = _hint(cls, name)
        # A field that is left out when it is None is never sent as null.
        if (name, None) in left_out:
            hint = reduce(or_, (each for each in get_args(hint) if each is not NoneType))
        elif (name, False) in left_out:
            hint = Literal[True]
        fields[name] = described(schemas.of(hint), docstrings.of_fields(cls).get(name))
    return fields


def _hint(cls: type[Event], name: str) -> Any:
    if isinstance(member := getattr(cls, name), property):
        return get_type_hints(member.fget, include_extras=True)["return"]
    return get_type_hints(cls, include_extras=True)[name]


def _with_fields(schema: Json, fields: Json, required: Iterable[str] = ()) -> Json:
    return schema | {
        "properties": schema["properties"] | fields,
        "required": [*schema["required"], *required],
    }
