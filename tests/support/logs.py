"""Logs, and checks on what clients were sent that share no code with the server."""

import json
import re

from msgspec.structs import replace

from popejoan import rules
from popejoan.audit import Line
from popejoan.digest import digest
from popejoan.log import views
from popejoan.log.computers import computer
from popejoan.log.events import Entry, at_a_table
from popejoan.store.opening import new_table_id
from tests.support.hands import Sitting

COMPUTERS = [computer(seat, "standard") for seat in (1, 2, 3)]
CARD = re.compile(r'"([A2-9TJQK][CDHS])"')


def json_lines(sitting):
    entries = [Entry("table", n, 1_800_000_000_000, e) for n, e in enumerate(sitting.events, 1)]
    return views.log_as_json_lines(entries)


async def store_long_table(store, hands, key=None):
    """A computer table that has played this many hands, and is waiting to deal the next."""
    opened = at_a_table(rules.open_computer_table(new_table_id(), "pope-joan", 4, seed=1))
    sitting = Sitting(replace(opened, pace=0))
    for player in (rules.Seated(0, "North", key=key and digest(key)), *COMPUTERS):
        sitting.record(rules.sit(sitting.match, player))
    sitting.play_out()
    for _ in range(hands - 1):
        sitting.deal().play_out()
    table = sitting.match.opened.table
    entries = [Entry(table, n, n, event) for n, event in enumerate(sitting.events, 1)]
    await store.commit(entries)
    await store.set_deadline([entries[0].table], 2**62)
    return table


def logged(sitting):
    return [json.loads(line) for line in json_lines(sitting).splitlines()]


def as_log(events):
    return [Line(number, event) for number, event in enumerate(events, 1)]


def cards_named(message):
    return set(CARD.findall(json.dumps(message)))


def assert_nothing_hidden(frames, log, seat):
    """Each card that a frame names is the seat's own, the turn-up, or has been played."""
    deals = {event["hand"]: event for event in log if event["type"] == "dealt"}
    known = set()
    for frame in frames:
        for event in frame.get("events", []):
            if event["type"] == "dealt":
                deal = deals[event["hand"]]
                known = {deal["turn_up"], *([] if seat is None else deal["hands"][seat])}
                if log[0]["game"] == "pope-joan-hoyle" and log[event["n"] - 2]["dealer"] == seat:
                    known |= set(deal["spare"])
            elif event["type"] == "played":
                assert log[event["n"] - 1] == event
                known.add(event["card"])
            assert cards_named(event) <= known, event
        assert cards_named({**frame, "events": None}) <= known, frame


def assert_in_log(events, log):
    """Every event that a client saw stands in the log as it was seen."""
    for event in events:
        public = {name: value for name, value in event.items() if name not in ("cards", "stock")}
        assert public.items() <= log[event["n"] - 1].items()
