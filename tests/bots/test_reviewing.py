"""A review: of one hand, added up into a report, and from the command line."""

import json
import subprocess
from functools import cache
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings

from popejoan import rules
from popejoan.bus.messages import read_moves
from popejoan.review import HandReview, Lead, Option, finished_hands, fits, reasons, report
from popejoan.review.english import sentence
from popejoan_bots import review
from popejoan_bots.levels import weigh
from popejoan_bots.levels.advice import Advice, Comparison
from popejoan_bots.review import review_hand
from popejoan_bots.view import best
from tests.support.choices import view_of
from tests.support.hands import computer_table, dealt, matches, room
from tests.support.logs import json_lines, logged
from tests.support.processes import POPEJOAN


def costing_one(game, hand):
    """A review that needs no thinking, in which every lead gives away one counter."""
    leads = []
    for view, played in review.choices(rules.GAMES[game], hand):
        card = played["card"]
        better = next(other for other in view.playable if other != card)
        options = Option(better, 1, mistake=False), Option(card, 0, mistake=True)
        judged = card, better, 1, True, options, reasons.GoesOut(better, card, 0.5, 0.25)
        leads.append(Lead(played["n"], hand[0]["hand"], view.seat, *judged))
    return HandReview(hand[0]["hand"], tuple(leads))


def report_costing_one(log):
    return report(log, [costing_one(log[0]["game"], hand) for hand in finished_hands(log)])


@pytest.mark.parametrize("game", rules.GAMES)
@pytest.mark.parametrize("seats", [3, 8])
def test_each_lead_is_weighed_as_a_hint_would_have_been_at_the_table(game, seats):
    table, hints = computer_table(seed=5, seats=seats, game=game), {}
    while turn := table.match.turn:
        card = turn.playable[-1]
        if len(turn.playable) > 1:
            advice = hints[len(table.events) + 1] = weigh(view_of(table))
            card = advice.best if turn.seat % 2 else card
        table.play(card)
    [hand] = finished_hands(logged(table))
    reviewed = review_hand(game, hand)

    assert fits(reviewed, hand)
    assert msgspec.json.decode(msgspec.json.encode(reviewed), type=HandReview) == reviewed
    assert [lead.n for lead in reviewed.leads] == list(hints)
    for lead in reviewed.leads:
        worths = {option.card: option.worth for option in lead.options}
        assert worths == pytest.approx(hints[lead.n], abs=0.0051)
        for option in lead.options:
            assert option.reason == (hints[lead.n].reason(option.card) if option.mistake else None)
        assert not (lead.seat % 2 and (lead.gave_away or lead.mistake))
        assert lead.gave_away == pytest.approx(worths[lead.best] - worths[lead.card], abs=0.02)


def test_a_lead_is_judged_alike_however_the_hidden_cards_lay_and_however_it_turned_out():
    def first_lead(*others):
        table = dealt("2C 7C 7H 9D", *others, turn_up="6H").play_out()
        [hand] = finished_hands(logged(table))
        return review_hand("pope-joan", hand).leads[0], table.match.scores[0]

    lucky, high = first_lead("KH 9S JD", "6H 8S QS")
    unlucky, low = first_lead("3C 4C 5C", "6H 8S QS")
    assert lucky == unlucky
    assert high > low


def test_a_worker_is_given_no_unfinished_hand_and_nothing_that_leads_to_the_table():
    log = logged(room().play_out().deal().play_out())
    [hand] = finished_hands(log[:-1])
    assert not {"at", "secret", "table", "name", "seed"} & {key for event in hand for key in event}


def test_a_review_of_other_plays_or_other_cards_does_not_fit():
    first, second = finished_hands(logged(room().play_out().deal().play_out()))
    true = costing_one("pope-joan", first)
    lead = true.leads[0]
    unheld = (*lead.options, Option(first[1]["spare"][0], 0, mistake=True))
    changes = [{"n": 1}, {"seat": 9}, {"hand": 2}, {"options": unheld}, {"best": "8D"}]
    unheld_reason = Option(lead.card, 0, mistake=True, reason=reasons.Close(lead.best, "8D"))
    changes.append({"options": (lead.options[0], unheld_reason)})
    wrong = [(msgspec.structs.replace(lead, **change),) for change in changes]
    assert fits(true, first)
    assert not fits(true, second)
    assert not any(fits(HandReview(1, leads), first) for leads in (*wrong, (lead, lead)))


@settings(max_examples=8)
@given(matches())
def test_the_parts_add_up_to_the_score_and_the_tables_luck_to_nothing(table):
    seats = report_costing_one(logged(table)).seats
    assert [100 + seat.dealing + seat.choices + seat.luck for seat in seats] == [
        *table.match.scores
    ]
    assert abs(sum(seat.luck for seat in seats)) <= len(seats) / 2
    assert {seat.choices for seat in seats} == {0}  # Every lead was as good as every other.


def test_a_report_covers_only_the_hands_reviewed_and_ranks_the_mistakes():
    table = room().play_out()
    before = table.match.scores
    log = logged(table.deal().play_out())
    leads = costing_one("pope-joan", list(finished_hands(log))[1]).leads
    rising = [msgspec.structs.replace(lead, gave_away=lead.n / 10) for lead in leads]
    added_up = report(log, [HandReview(2, tuple(rising))])
    assert added_up.hands == (2,)
    share = (sum(table.match.scores) - sum(before) + 15) / 4
    for seat in added_up.seats:
        assert seat.result == table.match.scores[seat.seat] - before[seat.seat]
        assert seat.dealing == round(share - 15 * (seat.seat == table.match.dealer))
        assert [*seat.costliest] == [lead.n for lead in leads[::-1] if lead.seat == seat.seat][:3]
    assert abs(sum(seat.choices for seat in added_up.seats)) <= 2


@cache
def four_hands():
    return logged(
        computer_table(1).play_out().deal().play_out().deal().play_out().deal().play_out()
    )


TO_COMPUTER = {"type": "player_changed", "name": "Computer 1", "computer": "standard"}
TO_PERSON = {"type": "player_changed", "name": "West", "computer": None}
STOOD_IN = {"type": "stood_in", "by": 1}
NEW_LINK = {"type": "relinked", "by": [1], "from_hand": 4, "provisional": True}


@pytest.mark.parametrize(
    ("before_hands", "own"),
    [
        ({}, {1, 2, 3, 4}),
        ({1: [TO_PERSON]}, {1, 2, 3, 4}),
        ({2: [STOOD_IN], 4: [{"type": "took_back"}]}, {1, 4}),
        ({2: [STOOD_IN], 3: [{"type": "reseated"}]}, {1, 3, 4}),
        ({2: [NEW_LINK], 3: [{"type": "reseated"}]}, {1, 4}),
        ({2: [NEW_LINK, NEW_LINK], 3: [{"type": "reclaimed"}]}, {1, 3, 4}),
        ({1: [TO_COMPUTER], 2: [TO_PERSON, {"type": "reseated", "from_hand": 3}]}, {3, 4}),
        ({2: [STOOD_IN], 3: [TO_COMPUTER]}, {3, 4}),
        ({2: [{"type": "stood_in", "seat": [0]}, NEW_LINK | {"from_hand": "x"}]}, {1, 2, 3, 4}),
    ],
)
def test_only_the_leads_that_a_seats_last_holder_made_are_theirs(before_hands, own):
    log = []
    for event in four_hands():
        if event["type"] == "dressed":
            log += [{"n": 0, "seat": 0} | each for each in before_hands.get(event["hand"], [])]
        log.append(event)
    added_up = report_costing_one(log)
    counted = [lead.hand for lead in added_up.leads if lead.seat == 0]
    assert (set(counted), added_up.seats[0].gave_away) == (own, len(counted))
    ends = [[100] * 4, *(event["scores"] for event in log if event["type"] == "hand_ended")]
    gain = sum(ends[hand][0] - ends[hand - 1][0] for hand in own)
    assert (added_up.seats[0].hands, added_up.seats[0].result) == (len(own), gain)
    assert {(lead.seat, lead.hand) for lead in added_up.by_others} == {
        (0, hand) for hand in {1, 2, 3, 4} - own
    }


GOES_OUT = {"kind": "goes_out", "card": "2C", "than": "TH", "chance": 0.5, "otherwise": 0.25}


@pytest.mark.parametrize(
    "change",
    [{"kind": "new"}, {"card": "<b>"}, {"chance": 2}, {"chance": float("nan")}, {"than": None}],
)
def test_a_malformed_reason_is_dropped_and_its_move_kept(change):
    sent = [
        {"token": "t", "turn": 1, "card": "2C", "reason": r} for r in (GOES_OUT, GOES_OUT | change)
    ]
    [good, bad], malformed = read_moves(json.dumps({"moves": sent}).encode())
    assert (good.reason, bad.reason, malformed) == (reasons.GoesOut("2C", "TH", 0.5, 0.25), None, 0)


@pytest.mark.parametrize(
    ("reason", "words"),
    [
        (reasons.Close("2C", "TH"), "close call between the 2♣ and the 10♥."),
        (reasons.WinsPot("9D", "2C", "pope", 12, 1, 0.5), "Pope pot (12) 100% of the time"),
        (reasons.KeepsLead("QC", "2H", "KC", 0.9, 0.2), "is the K♣), against 20% with the 2♥."),
        (reasons.PaysLess("8S", "JC", 0.9, 1.6), "8♠ pays 0.9 on average"),
        (reasons.CollectsMore("8S", "JC", 4, 2.5), "against 2.5 with the J♣."),
    ],
)
def test_a_reason_in_english(reason, words):
    assert words in sentence(reason)


def popejoan_review(*arguments):
    command = [POPEJOAN, "review", "--jobs", "1", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_the_command_reviews_a_log_in_words_and_keeps_a_name_as_text(tmp_path):
    log = tmp_path / "one.jsonl"
    log.write_bytes(json_lines(computer_table(3).play_out()).replace(b"Seat 1", b"\\u001b[2J"))
    done = popejoan_review(log)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Pope Joan for 4, 1 hand\nBest play: " in done.stdout
    assert "gave away" in done.stdout.partition("Costliest for")[2]
    assert "\\x1b[2J" in done.stdout


def test_the_command_reviews_a_folder_and_names_bad_logs_as_verify_does(tmp_path):
    table = computer_table(3).play_out()
    (tmp_path / "a.jsonl").write_bytes(json_lines(table))
    (tmp_path / "b.jsonl").write_bytes(json_lines(room()))
    (tmp_path / "c.jsonl").write_bytes(json_lines(table).replace(b'"seed":3', b'"seed":4'))
    (tmp_path / "d.jsonl").write_text("Not a log")
    done = popejoan_review(tmp_path, "--json")
    found = {Path(each["source"]).stem: each for each in map(json.loads, done.stdout.splitlines())}
    verified = subprocess.run([POPEJOAN, "verify", "--json", tmp_path], capture_output=True)
    for name, verdict in zip("cd", map(json.loads, verified.stdout.splitlines()[2:]), strict=True):
        assert (found[name]["status"], found[name]["fault"]) == (
            verdict["status"],
            verdict["fault"],
        )
    assert done.returncode == 1

    log = logged(table)
    expected = report(log, [review_hand("pope-joan", hand) for hand in finished_hands(log)])
    assert json.loads(msgspec.json.encode(expected)).items() <= found["a"].items()
    assert (found["b"]["hands"], found["b"]["leads"]) == ([], [])


@pytest.mark.parametrize(
    ("gap", "error", "cost", "is_mistake"),
    [(0.4, 0.5, 0, False), (1, 0.5, 0.75, False), (0.2, 0, 0.2, False), (2, 0.5, 1.875, True)],
)
def test_a_gap_costs_less_for_its_noise_and_only_a_clear_one_is_a_mistake(
    gap, error, cost, is_mistake
):
    view = view_of(dealt("2C 5H", "5S", "6H"))
    advice = Advice(view, "5H", 0, {"2C": Comparison(gap, error, None, None)})
    assert (advice.cost("2C"), advice.is_mistake("2C")) == (cost, is_mistake)
    assert best(advice, view.playable) == "5H"
