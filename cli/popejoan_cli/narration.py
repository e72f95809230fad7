"""A match in words and columns, for a terminal."""

from collections.abc import Iterator

from popejoan import rules
from popejoan.audit import Step
from popejoan.log.events import TableOpened
from popejoan.rules import Cards, Match
from popejoan.rules.cards import card_name
from popejoan.rules.game import pot_name
from popejoan_cli.terminal import pluralise

_STOPS = {
    "top": "it is the top of its suit",
    "removed": "the {} is not in the pack",
    "played": "the {} has been played",
    "turned": "the {} is the turn-up",
    "spare": "the {} was dealt to nobody",
}


class Narrator:
    """Tells what `seat` saw, or with no seat, everything."""

    def __init__(self, seat: int | None) -> None:
        self._seat = seat
        self._sees_spare = False
        self._dealt_to: dict[tuple[int, str], None] = {}
        """Each seat and name that has been dealt a hand. A latecomer wins nothing alone."""

    def tell(self, step: Step) -> Iterator[str]:
        """The lines for one event. The first starts with its number."""
        for index, line in enumerate(self._lines(step)):
            yield f"{'' if index else step.n:>5}  {line}"

    def position(self, match: Match) -> Iterator[str]:
        yield f"Pots: {_pots(match)}"
        for seat, score in enumerate(match.scores):
            dealer = ", dealer" if match.hand_number and seat == match.dealer else ""
            yield f"{_name(match, seat)} (seat {seat}{dealer}): {pluralise(score, 'counter')}"
        if match.hand:
            if match.hand.turn_up:
                yield f"Turn-up: {card_name(match.hand.turn_up)}"
            yield from self._cards(match)
            yield f"Played: {_row(tuple(play.card for play in match.hand.plays))}"
        if turn := match.turn:
            seen = self._seat in (None, turn.seat)
            choice = f": {' or '.join(map(card_name, turn.playable))}" if seen else ""
            yield f"{_name(match, turn.seat)} to play{choice}"

    def _lines(self, step: Step) -> Iterator[str]:
        match, event = step.match, step.event
        match event:
            case TableOpened():
                options = "".join(f", {name} {choice}" for name, choice in event.options.items())
                yield f"{match.game.title} for {event.seats}{options}, at table {event.table}"
                yield f"Commitment {event.commitment}" if event.commitment else f"Seed {event.seed}"
                if event.start:
                    scores = ", ".join(map(str, match.scores))
                    yield f"Carries on table {event.continues} after hand {event.start.hand}"
                    yield f"Scores by seat: {scores}. Pots: {_pots(match)}"
            case rules.Seated():
                yield f"{_introduced(event)} takes seat {event.seat}"
            case rules.PlayerChanged():
                yield f"Seat {event.seat} is now played by {_introduced(event)}"
            case rules.Dressed():
                yield f"Hand {event.hand}. {_name(match, event.dealer)} deals"
                yield f"Dressed by {_amounts(match, event.paid, skip=0)}. Pots: {_pots(match)}"
            case rules.Dealt():
                self._sees_spare = self._seat in (None, event.spare_seen_by)
                self._dealt_to |= {(n, _name(match, n)): None for n in range(match.seats)}
                turn_up = event.turn_up
                yield f"Turn-up: {card_name(turn_up)}" if turn_up else "The cards are dealt"
                yield from self._cards(match)
            case rules.Played():
                yield f"{_name(match, event.seat)} plays {card_name(event.card)}"
            case rules.Claimed():
                yield f"  {_name(match, event.seat)} takes {pot_name(event.pot)}: {event.counters}"
            case rules.Stopped():
                assert match.hand
                wanted = match.game.next_up.get(match.hand.plays[-1].card, "")
                yield f"  Stop: {_STOPS[event.reason].format(card_name(wanted))}"
            case rules.HandEnded():
                paid = _amounts(match, event.paid, skip=0)
                yield f"{_name(match, event.out)} is out, and is paid by {paid}"
                yield f"Scores: {_amounts(match, event.scores)}"
            case rules.MatchEnded():
                names = [name for seat, name in self._dealt_to if seat in event.winners]
                names = names or [_name(match, seat) for seat in event.winners]
                yield f"The match goes to {' and '.join(names)}"

    def _cards(self, match: Match) -> Iterator[str]:
        assert match.hand
        for seat, cards in enumerate(match.hand.held):
            held = _row(cards) if self._seat in (None, seat) else pluralise(len(cards), "card")
            yield f"{_name(match, seat)} holds {held}"
        if self._sees_spare:
            yield f"Dealt to nobody: {_row(match.game.sorted(match.hand.spare))}"


def _introduced(player: rules.Seated | rules.PlayerChanged) -> str:
    kind = "bot" if player.bot else player.computer
    return f"{player.name} ({kind})" if kind else player.name


def _name(match: Match, seat: int) -> str:
    player = match.players[seat]
    return player.name if player else "Nobody yet"


def _row(cards: Cards) -> str:
    return " ".join(map(card_name, cards)) or "nothing"


def _pots(match: Match) -> str:
    return ", ".join(f"{pot_name(pot)} {counters}" for pot, counters in match.pots.items())


def _amounts(match: Match, amounts: tuple[int, ...], skip: int | None = None) -> str:
    each = (f"{_name(match, seat)} ({n})" for seat, n in enumerate(amounts) if n != skip)
    return ", ".join(each) or "nobody"
