import re

import pytest

from popejoan.durations import HOUR, SECOND
from tests.support.players import new_key
from tests.support.rig import running_rig


async def refusal(rig, path, method="POST", **request):
    async with rig.http.request(method, f"{rig.url}{path}", **request) as response:
        body = await response.json()
        assert set(body) == {"code", "reason", "message"}
        return response.status, body["code"], body["message"]


async def test_a_room_has_one_link_for_each_person_and_computers_in_the_last_seats(rig):
    room = await rig.post("/api/rooms", seats=5, computers=["standard", "standard"])
    assert [invite["seat"] for invite in room["invites"]] == [0, 1, 2]
    assert room["watch"] == f"{rig.url}/t/{room['table']}"
    for invite in room["invites"]:
        assert invite["link"] == f"{room['watch']}#invite={invite['invite']}"
    summary = await rig.summary(room)
    assert re.fullmatch("[0-9a-f]{64}", summary["commitment"])
    assert summary["commitment"] == room["commitment"]
    assert (summary["game"], summary["status"]) == ("pope-joan", "waiting")
    assert [p and p["computer"] for p in summary["players"]] == [None] * 3 + ["standard"] * 2


async def test_a_computer_table_has_one_link_and_the_seed_asked_for_or_its_own(rig):
    table = await rig.computer_table(seed=10**15)
    assert (table["seed"], [invite["seat"] for invite in table["invites"]]) == (10**15, [0])
    assert (await rig.computer_table(seed=0))["seed"] == 0
    assert len({(await rig.computer_table())["seed"] for _ in range(4)}) > 1


async def test_fetching_a_link_seats_nobody(rig):
    room = await rig.room()
    async with rig.http.get(room["invites"][1]["link"]) as preview:
        assert preview.content_type == "text/html"
    assert (await rig.summary(room))["players"] == [None] * 3
    assert (await rig.sit(room, 1)).seat == 1


async def test_invites_and_keys_are_stored_only_as_hashes(rig):
    room, key = await rig.room(), new_key()
    await rig.sit(room, 0, key=key)
    stored = b"".join(row["state"] for row in rig.database.query("SELECT * FROM stored_events"))
    assert b"North" in stored
    for secret in [key, room["group"]["invite"], *(each["invite"] for each in room["invites"])]:
        assert secret.encode() not in stored


async def test_on_a_home_network_links_do_not_say_localhost(sqlite, clock):
    async with running_rig(sqlite, clock, network_address="192.0.2.7") as rig:
        assert (await rig.room())["watch"].startswith(rig.url.replace("127.0.0.1", "192.0.2.7"))


async def test_links_start_with_the_public_url(sqlite, clock):
    async with running_rig(sqlite, clock, public_url="https://example.org/pope") as rig:
        room = await rig.room()
        assert room["watch"] == f"https://example.org/pope/t/{room['table']}"


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("rooms", {}, "seats"),
        ("rooms", [], "object"),
        ("rooms", {"seats": "4"}, "seats"),
        ("rooms", {"seats": True}, "seats"),
        ("rooms", {"seats": 4.5}, "seats"),
        ("rooms", {"seats": 2}, "3 to 8"),
        ("rooms", {"seats": 9}, "3 to 8"),
        ("rooms", {"seats": 4, "game": "snap"}, "pope-joan, pope-joan-hoyle, newmarket"),
        ("rooms", {"seats": 4, "dressing": "shared"}, "belongs to: pope-joan-hoyle"),
        ("rooms", {"seats": 4, "game": "pope-joan-hoyle", "dressing": "all"}, "dealer, shared"),
        ("rooms", {"seats": 4, "game": "pope-joan-hoyle", "dressing": []}, "dealer, shared"),
        ("computer-tables", {"seats": 4, "game": "newmarket", "dressing": "dealer"}, "has none"),
        ("rooms", {"seats": 4, "pace": 5.1}, "pace"),
        ("rooms", {"seats": 4, "pace": -1}, "pace"),
        ("rooms", {"seats": 4, "computers": 2}, "computers"),
        ("rooms", {"seats": 4, "computers": ["genius"]}, "standard"),
        ("rooms", {"seats": 3, "computers": ["standard"] * 3}, "a person"),
        ("computer-tables", {"seats": 10**12}, "3 to 8"),
        ("computer-tables", {"seats": 4, "seed": -1}, "whole number"),
        ("computer-tables", {"seats": 4, "seed": 10**15 + 1}, "whole number"),
        ("computer-tables", {"seats": 4, "seed": 10**30}, "seed"),
        ("computer-tables", {"seats": 4, "seed": 1.5}, "seed"),
        ("computer-tables", {"seats": 4, "level": "genius"}, "standard"),
        ("rooms", {"seats": 4, "computer": ["easy"]}, "'computer'. Did you mean `computers`?"),
        ("rooms", {"Seats": 4}, "Did you mean `seats`?"),
        ("rooms", {"seats": 4, "xyzzy": 7}, "The fields are: seats, game"),
        ("rooms", {"seats": 4, "title": "x" * 61}, "60 characters"),
        ("rooms", {"seats": 4, "forced": "auto"}, "forced"),
        ("computer-tables", {"seats": 4, "title": "Mine"}, "no field 'title'"),
        ("qr", {"txt": "x"}, "Did you mean `text`?"),
        ("qr", {"text": "🂡" * 300 + "x" * 201}, "text"),
    ],
)
async def test_a_bad_request_is_told_its_cause_and_opens_nothing(rig, path, body, cause):
    status, _, message = await refusal(rig, f"/api/{path}", json=body)
    assert status == 400
    assert cause in message
    assert rig.database.query("SELECT * FROM tables") == []


@pytest.mark.parametrize(
    "body", [b"", b"{", b"seats=4", b"\xff\xfe{}", b'{"seats": 4, "x":' + b"[" * 4000]
)
async def test_a_body_that_is_not_json_is_refused(rig, body):
    assert (await refusal(rig, "/api/rooms", data=body))[:2] == (400, "bad_request")


async def test_a_body_as_an_editor_saves_it_opens_a_room(rig):
    body = '\ufeff{\r\n  "seats": 4\r\n}\r\n'.encode()
    async with rig.http.post(f"{rig.url}/api/rooms", data=body) as response:
        assert len((await response.json())["invites"]) == 4


async def test_a_body_over_the_limit_is_refused(rig):
    status, code, message = await refusal(rig, "/api/rooms", json={"seats": 4, "x": "x" * 4096})
    assert (status, code, message) == (413, "too_large", "A body may be up to 4,096 bytes.")


@pytest.mark.parametrize("table", ["0" * 24, "nonsense", "%00", "%FF"])
@pytest.mark.parametrize("part", ["", "/log", "/ws"])
async def test_an_unknown_table_is_a_404(rig_on_each_store, table, part):
    found = await refusal(rig_on_each_store, f"/api/tables/{table}{part}", "GET")
    assert found[:2] == (404, "unknown_table")


async def test_wrong_routes_and_methods_are_refused_in_json(rig):
    assert (await refusal(rig, "/api/nothing", "GET"))[:2] == (404, "not_found")
    assert (await refusal(rig, "/api/rooms", "GET"))[:2] == (405, "method_not_allowed")
    socket = f"/api/tables/{(await rig.room())['table']}/ws"
    assert (await refusal(rig, socket, "GET"))[:2] == (400, "bad_request")


async def test_an_address_may_open_only_so_many_tables_a_minute(sqlite, clock):
    async with running_rig(sqlite, clock, rooms_per_minute=2) as rig:
        await rig.room()
        await rig.skip(30 * SECOND)
        await rig.computer_table()
        await rig.skip(30 * SECOND - 1)
        assert (await refusal(rig, "/api/rooms", json={"seats": 4}))[:2] == (
            429,
            "too_many_requests",
        )
        await rig.skip(1)
        await rig.room()
        assert (await refusal(rig, "/api/rooms", json={"seats": 4}))[0] == 429


async def test_the_lobby_gives_the_starting_score_and_how_long_a_room_lasts(rig):
    async with rig.http.get(f"{rig.url}/api/lobby") as response:
        lobby = await response.json()
    assert (lobby["starting_score"], lobby["room_lasts"]) == (100, 48 * HOUR)
    assert lobby["computer_table_lasts"] == HOUR / 2
