"""For schemathesis. Made-up ids and keys reach nothing, so well-formed ones become real ones."""

import json
import os
import re

import schemathesis

from popejoan.log.tokens import TOKEN_LENGTHS

schemathesis.serializer.alias("application/x-ndjson", "text/plain")


@schemathesis.deserializer("application/x-ndjson")
def json_lines(context, response):
    return [json.loads(line) for line in response.content.splitlines()]


@schemathesis.hook
def before_call(context, case, kwargs):
    real = json.loads(os.environ["REAL_VALUES"])
    for name, value in (case.path_parameters or {}).items():
        if name in real and re.fullmatch(f"[0-9a-f]{{{len(real[name])}}}", str(value)):
            case.path_parameters[name] = real[name]
    if isinstance(case.body, dict):
        joining = case.path.endswith("/members")
        given = {"invite": real["invite"]} if joining else {"key": real["key"]}
        for name, value in given.items():
            if isinstance(made_up := case.body.get(name), str) and len(made_up) in TOKEN_LENGTHS:
                case.body[name] = value
