"""Who sees what: every view of an event is built here.

Views list the fields that they allow, so a field that is named nowhere below stays private.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NotRequired, TypeAlias, TypedDict

import msgspec
from msgspec.structs import asdict

from popejoan.event import Event
from popejoan.log import events
from popejoan.log.canonical import canonical_line
from popejoan.log.events import Entry, TableOpened
from popejoan.rules import Cards, Claimed, Dealt, Dressed, HandEnded, MatchEnded, Played, Seated
from popejoan.rules.events import PlayerChanged, Stopped

View: TypeAlias = dict[str, Any]
Fields: TypeAlias = dict[type[Event], tuple[str, ...]]

PUBLIC: Fields = {
    TableOpened: (
        "format",
        "table",
        "kind",
        "game",
        "seats",
        "hands",
        "commitment",
        "seed",
        "pace",
        "host",
        "title",
        "continues",
        "start",
        "forced",
    ),
    Seated: ("seat", "name", "nonce", "computer", "bot"),
    PlayerChanged: ("seat", "name", "computer", "bot"),
    Dressed: ("hand", "dealer", "paid", "pots"),
    Dealt: ("hand", "turn_up", "counts", "holder", "spare_seen_by"),
    Played: ("seat", "card"),
    Claimed: ("seat", "pot", "counters"),
    Stopped: ("reason",),
    HandEnded: ("hand", "out", "paid", "scores", "pots", "play_digest", "secret"),
    MatchEnded: ("winners",),
    events.Ready: ("seat", "hand"),
    events.AutoSwitched: ("on",),
    events.AutoplaySwitched: ("seat", "on"),
    events.StoodIn: ("seat", "by"),
    events.TookBack: ("seat",),
    events.RelinkAsked: ("seat", "by"),
    events.RelinkDropped: ("seat", "by"),
    events.Relinked: ("seat", "by", "from_hand", "provisional"),
    events.Reseated: ("seat", "from_hand"),
    events.MemberRelinked: ("seat",),
    events.Reclaimed: ("seat", "from_hand"),
    events.Removed: ("seat", "by", "borrower"),
    events.LedFor: ("seat", "level"),
    events.Vacated: ("seat", "by"),
    events.HostChanged: ("seat",),
    events.GroupLinked: ("by", "replace"),
    events.OustVoted: ("seat", "by", "agree"),
    events.Rematched: ("by",),
    events.CarriedOn: ("table",),
    events.Extended: ("expires_at",),
    events.Reviewed: ("gave_away",),
    events.Erased: ("seat", "name"),
    events.EarlierChatErased: ("seat",),
}
SEATS_ONLY: Fields = {
    events.Said: ("seat", "text", "id"),
    events.SaidEarlier: ("seat", "name", "text"),
    events.Rematched: ("table",),
}
AFTER_THE_HAND: Fields = {Dealt: ("hands", "spare")}
PERSONAL = frozenset({Dealt, *SEATS_ONLY})
"""The events that do not look the same to everyone at the table."""

OF_A_HAND = frozenset({Dressed, Dealt, Played, Claimed, Stopped})
LEFT_OUT_IF: dict[str, object] = {
    **dict.fromkeys(("commitment", "seed", "title", "continues", "start", "hands"), None),
    **dict.fromkeys(("secret", "spare_seen_by", "from_hand"), None),
    "forced": "manual",
    "bot": False,
}
"""The public fields that only some tables and seats have, each with the value that is not sent."""


class OwnCards(TypedDict):
    cards: NotRequired[Cards]
    """The reader's own cards, if it has a seat whose cards it may see."""
    stock: NotRequired[Cards]
    """The spare cards, for the seat in `spare_seen_by`."""


def for_watcher(entry: Entry) -> View:
    event = entry.event
    view: View = {"n": entry.n, "type": event.type, "at": entry.at}
    for field in PUBLIC.get(type(event), ()):
        value = getattr(event, field)
        if field not in LEFT_OUT_IF or value != LEFT_OUT_IF[field]:
            view[field] = value
    if type(event) is TableOpened:
        view |= event.options
        if event.start:
            view["start"] = asdict(event.start)
    return view


def for_present_watcher(entry: Entry) -> View:
    """Those who are watching when a rematch is called go on to it. Later watchers do not."""
    event = entry.event
    return for_watcher(entry) | ({"table": event.table} if type(event) is events.Rematched else {})


def for_seat(entry: Entry, seat: int, from_hand: int = 1) -> View:
    """What a seat sees. One that changed hands is shown no cards dealt before `from_hand`."""
    return for_watcher(entry) | only_for_seat(entry, seat, from_hand)


def only_for_seat(entry: Entry, seat: int, from_hand: int) -> View:
    """What a seat sees and a watcher does not."""
    event = entry.event
    if type(event) is Dealt and event.hand >= from_hand:
        own: OwnCards = {"cards": event.hands[seat]}
        if event.spare_seen_by == seat:
            own["stock"] = event.spare
        return {**own}
    fields = SEATS_ONLY.get(type(event))
    return {field: getattr(event, field) for field in fields} if fields else {}


def for_worker(entries: Sequence[Entry], seat: int) -> list[View]:
    """The hand in play as `seat` saw it, with nothing that could lead to the table or its seed."""
    return [for_seat(entry, seat) for entry in hand_in_play(entries)]


class EncodedForWorkers:
    """`for_worker` as JSON, at one table. What every seat sees alike is encoded once a hand."""

    def __init__(self) -> None:
        self._hand = 0
        self._common: dict[int, bytes] = {}

    def __call__(self, entries: Sequence[Entry], seat: int) -> bytes:
        hand = hand_in_play(entries)
        if hand[0].n != self._hand:
            self._hand, self._common = hand[0].n, {}
        seen = [self._common.get(entry.n) or self._encode(entry, seat) for entry in hand]
        return b"[%s]" % b",".join(seen)

    def _encode(self, entry: Entry, seat: int) -> bytes:
        encoded = msgspec.json.encode(for_seat(entry, seat))
        if type(entry.event) not in PERSONAL:
            self._common[entry.n] = encoded
        return encoded


def for_auditor(entry: Entry) -> View:
    """This view hides no card, so it is only for an event of a hand that is over."""
    view = for_watcher(entry)
    for field in AFTER_THE_HAND.get(type(entry.event), ()):
        view[field] = getattr(entry.event, field)
    return view


class PublicLog:
    """A log as JSON Lines: every card of every finished hand, and nothing of one still in play."""

    def __init__(self) -> None:
        self._lines = bytearray()
        self._in_a_hand = False

    def add(self, entries: Iterable[Entry]) -> bytes:
        """Takes the log's next entries, and returns the lines that may now be shown."""
        shown = 0
        for entry in entries:
            self._lines += canonical_line(for_auditor(entry))
            if isinstance(entry.event, (Dressed, HandEnded)):
                self._in_a_hand = isinstance(entry.event, Dressed)
            if not self._in_a_hand:
                shown = len(self._lines)
        lines, self._lines = bytes(self._lines[:shown]), self._lines[shown:]
        return lines


def log_as_json_lines(entries: Iterable[Entry]) -> bytes:
    return PublicLog().add(entries)


def hand_in_play(entries: Sequence[Entry]) -> list[Entry]:
    """The game's events since the last `dressed`, or none if that hand has ended."""
    hand = []
    for entry in reversed(entries):
        kind = type(entry.event)
        if kind is HandEnded:
            break
        if kind in OF_A_HAND:
            hand.append(entry)
            if kind is Dressed:
                return hand[::-1]
    return []
