"""The table of refusals is the list of what the servers raise, and both documents publish it."""

import ast
from pathlib import Path

import pytest

from popejoan.refusals import REASONS, NewerTable
from tests.support.clubs import Club
from tests.support.players import new_key
from tests.support.specs import ASYNCAPI, OPENAPI

ROOT = Path(__file__).parents[2]
# A refusal from anywhere else is for a command or a client, and need not be in the table.
SERVING = ("services", *(f"shared/popejoan/{name}" for name in ("http", "log", "rules")))
ONLY_THE_LIBRARY_RAISES = {"bad_start", "cannot_deal"}
# They pass one of their arguments on to `Refusal`. This gives its position.
RAISERS = {"Refusal": 0, "parse": 2, "_clean": 2, "_digest": 1}


def reasons_raised(*folders):
    for file in (file for folder in folders for file in (ROOT / folder).rglob("*.py")):
        for call in ast.walk(ast.parse(file.read_bytes())):
            name = isinstance(call, ast.Call) and ast.unparse(call.func).removeprefix("rules.")
            reason = call.args[RAISERS[name] :][:1] if name in RAISERS else ()
            yield from (each.value for each in reason if isinstance(each, ast.Constant))
            if file.name == "permissions.py" and isinstance(call, ast.Return):
                yield from reasons_returned(call.value)


def reasons_returned(node):
    """A check of what a seat may do returns its reason, and does not raise it."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.IfExp | ast.BoolOp):
        for each in node.values if isinstance(node, ast.BoolOp) else (node.body, node.orelse):
            yield from reasons_returned(each)


def test_the_table_has_every_reason_that_a_server_raises_and_no_other():
    assert set(reasons_raised(*SERVING)) - set(REASONS) == ONLY_THE_LIBRARY_RAISES
    raised = {*reasons_raised("services", "shared"), NewerTable().reason}
    assert set(REASONS) - raised == {"too_many_connections"}
    nginx = (ROOT / "deploy" / "nginx" / "nginx.conf").read_text()
    assert '"code": "too_many_requests", "reason": "too_many_connections"' in nginx


@pytest.mark.parametrize("document", [OPENAPI, ASYNCAPI], ids=["openapi", "asyncapi"])
def test_a_document_lists_every_code_and_reason(document):
    schemas = document["components"]["schemas"]
    assert schemas["RefusalReason"]["enum"] == list(REASONS)
    assert set(schemas["RefusalCode"]["enum"]) == {code for code, _ in REASONS.values()}
    assert "| `not_allowed` | `not_host` | Only" in schemas["RefusalReason"]["description"]


async def test_the_reason_tells_apart_the_refusals_of_one_code_on_a_socket(rig):
    room = await rig.room()
    await rig.sit(room, 0)
    guest, watcher = await rig.sit(room, 1), await rig.join(room)
    for player, kind, fields, reason in [
        (guest, "free", {"seat": 0}, "not_host"),
        (guest, "auto", {"on": True}, "computer_tables_only"),
        (guest, "rematch", {}, "match_not_over"),
        (watcher, "leave", {}, "watching"),
    ]:
        await player.send(kind, **fields)
        error = await player.expect("error")
        assert (error["code"], error["reason"]) == ("not_allowed", reason)


async def test_the_reason_tells_apart_the_refusals_of_one_code_over_http(rig):
    club = await Club.found(rig, ["North"])
    for name, reason in [("north", "name_taken"), ("You", "name_reserved"), ("", "malformed_name")]:
        body = {"key": new_key(), "invite": club.invite, "name": name}
        async with rig.http.post(f"{club.url}/members", json=body) as response:
            refusal = await response.json()
        assert (response.status, refusal["code"], refusal["reason"]) == (400, "bad_name", reason)
