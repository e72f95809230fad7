"""Checking, from one seat, that each deal was the one that the server had committed to."""

from collections.abc import Sequence

from msgspec.structs import replace

from popejoan import rules
from popejoan.client.table import Event
from popejoan.client.ticket import Ticket
from popejoan.digest import digest
from popejoan.log.seat_view import latest_hand
from popejoan.rules.opening import FIXED_HANDS, next_shuffle
from popejoan.rules.shuffle import secret_chain, shuffled


class Unfair(Exception):
    """The server has broken the promise of the shuffle."""


def has_own_nonce(events: Sequence[Event], ticket: Ticket) -> bool:
    """False for a seat that was taken over, where only the first player's nonce counts.

    Raises `Unfair` if the commitment has changed, or the nonce is missing for no such reason.
    """
    if events[0].get("commitment") != ticket.commitment:
        raise Unfair("the table's commitment is not the one that it showed before we sat down")
    own = [event for event in events if event.get("seat") == ticket.seat]
    if ticket.nonce in [event["nonce"] for event in own if event["type"] == "seated"][:1]:
        return True
    if ticket.nonce is None or any(event["type"] == "reseated" for event in own):
        return False
    raise Unfair("the table does not have the nonce that we sent")


def check_deal(events: Sequence[Event], ticket: Ticket) -> None:
    """Deal again the hand that the last of `events` ends. Raises `Unfair` if anything differs."""
    has_own_nonce(events, ticket)
    number, secret = events[-1]["hand"], str(events[-1].get("secret"))
    match = _before_the_deal(events)
    if number != match.hand_number + 1 or number not in FIXED_HANDS:
        raise Unfair(f"hand {number} is out of order")
    secrets = secret_chain(secret, number)
    if digest(secrets[0]) != ticket.commitment:
        raise Unfair(f"the secret of hand {number} does not lead to the commitment")
    match = replace(match, opened=replace(match.opened, secrets=secrets))
    game, (key, dealer) = match.game, next_shuffle(match)
    deal = game.deal(shuffled(game.pack, key), match.seats, dealer)

    dressed, dealt, *rest = latest_hand(events)
    assert ticket.seat is not None
    own, plays = deal.hands[ticket.seat], [each for each in rest if each["type"] == "played"]
    agrees = {
        "dealer": dressed["dealer"] == dealer,
        "turn-up": dealt["turn_up"] == deal.turn_up,
        # A latecomer is shown no cards of the hands before their own.
        "cards for us": sorted(dealt.get("cards", own)) == sorted(own),
        "stock": sorted(dealt.get("stock", deal.spare)) == sorted(deal.spare),
        "cards for the others": dealt["counts"] == list(map(len, deal.hands))
        and all(play["card"] in deal.hands[play["seat"]] for play in plays),
    }
    if wrong := [what for what, same in agrees.items() if not same]:
        raise Unfair(f"hand {number} differs from its shuffle in the {', '.join(wrong)}")


def _before_the_deal(events: Sequence[Event]) -> rules.Match:
    """As much of the match before its latest hand as that hand's shuffle depends on."""
    opened = events[0]
    match = rules.begin(rules.Opened(opened["table"], "room", opened["game"], opened["seats"]))
    for event in events:
        # The first nonce of each seat, whatever a server may say later.
        if event["type"] == "seated" and not match.players[event["seat"]]:
            match = rules.evolve(match, rules.Seated(event["seat"], "", event["nonce"]))
    start = opened.get("start", {"hand": 0, "dealer": 0})
    *_, last, _ = start, *(event for event in events if event["type"] == "dressed")
    return replace(match, hand_number=last["hand"], dealer=last["dealer"])
