"""The AsyncAPI document: a table's socket, the workers' bus and the feed."""

from collections.abc import Iterable
from importlib.metadata import version
from typing import get_args

from yarl import URL

from popejoan.bus.messages import Moves, Turns, turns_queue
from popejoan.bus.review_messages import REVIEWS_QUEUE, ReviewReply, ReviewRequest
from popejoan.feed.items import EXCHANGE, Deleted, Place
from popejoan.log.events import EVENT_TYPES
from popejoan.protocol.frames import Frame
from popejoan.protocol.messages import Message
from popejoan.review import HandReview
from popejoan.store.schema import MILESTONES
from popejoan_cli.specs.events import define_events, for_watcher
from popejoan_cli.specs.schemas import Json, Schemas, name_of

_ABOUT = """\
Playing and watching at a table, playing the computers' seats, and following results. Tables are \
opened over HTTP, which `openapi.json` describes. Operations are named from the server's side.

**Ignore fields, events, frames and items that you do not know**: later releases add them, so do \
not refuse a message for being outside a union here.

Seats count from 0. Times are milliseconds since 1970."""
_SOCKET = """\
One JSON object in each text frame, told apart by `type`. The client speaks first, with `join`. \
When the socket closes, for any reason, join again with `after` and answer the turn that you are \
shown."""
_BUS = """\
Delivery is at most once, and a table asks again until it is answered. While the queue's node is \
down, `.spare-1` or `.spare-2` is added to its name."""
_FEED = """\
What happens in rooms, in order, as a watcher sees it. An item can come twice. `popejoan feed` \
prints the same items, one a line."""
_REPLIES = "The queue that `reply_to` names."
_ON_THE_BROKER = [{"$ref": "#/servers/broker"}]


def document(site: str | None = None) -> Json:
    """`site` is the host's public address, which may have a path."""
    schemas = Schemas(discriminators=False)
    define_events(schemas)
    # The bus's reply refers to this schema by its title, so it must be defined.
    schemas.of(HandReview)

    def messages(*types: object) -> Json:
        return dict(_message(schemas, schemas.of(each)) for each in types)

    from_client, from_server = messages(*get_args(Message)), messages(*get_args(Frame))
    channels = {
        "table": {
            "title": "A table's WebSocket",
            "description": _SOCKET,
            "address": "/api/tables/{table}/ws",
            "parameters": {"table": {"description": "The table's id."}},
            "servers": [{"$ref": "#/servers/site"}],
            "messages": from_client | from_server,
        },
        "turns": _queue(turns_queue("{level}"), _BUS, messages(Turns))
        | {"parameters": {"level": {"description": "A computer's level, such as `standard`."}}},
        "moves": _queue(None, _REPLIES, messages(Moves)),
        "reviews": _queue(REVIEWS_QUEUE, _BUS, messages(ReviewRequest)),
        "reviewed": _queue(None, _REPLIES, messages(ReviewReply)),
        "feed": _feed(schemas),
    }
    operations = {
        "receiveMessage": _operation("receive", "What a client sends", "table", from_client),
        "sendFrame": _operation("send", "What the server sends", "table", from_server),
        "askForMoves": _request("Ask a worker to play computers' turns", "turns", "moves"),
        "askForReview": _request("Ask a worker to review a finished hand", "reviews", "reviewed"),
        "publishItem": _operation("send", "Publish the feed", "feed"),
    }
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "popejoan", "version": version("popejoan"), "description": _ABOUT},
        "defaultContentType": "application/json",
        "servers": _servers(URL(site or "http://localhost:8000")),
        "channels": channels,
        "operations": operations,
        "components": {"schemas": schemas.used_by(channels)},
    }


def _servers(site: URL) -> Json:
    return {
        "site": {
            "protocol": "wss" if site.scheme == "https" else "ws",
            "host": "{host}",
            "pathname": "{prefix}",
            "variables": {
                "host": {"default": site.host_port_subcomponent},
                "prefix": {
                    "description": "What stands before `/api/` in this document's address.",
                    "default": site.raw_path.rstrip("/"),
                },
            },
        },
        "broker": {
            "description": "The host's RabbitMQ, if it has one. It is not open to players.",
            "protocol": "amqp",
            "protocolVersion": "0-9-1",
            "host": "{host}",
            "variables": {"host": {"default": "localhost:5672"}},
        },
    }


def _message(schemas: Schemas, payload: Json) -> tuple[str, Json]:
    name, schema = name_of(payload), schemas[payload]
    [tag] = schema["properties"].get("type", {}).get("enum", [name])
    return name, {"name": tag, "summary": schema["description"], "payload": payload}


def _queue(name: str | None, description: str, messages: Json) -> Json:
    return {
        "description": description,
        "address": name,
        "servers": _ON_THE_BROKER,
        "messages": messages,
        "bindings": {"amqp": {"is": "queue", "queue": {"durable": True}}},
    }


def _feed(schemas: Schemas) -> Json:
    place = schemas[schemas.of(Place)]
    items = []
    for cls in map(EVENT_TYPES.__getitem__, MILESTONES):
        event = for_watcher(schemas, cls)
        item = event | {
            "properties": place["properties"] | event["properties"],
            "required": list(dict.fromkeys(place["required"] + event["required"])),
        }
        items.append(schemas.define(f"{cls.__name__}Item", item))
    exchange = {"name": EXCHANGE, "type": "topic", "durable": True}
    return {
        "description": _FEED,
        "address": "{type}.{table}",
        "parameters": {
            "type": {"description": "The item's type."},
            "table": {"description": "Its room's id."},
        },
        "servers": _ON_THE_BROKER,
        "messages": dict(_message(schemas, item) for item in [*items, schemas.of(Deleted)]),
        "bindings": {"amqp": {"is": "routingKey", "exchange": exchange}},
    }


def _operation(action: str, title: str, channel: str, messages: Iterable[str] = ()) -> Json:
    """The operation covers all the channel's messages, unless some are named."""
    operation = {"action": action, "title": title, "channel": {"$ref": f"#/channels/{channel}"}}
    some = [{"$ref": f"#/channels/{channel}/messages/{name}"} for name in messages]
    return operation | {"messages": some} if some else operation


def _request(title: str, channel: str, replies: str) -> Json:
    reply = {
        "address": {"location": "$message.payload#/reply_to"},
        "channel": {"$ref": f"#/channels/{replies}"},
    }
    return _operation("send", title, channel) | {"reply": reply}
