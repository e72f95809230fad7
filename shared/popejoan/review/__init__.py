"""What a review says, and how hands add up to a report. Workers do the thinking."""

from popejoan.review.hands import HandReview, Lead, Option, finished_hands, fits
from popejoan.review.reasons import Reason
from popejoan.review.reports import Report, SeatReport, report

__all__ = [
    "HandReview",
    "Lead",
    "Option",
    "Reason",
    "Report",
    "SeatReport",
    "finished_hands",
    "fits",
    "report",
]
