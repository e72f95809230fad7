"""Holding what a server says and is told to its own descriptions, with no unknown field allowed."""

import json
import re
from functools import cache

import aiohttp
import jsonschema_rs

from popejoan_cli.specs import asyncapi, openapi

OPENAPI, ASYNCAPI = json.loads(json.dumps([openapi.document(), asyncapi.document()]))


def closed(schema):
    """The same schema, but refusing any field that it does not describe."""
    if not isinstance(schema, dict):
        return schema
    schema = with_parts_closed(schema)
    # Only a value that is described as any object at all stays open.
    return schema if schema == {"type": "object"} else schema | {"unevaluatedProperties": False}


def with_parts_closed(schema):
    schema = dict(schema)
    for key in schema.keys() & {"items", "additionalProperties"}:
        schema[key] = closed(schema[key])
    for key in schema.keys() & {"allOf", "anyOf", "oneOf"}:
        schema[key] = list(map(with_parts_closed, schema[key]))
    if "properties" in schema:
        schema["properties"] = {name: closed(each) for name, each in schema["properties"].items()}
    return schema


def strict_validator(document, schema):
    named = document["components"]["schemas"]
    components = {"schemas": {name: with_parts_closed(each) for name, each in named.items()}}
    return jsonschema_rs.Draft202012Validator(closed(schema) | {"components": components})


@cache
def message_validator(channel, name):
    return strict_validator(ASYNCAPI, ASYNCAPI["channels"][channel]["messages"][name]["payload"])


@cache
def http_validator(schema):
    return strict_validator(OPENAPI, json.loads(schema))


def messages_of(operation):
    """By the `type` that each has on the wire: its channel and its name there."""
    operation = ASYNCAPI["operations"][operation]
    channel = operation["channel"]["$ref"].rpartition("/")[2]
    messages = ASYNCAPI["channels"][channel]["messages"]
    names = [each["$ref"].rpartition("/")[2] for each in operation.get("messages", ())] or messages
    return {messages[name]["name"]: (channel, name) for name in names}


def operations():
    for path, methods in OPENAPI["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path, operation


def pattern_of(address):
    return re.sub(r"\\\{\w+\\\}", "[^/]+", re.escape(address))


class Traffic:
    """Records everything, since a failure inside a server or a client might be swallowed."""

    def __init__(self):
        self.answers, self.sent, self.frames, self.bus, self.feed = [], [], [], [], []

    def session(self):
        traffic = self

        class Socket(aiohttp.ClientWebSocketResponse):
            async def receive(self, timeout=None):  # noqa: ASYNC109
                message = await super().receive(timeout)
                if message.type is aiohttp.WSMsgType.TEXT:
                    traffic.frames.append(message.json())
                return message

            async def send_json(self, data):
                traffic.sent.append(data)
                await super().send_json(data)

        async def record(request, send):
            response = await send(request)
            body = b"" if response.status == 101 else await response.read()
            sent = request.body and await request.body.as_bytes()
            self.answers.append((request, sent, response, body))
            return response

        return aiohttp.ClientSession(middlewares=[record], ws_response_class=Socket)

    def check(self):
        """Returns the names of what was seen, by the operation that describes it."""
        seen = {"http": {_check_answer(*answer) for answer in self.answers}}
        tagged = {"receiveMessage": self.sent, "sendFrame": self.frames, "publishItem": self.feed}
        for operation, messages in tagged.items():
            described = messages_of(operation)
            for message in messages:
                message_validator(*described[message["type"]]).validate(message)
            seen[operation] = {message["type"] for message in messages}
        seen["bus"] = self._check_bus()
        return seen

    def _check_bus(self):
        seen, replies = set(), {}
        requests = [each for each in ASYNCAPI["operations"].values() if "reply" in each]
        for queue, body in self.bus:
            message, channel = json.loads(body), replies.get(queue)
            for request in requests:
                asked, answered = (
                    each["channel"]["$ref"].rpartition("/")[2]
                    for each in (request, request["reply"])
                )
                if re.fullmatch(pattern_of(ASYNCAPI["channels"][asked]["address"]), queue):
                    channel, replies[message["reply_to"]] = asked, answered
            [name] = ASYNCAPI["channels"][channel]["messages"]
            message_validator(channel, name).validate(message)
            seen.add(channel)
        return seen


def _check_answer(request, sent, response, body):
    [operation] = [
        operation
        for method, path, operation in operations()
        if method == request.method and re.fullmatch(pattern_of(path), request.url.path)
    ]
    if response.status in range(400, 500):
        described = OPENAPI["components"]["responses"]["Refused"]
    else:
        described = operation["responses"][str(response.status)]
        if asked := operation.get("requestBody", {}).get("content", {}).get("application/json"):
            http_validator(json.dumps(asked["schema"])).validate(json.loads(sent))
    if body:
        schema = described["content"][response.content_type]["schema"]
        http_validator(json.dumps(schema)).validate(_decoded(body, response.content_type))
    else:
        assert "content" not in described
    return operation["operationId"] if response.ok else "refusal"


def _decoded(body, media_type):
    if media_type == "application/x-ndjson":
        return [json.loads(line) for line in body.splitlines()]
    return json.loads(body) if media_type == "application/json" else body.decode("latin-1")
