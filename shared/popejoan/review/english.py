"""A reason as an English sentence, for a terminal. Pages have their own words."""

from typing import assert_never

from popejoan.review import reasons
from popejoan.rules.cards import card_name
from popejoan.rules.game import pot_name


def sentence(reason: reasons.Reason) -> str:
    """
    >>> sentence(reasons.GoesOut("TH", "2C", chance=0.42, otherwise=0.25))
    'Leading the 10♥ goes out first 42% of the time, against 25% with the 2♣.'
    """
    card, than = card_name(reason.card), card_name(reason.than)
    match reason:
        case reasons.Close():
            return f"It is a close call between the {card} and the {than}."
        case reasons.WinsPot(pot=pot, counters=counters):
            claim = f"takes the {pot_name(pot)} pot ({counters}) {reason.chance:.0%} of the time"
            otherwise = f"{reason.otherwise:.0%}"
        case reasons.KeepsLead(stop=stop):
            claim = f"keeps the lead {reason.chance:.0%} of the time"
            claim += f" (the likeliest stop is the {card_name(stop)})"
            otherwise = f"{reason.otherwise:.0%}"
        case reasons.GoesOut():
            claim = f"goes out first {reason.chance:.0%} of the time"
            otherwise = f"{reason.otherwise:.0%}"
        case reasons.PaysLess():
            claim = f"pays {reason.counters:.1f} on average for cards left in hand"
            otherwise = f"{reason.otherwise:.1f}"
        case reasons.CollectsMore():
            claim = f"collects {reason.counters:.1f} on average for the others' cards"
            otherwise = f"{reason.otherwise:.1f}"
        case _:
            assert_never(reason)
    return f"Leading the {card} {claim}, against {otherwise} with the {than}."
