"""What happens next: each function returns the events of one move, or refuses it."""

from collections.abc import Iterable
from functools import cache

from popejoan.digest import digest
from popejoan.refusals import Refusal
from popejoan.rules.cards import Card, suit
from popejoan.rules.events import (
    Claimed,
    Dealt,
    Dressed,
    GameEvent,
    HandEnded,
    MatchEnded,
    Played,
    Seated,
    Stopped,
    StopReason,
)
from popejoan.rules.game import FIRST_OUT, Game
from popejoan.rules.hand import Hand
from popejoan.rules.match import Match, evolve, fold
from popejoan.rules.opening import ends_match, next_shuffle
from popejoan.rules.shuffle import shuffled

# There are only a few hundred different plays, so all tables can share them.
_played = cache(Played)


def sit(match: Match, player: Seated) -> list[GameEvent]:
    """Seat a player. When the last seat is taken, the first hand is dealt."""
    if player.seat not in range(match.seats) or match.players[player.seat]:
        raise Refusal("seat_taken")
    match = evolve(match, player)
    return [player, *deal(match)] if all(match.players) else [player]


def deal(match: Match) -> list[GameEvent]:
    """Dress the board and deal the next hand. The dealer takes the turn-up's own pot."""
    if match.hand or match.winners or not all(match.players):
        raise Refusal("cannot_deal", "Cards are dealt only to a full table, between hands.")
    game, number = match.game, match.hand_number + 1
    key, dealer = next_shuffle(match)
    paid, stakes = game.dress(match.seats, dealer, match.opened.options)
    pots = {pot: counters + stakes[pot] for pot, counters in match.pots.items()}
    hands, spare, turn_up, seen_by = game.deal(shuffled(game.pack, key), match.seats, dealer)
    events: list[GameEvent] = [
        Dressed(number, dealer, paid, pots),
        Dealt(number, turn_up, hands, spare, seen_by),
    ]
    if turn_up:
        turned = game.pots_of(turn_up, suit(turn_up))
        events += [Claimed(dealer, pot, pots[pot]) for pot, cards in turned if len(cards) == 1]
        if turn_up == game.wins_if_turned_up:
            events += _go_out(fold(match, events), dealer)
    return events


def play(match: Match, seat: int, card: Card) -> list[GameEvent]:
    """Play a card, with all that follows: its claims, then a stop or the end of the hand."""
    game, hand, turn = match.game, match.hand, match.turn
    if not hand or not turn or turn.seat != seat:
        raise Refusal("anothers_turn")
    if card not in turn.playable:
        raise Refusal("illegal_card", f"You must play {' or '.join(turn.playable)}.")
    played = _played(seat, card)
    events: list[GameEvent] = [played]
    for pot, cards in game.pots_of(card, hand.reward_suit):
        if len(cards) == 1 or game.combines(hand, played, cards):
            events += _claim(match, seat, pot)
    if len(hand.held[seat]) == 1:
        events += _go_out(fold(match, events), seat)
    elif reason := _stop_after(card, game, hand):
        events.append(Stopped(reason))
    return events


def _claim(match: Match, seat: int, pot: str) -> Iterable[Claimed]:
    if counters := match.pots.get(pot):
        yield Claimed(seat, pot, counters)


def _stop_after(card: Card, game: Game, hand: Hand) -> StopReason | None:
    wanted = game.next_up.get(card)
    if wanted is None:
        return "top"
    if hand.holder(wanted) is not None:
        return None
    if wanted in game.removed:
        return "removed"
    if wanted in hand.spare:
        return "spare"
    return "turned" if all(play.card != wanted for play in hand.plays) else "played"


def _go_out(match: Match, out: int) -> Iterable[GameEvent]:
    for claim in _claim(match, out, FIRST_OUT):
        yield claim
        match = evolve(match, claim)
    assert match.hand
    number, is_room = match.hand_number, match.opened.kind == "room"
    paid = tuple(
        0 if seat == out else match.game.forfeit(cards)
        for seat, cards in enumerate(match.hand.held)
    )
    scores = tuple(
        score + sum(paid) if seat == out else score - paid[seat]
        for seat, score in enumerate(match.scores)
    )
    secret = match.opened.secrets[number - 1] if is_room else None
    plays = digest(" ".join(play.card for play in match.hand.plays))
    yield HandEnded(number, out, paid, scores, match.pots, plays, secret)
    if is_room and ends_match(match.opened, number, scores):
        best = max(scores)
        yield MatchEnded(tuple(seat for seat, score in enumerate(scores) if score == best))
