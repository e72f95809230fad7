"""JSON Schemas of the code's types. msgspec makes them, and this names and describes them.

A class is published under its name, less any `Json` at the end. Any other type is named by a
`Meta(title=...)`. On a type that says nothing of its content, such as `Raw`, the title refers to a
schema that is defined elsewhere.
"""

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias, get_type_hints

import msgspec
from msgspec.structs import astuple

from popejoan.refusals import REASONS
from popejoan_cli.specs import docstrings

Json: TypeAlias = dict[str, Any]

_REF_PREFIX = "#/components/schemas/"
_TYPES = {str: "string", bool: "boolean", int: "integer"}


def ref(name: str) -> Json:
    return {"$ref": _REF_PREFIX + name.removesuffix("Json")}


def name_of(reference: Json) -> str:
    return str(reference["$ref"]).removeprefix(_REF_PREFIX)


def described(schema: Json, description: str | None) -> Json:
    return schema | {"description": description} if description else schema


def list_of(items: Json, description: str) -> Json:
    return {"description": description, "type": "array", "items": items}


class Schemas:
    def __init__(self, *, discriminators: bool) -> None:
        """OpenAPI's `discriminator` says which field tells a union apart. AsyncAPI's differs."""
        self._discriminators = discriminators
        self._named: dict[str, Json] = _refusals()

    def __getitem__(self, reference: Json) -> Json:
        return self._named[name_of(reference)]

    def of(self, type_: Any) -> Json:
        """A type's schema. Each class in it is defined, and referred to by name."""
        (schema,), parts = msgspec.json.schema_components([type_], ref_template="{name}")
        for cls in _classes_in(msgspec.inspect.type_info(type_)):
            self.define(cls.__name__, self._of_class(cls, parts[cls.__name__]))
        return self._converted(schema)

    def define(self, name: str, schema: Json) -> Json:
        """Add a schema under a name, and return a reference to it."""
        if self._named.setdefault(name_of(ref(name)), schema) != schema:
            raise TypeError(f"Two different types are both called {name}.")
        return ref(name)

    def one_of(self, name: str, description: str, by_type: Mapping[str, Json]) -> Json:
        """Define a union of objects that their `type` tells apart."""
        union: Json = {"description": description, "oneOf": list(by_type.values())}
        if self._discriminators:
            mapping = {tag: each["$ref"] for tag, each in by_type.items()}
            union["discriminator"] = {"propertyName": "type", "mapping": mapping}
        return self.define(name, union)

    def used_by(self, document: Json) -> dict[str, Json]:
        """The schemas that it refers to, however indirectly. A missing one is a `KeyError`."""
        used: dict[str, Json] = {}
        waiting = list(_names_in(document))
        while waiting:
            if (name := waiting.pop()) not in used:
                used[name] = self._named[name]
                waiting += _names_in(used[name])
        return dict(sorted(used.items()))

    def _of_class(self, cls: type, generated: Json) -> Json:
        # msgspec sorts some fields. They are put back in the source's order, with any tag first.
        order, about = list(get_type_hints(cls)), docstrings.of_fields(cls)
        names = sorted(generated["properties"], key=lambda name: _position(name, order))
        properties = {
            name: described(self._converted(generated["properties"][name]), about.get(name))
            for name in names
        }
        required = [name for name in names if name in generated.get("required", ())]
        schema = {"type": "object", "properties": properties, "required": required}
        return described({}, docstrings.of_class(cls)) | schema

    def _converted(self, generated: Json) -> Json:
        """Convert msgspec's schema to the documents' form, and define each titled part apart."""
        schema = dict(generated)
        for key in schema.keys() & {"items", "additionalProperties", "propertyNames"}:
            schema[key] = schema[key] and self._converted(schema[key])  # A tuple's is false.
        if "$ref" in schema:
            schema |= ref(schema["$ref"])
        if "anyOf" in schema:
            schema["anyOf"] = [self._converted(each) for each in schema["anyOf"]]
        if "pattern" in schema:  # JSON Schema has JavaScript's anchors.
            schema["pattern"] = schema["pattern"].replace(r"\A", "^").replace(r"\Z", "$")
        if "enum" in schema:
            schema = {"type": _TYPES[type(schema["enum"][0])]} | schema
        if tags := schema.pop("discriminator", None):
            schema["oneOf"] = schema.pop("anyOf")
            if self._discriminators:
                mapping = {tag: ref(name)["$ref"] for tag, name in tags["mapping"].items()}
                schema["discriminator"] = tags | {"mapping": mapping}
        if name := schema.pop("title", None):
            return self.define(name, schema) if _has_content(schema) else ref(name)
        return schema


def _refusals() -> dict[str, Json]:
    later = "Later releases add more."
    codes = list(dict.fromkeys(code for code, _ in REASONS.values()))
    rows = (f"| `{code}` | `{reason}` | {text} |" for reason, (code, text) in REASONS.items())
    table = "\n".join(["| `code` | `reason` | Meaning |", "|---|---|---|", *rows])
    kind = f"The kind of refusal, for programs. {later}"
    cause = f"The cause, for programs. {later} Go by `code` for one that is new to you.\n\n{table}"
    return {
        "RefusalCode": {"description": kind, "type": "string", "enum": codes},
        "RefusalReason": {"description": cause, "type": "string", "enum": list(REASONS)},
    }


def _has_content(schema: Json) -> bool:
    """It is false for a bare "object", and for a dict's keys, to which msgspec gives no type."""
    return "oneOf" in schema or ("type" in schema and len(schema) > 1)


def _position(name: str, order: list[str]) -> int:
    return order.index(name) if name in order and name != "type" else -1


def _classes_in(info: object) -> Iterator[type]:
    if isinstance(info, msgspec.inspect.StructType | msgspec.inspect.TypedDictType):
        yield info.cls
    if isinstance(info, msgspec.Struct | tuple):
        for part in info if isinstance(info, tuple) else astuple(info):
            yield from _classes_in(part)


def _names_in(node: object) -> Iterator[str]:
    if isinstance(node, dict):
        if node.get("$ref", "").startswith(_REF_PREFIX):
            yield name_of(node)
        node = list(node.values())
    if isinstance(node, list):
        for each in node:
            yield from _names_in(each)
