"""`verify` and `replay`, as a person runs them."""

import asyncio
import json
import os
import subprocess

import pytest
from click.testing import CliRunner

from popejoan.audit.reading import MAX_LOG_LENGTH
from popejoan.rules import Dealt
from popejoan_cli.main import popejoan
from tests.support.hands import computer_table, room
from tests.support.logs import json_lines
from tests.support.players import all_play_until, hands_over
from tests.support.processes import POPEJOAN, run

CLEAN = json_lines(room(nonces=["north", "east", "south", "west"]).play_match())
EVENTS = list(map(json.loads, CLEAN.splitlines()))
FORGED = CLEAN.replace(b'"counters":1,', b'"counters":2,', 1)


def command(*arguments, stdin=None):
    return CliRunner().invoke(popejoan, list(map(str, arguments)), stdin, catch_exceptions=False)


def reordered(log):
    lines = (dict(reversed(json.loads(line).items())) for line in log.splitlines())
    return "\n".join(map(json.dumps, lines)).encode()


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + CLEAN,
        CLEAN.replace(b"\n", b"\r\n"),
        CLEAN.replace(b"\n", b"\r"),
        b"\n" + CLEAN.replace(b"\n", b" \n\t\n"),
        CLEAN.rstrip(),
        reordered(CLEAN),
    ],
    ids=["byte-order mark", "CRLF", "CR", "blank lines", "no last newline", "reordered keys"],
)
def test_a_log_as_people_save_it_verifies_like_the_clean_one(saved):
    clean, result = command("verify", "-", stdin=CLEAN), command("verify", "-", stdin=saved)
    assert "sound. A finished match" in clean.output
    assert "Not signed, so nothing proves its names" in clean.output
    assert (result.exit_code, result.output) == (0, clean.output)


@pytest.mark.parametrize("name", ["verify", "replay"])
@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"", "it is empty"),
        (CLEAN[:300], "line 2: the file is cut off"),
        (b"<!doctype html>\n", "line 1: this is a web page"),
        (b"Bad Gateway\n", "line 1: this is not JSON"),
        (b'{"code": "unknown_table"}', "line 1: this is not an event"),
        (b'{"table": "0123", "status": "finished"}', "line 1: this is not an event"),
        (b"[1, 2]\n", "line 1: this is JSON but not an object"),
        (
            json.dumps(json.loads(CLEAN.splitlines()[0]), indent=2).encode(),
            "To put each on one, run: jq -c . FILE",
        ),
        (CLEAN.decode().encode("utf-16"), "line 1: this is UTF-16"),
        (CLEAN.decode().encode("utf-16-le"), "line 1: this is not text in UTF-8"),
        (json.dumps(EVENTS, indent=2).encode(), "run: jq -c '.[]' FILE"),
        (json.dumps(EVENTS).encode(), "run: jq -c '.[]' FILE"),
        (CLEAN.replace(b"Seat 1", b"Zo\xeb"), "line 3: this is not text in UTF-8"),
        (b'{"n": ' + b"[" * 101 + b"]" * 101 + b"}", "nests more than 100"),
        (b"x" * 20_000, "longer than 16,384"),
        ((b" " * 16_000 + b"\n") * 2100, "up to 33,554,432"),
    ],
    ids=range(16),
)
def test_what_is_not_a_log_gets_exit_2_with_the_line_and_the_cause(name, saved, cause):
    result = command(name, "-", stdin=saved)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_forged_log_gets_exit_1_and_names_the_event():
    n = next(e["n"] for e in map(json.loads, CLEAN.splitlines()) if e.get("counters") == 1)
    for name in ("verify", "replay"):
        result = command(name, "-", stdin=FORGED)
        assert result.exit_code == 1
        assert f"event {n} (line {n}): in hand 1, expected Seat " in result.output
        assert "gives the number of counters as 2" in result.output


def test_many_logs_get_a_line_for_each_fault_and_a_summary(tmp_path):
    (tmp_path / "deep").mkdir()
    unfinished = json_lines(computer_table(1).play_out()).replace(
        b'"table":"table"', b'"table":"b"'
    )
    for name, log in [("two", CLEAN + unfinished), ("deep/forged", FORGED), ("empty", b"")]:
        (tmp_path / f"{name}.jsonl").write_bytes(log)
    result = command("verify", tmp_path, tmp_path / "missing.jsonl")
    assert result.exit_code == 1
    assert result.output.splitlines()[-3:-1] == [
        "5 logs: 1 sound and finished, 1 sound so far and unfinished, 1 unsound, 2 unreadable.",
        "3 logs with no good signature.",
    ]
    assert "forged.jsonl: UNSOUND" in result.stdout
    assert "missing.jsonl: unreadable: No such file" in result.stderr
    verdicts = map(json.loads, command("verify", "--json", tmp_path).stdout.splitlines())
    assert [v["status"] for v in verdicts] == ["unsound", "unreadable", "finished", "unfinished"]


def test_a_verdict_in_json_gives_each_seats_name_and_nonce_and_the_date():
    verdict = json.loads(command("verify", "--json", "-", stdin=CLEAN).stdout)
    assert verdict["nonces"] == ["north", "east", "south", "west"]
    assert (verdict["names"][3], verdict["date"]) == ("Seat 3", "2027-01-15")


def test_kept_values_are_checked_however_they_were_copied():
    commitment = json.loads(CLEAN.splitlines()[0])["commitment"]
    typed = f" {commitment[:32].upper()}\n{commitment[32:]} "
    assert (
        command("verify", "-", "--commitment", typed, "--nonce", "east ", stdin=CLEAN).exit_code
        == 0
    )
    assert command("verify", "-", "--commitment", "0" * 64, stdin=CLEAN).exit_code == 1
    assert command("verify", "-", "--nonce", "mine", stdin=CLEAN).exit_code == 1
    assert command("verify", "-", "--nonce", "", stdin=CLEAN).exit_code == 2


async def test_a_tables_link_is_audited_without_showing_its_fragment(rig):
    table = await rig.room()
    await all_play_until(await rig.sit_all(table), hands_over(1))
    status, out, _ = await run("verify", table["invites"][0]["link"])
    assert (status, out.partition(" (")[0]) == (
        0,
        f"{table['watch']}: sound so far, and unfinished",
    )
    status, _, err = await run("verify", table["watch"][:-1])
    assert (status, "no such table" in err) == (2, True)


@pytest.mark.parametrize(
    ("framing", "padding", "cause"),
    [
        (b"Content-Length: 99999\r\n\r\n", 0, "the download was cut short"),
        (b"Transfer-Encoding: chunked\r\n\r\nfffff\r\n", 0, "the download failed"),
        (b"\r\n", MAX_LOG_LENGTH, "a download may be up to"),
    ],
)
async def test_part_of_a_download_is_unreadable_and_not_unsound(framing, padding, cause):
    async def answer(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.1 200 OK\r\n" + framing + b"".join(CLEAN.splitlines(True)[:9]))
        writer.write(b"\n" * padding)
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1") as server:
        status, _, err = await run(
            "verify", f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/t/ab"
        )
    assert (status, cause in err) == (2, True), err


async def test_names_cannot_put_escape_codes_on_a_terminal():
    hostile = CLEAN.replace(b"Seat ", rb"\u001b[2J\u009b\u202e\r\n")
    for name in ("verify", "replay"):
        status, out, _ = await run(name, "-", stdin=hostile)
        assert (status, r"\x1b[2J\x9b\u202e\r\n" in out) == (0, True)
        assert out.replace("\n", "").isprintable()


def test_replay_tells_one_hand_with_all_cards_or_as_a_seat_saw_it():
    log = json_lines(computer_table(43).play_out().deal().play_out())
    own = "Seat 0 holds A♣ 7♣ 10♣ A♦ 7♦ 6♥ 10♥ J♥ A♠ 3♠ K♠"
    everything = command("replay", "-", "--hand", 1, stdin=log).output
    assert own in everything
    assert "Dealt to nobody" in everything
    assert "Hand 2" not in everything
    assert own in command("replay", "-", "--seat", 0, stdin=log).output
    other = command("replay", "-", "--hand", 1, "--seat", "seat 1", stdin=log).output
    assert "Seat 0 holds 11 cards" in other
    assert "Dealt to nobody" not in other


def test_replay_shows_the_stock_to_a_hoyle_dealer_alone():
    table = computer_table(42, game="pope-joan-hoyle").play_out()
    shown = [
        "Dealt to nobody" in command("replay", "-", "--seat", seat, stdin=json_lines(table)).output
        for seat in range(4)
    ]
    assert shown == [seat == table.last(Dealt).spare_seen_by for seat in range(4)]


def test_replay_stops_at_an_event_and_shows_the_position():
    log = json_lines(computer_table(43).play("AC").play_out())
    position = command("replay", "-", "--at", 9, stdin=log).output.partition("after event 9\n")[2]
    for fact in (
        "Jack 0",
        "(seat 3, dealer): 86",
        "holds 7♣ 10♣ A♦",
        "Played: A♣",
        "1 to play: 2♣",
    ):
        assert fact in position
    assert "2♣" not in command("replay", "-", "--at", 9, "--seat", 0, stdin=log).output


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--hand 11", "hands"),
        ("--seat 4", "3 (Seat 3)"),
        ("--at 9999", "events"),
        ("--hand 2 --at 7", "begins after"),
    ],
)
def test_replay_says_what_can_be_asked_for(flags, cause):
    result = command("replay", "-", *flags.split(), stdin=CLEAN)
    assert (result.exit_code, cause in result.stderr) == (2, True)


async def test_a_link_as_people_copy_it_leads_to_its_table_and_its_key_is_never_shown(rig):
    link = (await rig.room())["watch"]
    endings = [".", "/", "/.", "%23key=secret", "#key=secret.", "/#key=secret", "?from=chat", "!"]
    copied = [*(link + ending for ending in endings), f"<{link}>", f"({link}).", link.upper()]
    result = await asyncio.to_thread(command, "verify", "--json", *copied)
    assert (result.exit_code, result.output.count('"sound": true')) == (0, len(copied))
    assert "secret" not in result.output


@pytest.mark.parametrize("name", ["replay", "verify"])
def test_output_that_is_closed_early_is_not_reported_as_an_unsound_log(name):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([POPEJOAN, name, "-"], input=CLEAN, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


async def test_suits_are_letters_where_the_output_has_no_symbols():
    _, out, _ = await run("replay", "-", stdin=CLEAN, env={"PYTHONIOENCODING": "cp1252"})
    assert "plays 2C" in out
    assert "\\u" not in out
