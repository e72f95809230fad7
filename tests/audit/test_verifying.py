import copy
import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from popejoan.audit import Unreadable, read_log, steps, verify
from popejoan.rules import GAMES
from popejoan.rules.cards import card_name
from tests.support.hands import computer_table, matches, room
from tests.support.logs import as_log, json_lines, logged

NONCES = ["north", "east", "south", "west"]
MATCH = room(nonces=NONCES).play_match()
# Nothing in the rules depends on these, so nothing can vouch for them.
NOT_OF_THE_GAME = {"at", "table", "pace", "host", "name"}


@pytest.fixture
def events():
    return logged(MATCH)


def first(events, kind, **fields):
    return next(e for e in events if e["type"] == kind and fields.items() <= e.items())


def renumbered(events):
    return [event | {"n": n} for n, event in enumerate(events, 1)]


def fault_in(events, **kept):
    fault = verify(as_log(events), **kept).fault
    assert fault, "the log passed as sound"
    return fault


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))
    yield path, value


def near_misses(value, events):
    """Values that would pass for this one at a glance, and a few that would not."""
    if isinstance(value, int):
        return [value + 1, value - 1, float(value), bool(value), str(value), None]
    if isinstance(value, list):
        return [value[1:], value[::-1], value + value[:1], None]
    if isinstance(value, dict):
        return [dict(list(value.items())[1:]), value | {"extra": 0}]
    if value is None:
        return ["AC"]
    alike = {v for _, v in leaves(events) if isinstance(v, str) and len(v) == len(value)}
    return [*sorted(alike), value.upper(), value + "0", *GAMES, 7, None]


@given(matches())
def test_a_true_log_is_sound_and_steps_through_to_the_live_state(table):
    log = read_log(io.BytesIO(json_lines(table)))
    assert verify(log).status == "finished"
    assert [step.event for step in steps(log)][1:] == table.events[1:]
    assert verify(log).match.scores == table.match.scores


def test_a_compact_log_gets_the_same_verdict(events):
    first(events, "played")["card"] = "8D"
    for content in (json_lines(MATCH), "\n".join(map(json.dumps, events)).encode()):
        plain, compact = (read_log(io.BytesIO(content), compact=each) for each in (False, True))
        assert list(compact[5:]) == plain[5:]
        assert verify(compact).as_json() == verify(plain).as_json()


@settings(max_examples=150)
@given(matches(), st.randoms(use_true_random=True))
def test_any_change_to_one_game_field_of_one_game_event_is_caught(table, chance):
    events = logged(table)
    # One event of each type, so that the rare ones are tried as often as `played`.
    for event in {e["type"]: e for e in chance.sample(events, len(events))}.values():
        places = [(p, v) for p, v in leaves(event) if p and p[0] not in NOT_OF_THE_GAME]
        (*way, last), value = chance.choice(places)
        wrong = chance.choice([v for v in near_misses(value, event) if repr(v) != repr(value)])
        changed = inner = copy.deepcopy(event)
        for key in way:
            inner = inner[key]
        inner[last] = wrong
        fault = fault_in([changed if each is event else each for each in events])
        # Choices, inputs and a type that nobody knows show up only in what follows them.
        if event["type"] not in ("opened", "seated") and last not in ("card", "type"):
            assert fault.n == event["n"], (changed, fault)


@settings(max_examples=25)
@given(matches(), st.randoms(use_true_random=True))
def test_a_missing_added_or_moved_event_is_caught_even_if_the_numbers_are_mended(table, chance):
    events = logged(table)
    for _ in range(6):
        at = chance.randrange(table.match.seats + 1, len(events))
        before, (previous, this), after = (
            events[: at - 1],
            events[at - 1 : at + 1],
            events[at + 1 :],
        )
        for forged, place in [
            ([*before, previous, *after], at + 1),
            ([*before, previous, this, this, *after], at + 2),
            ([*before, this, previous, *after], at),
        ]:
            assert fault_in(forged).n == place
            fault_in(renumbered(forged))


def test_a_forged_deal_is_told_by_the_cards_that_differ(events):
    dealt = first(events, "dealt", hand=2)
    one, two = dealt["hands"][1:3]
    one[0], two[0] = two[0], one[0]
    taken, given = card_name(one[0]), card_name(two[0])
    fault = fault_in(events)
    assert (fault.n, fault.hand) == (dealt["n"], 2)
    assert fault.problem == (
        "in hand 2, the deal is not the one that the shuffle gives: "
        f"Seat 1 has {taken} in place of {given}; Seat 2 has {given} in place of {taken}"
    )


def test_every_other_legal_lead_is_caught_even_where_the_rules_allow_it(events):
    swaps = [
        (step.n, other)
        for step in steps(as_log(events))
        if step.match.turn and events[step.n]["type"] == "played"
        for other in step.match.turn.playable
        if other != events[step.n]["card"]
    ]
    faults = [
        fault_in([*events[:n], events[n] | {"card": other}, *events[n + 1 :]]) for n, other in swaps
    ]
    assert any("play_digest" in fault.problem for fault in faults)
    for (n, _), fault in zip(swaps, faults, strict=True):
        lead = events[n]
        assert fault.lead == lead["n"]
        assert f"if Seat {lead['seat']} led {card_name(lead['card'])} at event" in fault.problem


def test_a_fault_names_its_event_and_what_was_expected(events):
    claim = first(events, "claimed")
    claim["counters"] += 1
    fault = fault_in(events)
    assert fault.n == claim["n"]
    assert f"Seat {claim['seat']} to take {claim['counters'] - 1} from the" in fault.problem
    assert fault.lead is None


def test_a_fault_names_the_player_as_the_table_did(events):
    play = first(events, "played")
    events[1 + play["seat"]]["name"] = "Ann\x1b"
    play["card"] = "8D"
    problem = fault_in(events).problem
    assert re.fullmatch(
        r'in hand 1, expected Ann\\x1b to play .+, found Ann\\x1b playing "8D"', problem
    )


@pytest.mark.parametrize("hand", [1, MATCH.match.hand_number])
def test_a_false_secret_is_blamed_on_the_event_that_published_it(events, hand):
    ended = first(events, "hand_ended", hand=hand)
    ended["secret"] = "0" * 64
    assert fault_in(events).n == ended["n"]


def test_secrets_slipped_into_the_opening_count_for_nothing(events):
    other = logged(room(nonces=NONCES, secret="6" * 64).play_match())
    other[0] |= {"commitment": events[0]["commitment"], "secrets": ["6" * 64] * 10}
    assert "SHA-256" in fault_in(other).problem


def test_a_computer_may_not_bring_a_nonce(events):
    events[4]["computer"] = "standard"
    assert fault_in(events).n == 5


def test_a_log_that_ends_between_hands_is_unfinished_and_one_that_ends_in_a_hand_unsound(events):
    ended = first(events, "hand_ended", hand=2)["n"]
    for length, hands in [(1, 0), (3, 0), (5, 0), (ended, 2)]:
        verdict = verify(as_log(events[:length]))
        assert (verdict.status, verdict.hands) == ("unfinished", hands)
    for length in (ended - 1, ended + 1, ended + 5, len(events) - 1):
        assert fault_in(events[:length]).n == length + 1


def test_a_computer_table_is_checked_against_its_seed_and_never_finishes():
    events = logged(computer_table(seed=42).play_out().deal().play_out())
    assert verify(as_log(events)).status == "unfinished"
    events[0]["seed"] = 46
    assert fault_in(events).n == first(events, "dealt")["n"]


def test_the_values_that_a_player_kept_must_be_in_the_log(events):
    commitment = events[0]["commitment"]
    assert verify(as_log(events), commitment=commitment, nonces=["east", "west"]).sound
    assert fault_in(events, commitment="0" * 64).n == 1
    assert "nonce mine" in fault_in(events, nonces=["east", "mine"]).problem


def test_unknown_events_and_fields_are_passed_over_and_redundant_ones_not_required(events):
    for event in events:
        event["added_later"] = True
        event.pop("holder", None), event.pop("play_digest", None)
    mixed = [each for event in events for each in (event, {"type": "sneezed", "at": 0})]
    assert verify(as_log(renumbered(mixed))).status == "finished"


def test_a_newer_format_says_so():
    newer = json_lines(MATCH).replace(b'"format":1', b'"format":3')
    with pytest.raises(Unreadable, match=r"format 3.*upgrade"):
        read_log(io.BytesIO(newer))
