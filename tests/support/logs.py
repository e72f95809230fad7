"""Checks on what clients were sent, by code that shares none with the server."""

import json
import re

CARD = re.compile(r'"([A2-9TJQK][CDHS])"')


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
            elif event["type"] == "played":
                assert log[event["n"] - 1] == event
                known.add(event["card"])
            assert cards_named(event) <= known, event
        assert cards_named({**frame, "events": None}) <= known, frame


def assert_in_log(events, log):
    """Every event that a client saw stands in the log as it was seen."""
    for event in events:
        public = {name: value for name, value in event.items() if name != "cards"}
        assert public.items() <= log[event["n"] - 1].items()
