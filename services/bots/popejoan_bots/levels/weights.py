"""Written by `scripts/tune_standard.py`."""

WEIGHTS = (
    (0.138, 0.675, 0.038),  # cards_shed
    (0.153, -4.612, 0.185),  # cards_others_shed
    (-1.646, -1.077, -0.13),  # keeps_lead
    (-2.304, 19.543, 0.37),  # surely_keeps_lead
    (-0.0, 1.459, 0.018),  # winnings
    (-0.236, 3.665, -0.026),  # keeps_lead_for_winnings_elsewhere
    (-0.012, 1.716, -0.019),  # winnings_in_suit
    (-0.06, 1.049, -0.039),  # winnings_of_next_lead_in_suit
    (-1.672, 17.995, 0.13),  # next_lead_in_suit_keeps_lead
    (1.168, -11.275, 0.421),  # height
    (0.773, 0.594, 0.177),  # nobody_leads_up_to_it
    (0.398, -4.256, -0.062),  # cards_left_in_suit
    (-0.75, 7.965, -0.278),  # clears_suit
    (0.677, 0.95, -0.267),  # goes_out
    (-1.194, 1.884, 0.077),  # gives_up_an_excuse
)
