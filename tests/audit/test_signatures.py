"""Signed logs, and copies of one log."""

import copy
import io
import json
import re
import subprocess
from pathlib import Path

import pytest
import rfc8785
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from popejoan.audit import Unreadable, read_log, verify
from popejoan.audit.signing import HostKey, SignedLog, new_private_key, signed_log
from popejoan.log.canonical import canonical_line
from popejoan.log.events import Entry, Erased, Relinked, Rematched, Restored, Said, erased_name
from popejoan.rules import HandEnded, PlayerChanged, Seated
from tests.audit.test_commands import command, reordered
from tests.audit.test_verifying import leaves
from tests.support.hands import matches, room
from tests.support.logs import as_log

KEY, OTHER_KEY = HostKey(new_private_key()), HostKey(new_private_key())
MATCH = room(nonces=["north", "east", "south", "west"]).play_match().events
MATCH[0] = replace(MATCH[0], title='Zoë’s 𝄞 "club"', pace=1.0)
AFTER_A_HAND = 1 + next(n for n, event in enumerate(MATCH) if isinstance(event, HandEnded))


def entries(events):
    return [Entry("table", n, 1_800_000_000_000 + n, event) for n, event in enumerate(events, 1)]


def signed(events, key=KEY):
    return signed_log(entries(events), key)


def parsed(log):
    return [json.loads(line) for line in log.splitlines()]


def unsigned(events):
    return re.sub(rb',"(signature|public_key)":"[^"]*"', b"", signed(events))


def renamed(events, names):
    return [
        replace(event, name=names.get(event.seat, event.name)) if type(event) is Seated else event
        for event in events
    ]


def erased(events, seat):
    return [*renamed(events, {seat: erased_name(seat)}), Erased(seat, erased_name(seat))]


def taken_by(name):
    """Seat 2 is erased, and then has a new name."""
    return [*erased(MATCH[:AFTER_A_HAND], 2), PlayerChanged(2, name)]


def is_sound(events):
    return verify(as_log(events), keys=[KEY.public_key]).sound


def changed(value, chance):
    if isinstance(value, str) and value:
        at = chance.choice([chance.randrange(len(value)), max(0, len(value.rstrip("=")) - 1)])
        return value[:at] + chr(ord(value[at]) + 1) + value[at + 1 :]
    if isinstance(value, int | float):
        return chance.choice([value + 1, value + 0.5, str(value), bool(value)])
    return [value]


@settings(max_examples=20)
@given(matches(), st.randoms(use_true_random=True))
def test_any_change_to_any_field_fails_under_the_key(table, chance):
    played = table.events[: table.events.index(table.all(HandEnded)[0]) + 1]
    events = parsed(signed([*played, Said(0, "Hello"), PlayerChanged(1, "Zoë")]))
    assert is_sound(events)
    for event in {e["type"]: e for e in chance.sample(events, len(events))}.values():
        forgeries = [event | {"added": None}]
        for field in event:
            forgeries.append({name: value for name, value in event.items() if name != field})
            (*way, last), value = chance.choice(list(leaves(event[field], (field,))))
            forgeries.append(inner := copy.deepcopy(event))
            for key in way:
                inner = inner[key]
            inner[last] = changed(value, chance)
        for forged in forgeries:
            log = [forged if each is event else each for each in events]
            verdict = verify(as_log(log), keys=[KEY.public_key])
            # The signature must fail by itself, whatever the rules make of the change.
            assert (verdict.sound, verdict.signed_by) == (False, None), forged


def test_a_signed_log_with_lines_cut_off_or_added_fails_under_the_key():
    events = parsed(signed(MATCH[: AFTER_A_HAND + 3]))
    assert (len(events), is_sound(events)) == (AFTER_A_HAND, True)
    assert not any(is_sound(events[:length]) for length in range(1, len(events)))
    longer = [*events, {"n": len(events) + 1, "type": "expired", "at": 0}]
    assert "more have been added" in verify(as_log(longer)).fault.problem


@pytest.mark.parametrize("page", [1, 7, 100])
def test_a_log_signed_in_pages_is_the_same(page):
    log, whole = SignedLog(KEY), entries(MATCH)
    pages = [log.add(whole[start : start + page]) for start in range(0, len(whole), page)]
    assert b"".join([*pages, log.add([]), log.last_line()]) == signed(MATCH)


@given(
    st.dictionaries(
        st.from_regex("[a-z_]+", fullmatch=True),
        st.text() | st.integers(-(10**15), 10**15) | st.lists(st.floats(-1e15, 1e15)),
    )
)
def test_the_canonical_form_is_rfc_8785(fields):
    assert canonical_line(fields) == rfc8785.dumps(fields) + b"\n"


def test_a_signature_survives_the_ways_that_people_save_a_log():
    log = signed(MATCH)
    for saved in (
        b"\xef\xbb\xbf" + log.replace(b"\n", b"\r\n\r\n"),
        reordered(log),
        log.replace(b'"pace":1,', b'"pace":1.0,'),
    ):
        assert saved != log
        assert verify(read_log(io.BytesIO(saved)), keys=[KEY.public_key]).sound


def test_verify_says_who_signed_and_with_a_key_accepts_no_other():
    swapped = signed(MATCH).replace(b"Seat 1", b"Seat 9")
    for log, without_a_key, cause in [
        (unsigned(MATCH), 0, "no signature"),
        (signed(MATCH, OTHER_KEY), 0, f"another key, {OTHER_KEY.public_key}"),
        (swapped, 1, "changed since it was signed"),
    ]:
        assert command("verify", "-", stdin=log).exit_code == without_a_key
        result = command("verify", "-", "--key", KEY.public_key, stdin=log)
        assert (result.exit_code, cause in result.output) == (1, True)
    assert f"Signed by {KEY.public_key}." in command("verify", "-", stdin=signed(MATCH)).output
    assert command("replay", "-", stdin=swapped).exit_code == 1
    typed = [
        "--key",
        OTHER_KEY.public_key,
        "--key",
        f" {KEY.public_key[:20]}\n{KEY.public_key[20:-1]}",
    ]
    assert command("verify", "-", *typed, stdin=signed(MATCH)).exit_code == 0
    assert command("verify", "-", "--key", "", stdin=signed(MATCH)).exit_code == 2


SWAPPED = renamed(MATCH, {0: "Seat 1", 1: "Seat 0"})
IN_A_HAND = MATCH[: AFTER_A_HAND + 3]
RELINKED = [*MATCH, Relinked(1, (0,), 11)]
REMATCHED = [*RELINKED, Rematched(by=0, table="next")]
AS_0_1_0_GAVE_IT = re.sub(rb'"(by":0|provisional":false),', b"", unsigned(REMATCHED))


@pytest.mark.parametrize(
    ("logs", "conflict"),
    [
        ([signed(MATCH), reordered(unsigned(MATCH))], None),
        ([signed(IN_A_HAND), signed(MATCH, OTHER_KEY)], None),
        ([signed(MATCH), signed(erased(MATCH, 2)), signed(erased(erased(MATCH, 2), 0))], None),
        ([signed(IN_A_HAND), signed(erased(IN_A_HAND, 2))], None),
        ([signed(REMATCHED), AS_0_1_0_GAVE_IT], None),
        ([signed(REMATCHED), signed([*RELINKED, Rematched(by=1, table="next")])], len(REMATCHED)),
        ([signed(MATCH), unsigned(SWAPPED)], 2),
        ([signed(MATCH), unsigned([*SWAPPED, Erased(0, "Seat 1"), Erased(1, "Seat 0")])], 2),
        ([signed(MATCH), unsigned(erased(SWAPPED, 0))], 3),
        ([signed(MATCH), unsigned(renamed(MATCH, {2: erased_name(2)}))], 4),
        ([signed(erased(MATCH, 2)), signed(MATCH), unsigned(renamed(MATCH, {2: "Eve"}))], 4),
        ([signed(MATCH), signed([*MATCH[:AFTER_A_HAND], Restored()])], AFTER_A_HAND + 1),
        (
            [
                signed(erased(taken_by(erased_name(2)), 2)),
                signed(taken_by("Bob")),
                signed(taken_by("Eve")),
            ],
            AFTER_A_HAND + 2,
        ),
    ],
    ids=range(13),
)
def test_copies_are_compared_in_either_order(tmp_path, logs, conflict):
    files = [tmp_path / f"{number}.jsonl" for number in range(len(logs))]
    for file, log in zip(files, logs, strict=True):
        file.write_bytes(log)
    for order in (files, files[::-1]):
        result = command("verify", *order)
        found = re.findall(r"CONFLICTS with \S+ at event (\d+)", result.output)
        assert (result.exit_code, found) == ((1, [str(conflict)]) if conflict else (0, []))


def test_a_conflict_gives_both_values_and_which_is_signed():
    result = command("verify", "--json", "-", stdin=signed(MATCH) + unsigned(SWAPPED))
    assert parsed(result.output)[1]["conflict"]["problem"] == (
        '`name` is "Seat 1" in this copy, which has no good signature, '
        f'and "Seat 0" in that one, which is signed by {KEY.public_key}'
    )


@pytest.mark.parametrize("name", ["verify", "replay"])
def test_an_erasure_is_always_mentioned(name):
    for events in (MATCH, IN_A_HAND):
        result = command(name, "-", stdin=signed(erased(events, 2)))
        assert (result.exit_code, "erasure: the names in seat 2" in result.output) == (0, True)


def test_the_docs_check_a_signature_with_openssl_alone(tmp_path):
    docs = (Path(__file__).parents[2] / "docs/logs.md").read_text()
    [script] = [
        each for each in re.findall(r"```sh\n(.*?)```", docs, re.DOTALL) if "openssl" in each
    ]
    for log, key, status in [
        (signed(MATCH), KEY, 0),
        (signed(MATCH), OTHER_KEY, 1),
        (signed(MATCH).replace(b"Seat 1", b"Seat 9"), KEY, 1),
    ]:
        (tmp_path / "match.jsonl").write_bytes(log)
        shell = ["sh", "-c", re.sub(r"(?m)^key=\S+", f"key={key.public_key}", script)]
        assert subprocess.run(shell, cwd=tmp_path, capture_output=True).returncode == status


@pytest.mark.parametrize(
    ("written", "forged", "key"),
    [
        (b'"name":', b'"name":"X","name":', "name"),
        (b'"name":', b'"n\\u0061me":"X","name":', "name"),
        (b'"pots":{', b'"pots":{"pope":99,', "pope"),
    ],
)
def test_a_line_with_a_key_twice_is_refused_though_its_signature_would_fit(written, forged, key):
    log = signed(MATCH).replace(written, forged, 1)
    assert parsed(log) == parsed(signed(MATCH))
    with pytest.raises(Unreadable, match=f'has the key "{key}" more than once'):
        read_log(io.BytesIO(log))
