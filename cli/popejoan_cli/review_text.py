"""A review in words and columns, for a terminal. Names come last in a row: widths vary."""

from collections import defaultdict
from collections.abc import Iterator

from popejoan.review import Report, SeatReport
from popejoan.review.english import sentence
from popejoan.rules.cards import card_name
from popejoan_cli.terminal import pluralise


def in_brief(report: Report) -> Iterator[str]:
    if not report.hands:
        yield "No hand has been finished, so there is nothing to review."
    else:
        yield "  result = dealing + choices + luck   gave away   best lead   player"
        for seat in report.seats:
            parts = f"{seat.result:+8}{seat.dealing:+10}{seat.choices:+10}{seat.luck:+7}"
            found = f"{seat.found_best} of {seat.leads}"
            yield f"{parts}{seat.gave_away:12.1f}{found:>12}   {seat.name}"
        yield "  Dealing is an even share of the pots won, less what the seat paid to dress them."
        yield "  So counters that were left on the board count in it, as a loss to every seat."
    yield ""


def in_full(report: Report) -> Iterator[str]:
    yield from _headlines(report)
    yield ""
    yield from in_brief(report)
    leads = {lead.n: lead for lead in report.leads}
    for seat in report.seats:
        if seat.costliest:
            yield f"Costliest for {seat.name}"
            for lead in map(leads.__getitem__, seat.costliest):
                yield (
                    f"  Hand {lead.hand}, event {lead.n}: "
                    f"the {card_name(lead.card)} gave away {lead.gave_away:.1f}."
                )
                yield f"    {sentence(lead.reason)}"
            yield ""
    if report.by_others:
        others = pluralise(len(report.by_others), "lead")
        yield f"Not counted: {others} by stand-ins, or by earlier holders of a seat."


def _headlines(report: Report) -> Iterator[str]:
    if judged := [seat for seat in report.seats if seat.leads]:
        least = min(seat.gave_away / seat.leads for seat in judged)
        best = [seat for seat in judged if seat.gave_away / seat.leads == least]
        yield f"Best play: {_names(best)}, who gave away {least:.2f} counters a lead."
    if report.hands:
        for title, pick in (("Most luck", max), ("Least luck", min)):
            luck = pick(seat.luck for seat in report.seats)
            yield f"{title}: {_names([s for s in report.seats if s.luck == luck])}, {luck:+}."


def _names(seats: list[SeatReport]) -> str:
    return " and ".join(seat.name for seat in seats)


class Totals:
    """Over many logs, by name."""

    def __init__(self) -> None:
        self._seats: dict[str, list[SeatReport]] = defaultdict(list)

    def add(self, report: Report) -> None:
        for seat in report.seats:
            if seat.leads:
                self._seats[seat.name].append(seat)

    def lines(self) -> Iterator[str]:
        """Whoever gave away least for each lead comes first."""
        rows = []
        for name, seats in self._seats.items():
            leads = sum(seat.leads for seat in seats)
            cost = sum(seat.gave_away for seat in seats) / leads
            found = sum(seat.found_best for seat in seats) / leads
            luck = sum(seat.luck for seat in seats)
            rows.append(
                (cost, f"{len(seats):8,}{leads:9,}{cost:19.2f}{found:12.0%}{luck:+8}   {name}")
            )
        yield "    logs    leads   gave away a lead   best lead    luck   player"
        yield from (row for _, row in sorted(rows))
