"""A table's results for a spreadsheet: a row for each seat in each finished hand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from popejoan import rules
from popejoan.durations import SECOND
from popejoan.log import credit
from popejoan.log.computers import STANDARD
from popejoan.log.events import Entry, TableOpened
from popejoan.spreadsheet import Cell

NEEDED_TYPES = (*credit.TYPES, rules.Claimed.type)
"""Beside the milestones."""

_POTS = list(dict.fromkeys(pot for game in rules.GAMES.values() for pot in game.pots))
HEADER = (
    *("table", "title", "game", "hand", "ended_utc", "seat", "name", "computer"),
    *("dealer", "went_out", "dressing", *_POTS, "settlement", "gain", "score", "won_match"),
    *("club", "round", "bot"),
)


def hand_rows(entries: Sequence[Entry], round_: int | None) -> Iterator[list[Cell]]:
    """`round_` is the number of the club's round that the table was in, if any."""
    opened = entries[0].event
    assert isinstance(opened, TableOpened)
    endings = (each.event for each in entries if isinstance(each.event, rules.MatchEnded))
    winners = next((ending.winners for ending in endings), None)
    by_hand = credit.Credit.of(entries).hands
    for entry in entries:
        match event := entry.event:
            case rules.Dressed():
                dressed, won = event, Counter[tuple[int, str]]()
            case rules.Claimed():
                won[event.seat, event.pot] += event.counters
            case rules.HandEnded():
                hand = opened.table, opened.title, opened.game, event.hand
                ended = datetime.fromtimestamp(entry.at // SECOND, UTC).replace(tzinfo=None)
                for seat, player in enumerate(by_hand[event.hand].players):
                    level = STANDARD if seat in by_hand[event.hand].helped else player.computer
                    settlement = sum(event.paid) if seat == event.out else -event.paid[seat]
                    gains = [-dressed.paid[seat], *(won[seat, pot] for pot in _POTS), settlement]
                    yield [
                        *(*hand, ended, seat, player.name, level),
                        *(int(seat == dressed.dealer), int(seat == event.out)),
                        *(*gains, sum(gains), event.scores[seat]),
                        None if winners is None else int(seat in winners),
                        *(opened.club, round_, int(player.bot)),
                    ]
