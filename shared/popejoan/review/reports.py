"""Adding up reviewed hands: who played well, and who was lucky."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from popejoan.log.credit import Credit
from popejoan.review.hands import HandReview, Lead, PublicEvent, finished_hands

COSTLIEST = 3


class SeatReport(Struct, frozen=True):
    """Of the seat's last player. `dealing`, `choices` and `luck` add up to `result`."""

    seat: int
    name: str
    computer: str | None
    leads: int
    """The choices of lead that this player made."""
    found_best: int
    """How many of their leads were the best, or too close to it to call a mistake."""
    gave_away: float
    costliest: tuple[int, ...]
    """The `n` of their worst mistakes, the worst first."""
    hands: int
    """How many hands were dealt to this player and played by them alone. The rest is of those."""
    dealt: int
    """How many of them the seat dealt."""
    result: int
    """The change in the seat's score."""
    dealing: int
    """An even share of what the pots paid out, less what the seat paid to dress them."""
    choices: int
    """What the table's average player would have given away in as many leads, less `gave_away`."""
    luck: int
    """The rest of `result`, which is owed to the cards and to how the others played."""


class Report(Struct, frozen=True):
    hands: tuple[int, ...]
    """The numbers of the hands that it covers."""
    seats: tuple[SeatReport, ...]
    leads: tuple[Lead, ...]
    """The leads that the players in `seats` made, in order."""
    by_others: tuple[Lead, ...]
    """The leads made by a stand-in or by an earlier holder of the seat, which count for nobody."""


def report(log: Sequence[PublicEvent], reviews: Iterable[HandReview]) -> Report:
    """The report on those finished hands of `log` that have a review."""
    reviewed = {review.hand: review for review in reviews}
    hands = [hand for hand in finished_hands(log) if hand[0]["hand"] in reviewed]
    numbers = tuple(hand[0]["hand"] for hand in hands)
    credit = Credit.of_public(log)
    players = {number: seat.player for number, seat in enumerate(credit.seats) if seat.player}
    leads: list[Lead] = []
    by_others: list[Lead] = []
    for number in numbers:
        of_hand = credit.hands[number]
        for lead in reviewed[number].leads:
            is_theirs = of_hand.players[lead.seat] == players.get(lead.seat)
            (leads if is_theirs and lead.n in of_hand.plays else by_others).append(lead)

    usual_cost = sum(lead.gave_away for lead in leads) / max(1, len(leads))
    seats = []
    for seat, player in players.items():
        own = [lead for lead in leads if lead.seat == seat]
        mistakes = sorted((lead for lead in own if lead.mistake), key=lambda lead: -lead.gave_away)
        gave_away = sum((lead.gave_away for lead in own), 0.0)
        theirs = {n for n in numbers if credit.hands[n].players[seat] == player}
        theirs -= {lead.hand for lead in by_others if lead.seat == seat}
        own_hands = [hand for hand in hands if hand[0]["hand"] in theirs]
        dressed, won = _counters(own_hands)
        result = won[seat] - dressed[seat]
        dealing = round(won.total() / len(players) - dressed[seat])
        choices = round(sum(usual_cost - lead.gave_away for lead in own if lead.hand in theirs))
        seats.append(
            SeatReport(
                seat=seat,
                name=player.name,
                computer=player.computer,
                leads=len(own),
                found_best=len(own) - len(mistakes),
                gave_away=round(gave_away, 2),
                costliest=tuple(lead.n for lead in mistakes[:COSTLIEST]),
                hands=len(own_hands),
                dealt=sum(hand[0]["dealer"] == seat for hand in own_hands),
                result=result,
                dealing=dealing,
                choices=choices,
                luck=result - dealing - choices,
            )
        )
    return Report(numbers, tuple(seats), tuple(leads), tuple(by_others))


def _counters(hands: Iterable[Sequence[PublicEvent]]) -> tuple[Counter[int], Counter[int]]:
    """By seat: what it paid to dress the board, and what it then won or lost."""
    dressed: Counter[int] = Counter()
    won: Counter[int] = Counter()
    for dressing, *play, ending in hands:
        dressed.update(dict(enumerate(dressing["paid"])))
        for event in play:
            if event["type"] == "claimed":
                won[event["seat"]] += event["counters"]
        won[ending["out"]] += sum(ending["paid"])
        won.subtract(dict(enumerate(ending["paid"])))
    return dressed, won
