"""What a bot prints: the match on standard output, and its troubles on standard error."""

from collections.abc import Sequence

from popejoan.client import Event, Ticket, has_own_nonce
from popejoan.log.credit import Credit
from popejoan_cli.terminal import say


class Outage:
    """One line when the server is lost and one when it is back, however many tries that takes."""

    def __init__(self) -> None:
        self._is_on = False

    def begin(self, cause: Exception) -> None:
        if not self._is_on:
            say(f"Lost the server: {str(cause).rstrip('.')}. Trying again.", err=True)
        self._is_on = True

    def end(self) -> None:
        if self._is_on:
            say("The server is back.", err=True)
        self._is_on = False


def say_seated(events: Sequence[Event], ticket: Ticket) -> None:
    seat, own_nonce = ticket.seat, has_own_nonce(events, ticket)
    assert seat is not None
    say(f"{_names(events)[seat]} has seat {seat + 1} of {events[0]['seats']}.")
    if not own_nonce:
        say("Someone sat here first, so the shuffle has their nonce and not ours.")


def say_hand(events: Sequence[Event]) -> None:
    """For the hand that the last of `events` ends, once its deal has been checked."""
    names, ended = _names(events), events[-1]
    scores = ", ".join(f"{names[seat]} {score}" for seat, score in enumerate(ended["scores"]))
    say(f"Hand {ended['hand']}, shuffle checked: {scores}.")


def say_winners(events: Sequence[Event]) -> None:
    hands = Credit.of_public(events).hands.values()
    players = (hand.players[seat] for seat in events[-1]["winners"] for hand in hands)
    say(f"The match is won by {' and '.join(dict.fromkeys(each.name for each in players))}.")


def _names(events: Sequence[Event]) -> dict[int, str]:
    seats = enumerate(Credit.of_public(events).seats)
    return {number: seat.player.name for number, seat in seats if seat.player}
