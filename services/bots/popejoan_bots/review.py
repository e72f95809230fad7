"""Reviewing a finished hand: the expert weighs every choice of leads from that seat's view."""

from collections.abc import Iterator, Sequence

from popejoan.review import HandReview, Lead, Option
from popejoan.review.hands import PublicEvent
from popejoan.rules import Card, Game, game_named
from popejoan_bots.levels import weigh
from popejoan_bots.view import SeatView, see


def review_hand(game: str, hand: Sequence[PublicEvent]) -> HandReview:
    """`hand` is one of `finished_hands`. The same hand always gets the same review."""
    leads = (_judge(view, played) for view, played in choices(game_named(game), hand))
    return HandReview(hand[0]["hand"], tuple(leads))


def choices(game: Game, hand: Sequence[PublicEvent]) -> Iterator[tuple[SeatView, PublicEvent]]:
    """Each lead that was not forced, with what its seat had seen until then."""
    dressed, dealt, *rest = hand
    held = [list(game.sorted(cards)) for cards in dealt["hands"]]
    leading = True
    for index, event in enumerate(rest):
        if event["type"] == "stopped":
            leading = True
        elif event["type"] == "played":
            seat = event["seat"]
            if leading and len(playable := game.leads(tuple(held[seat]))) > 1:
                seen = [dressed, _as_dealt_to(seat, dealt), *rest[:index]]
                yield see(game, seat, playable, seen), event
            held[seat].remove(event["card"])
            leading = False


def _as_dealt_to(seat: int, dealt: PublicEvent) -> PublicEvent:
    seen = {name: dealt[name] for name in ("n", "type", "hand", "turn_up", "counts", "holder")}
    stock = {"stock": dealt["spare"]} if dealt.get("spare_seen_by") == seat else {}
    return seen | {"cards": dealt["hands"][seat]} | stock


def _judge(view: SeatView, played: PublicEvent) -> Lead:
    advice, card = weigh(view), played["card"]

    def option(each: Card) -> Option:
        mistake = advice.is_mistake(each)
        return Option(
            each, round(advice[each], 2), mistake, advice.reason(each) if mistake else None
        )

    return Lead(
        n=played["n"],
        hand=view.events[0]["hand"],
        seat=view.seat,
        card=card,
        best=advice.best,
        gave_away=round(advice.cost(card), 2),
        mistake=advice.is_mistake(card),
        options=tuple(map(option, advice)),
        reason=advice.reason(card),
    )
