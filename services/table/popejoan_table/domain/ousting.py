"""Giving a nuisance's seat to a computer, by the vote of most of the others."""

from collections.abc import Sequence

from popejoan import rules
from popejoan.durations import MINUTE, is_within
from popejoan.log.computers import STANDARD, computer
from popejoan.log.events import OustVoted, TableEvent
from popejoan.protocol.messages import Oust
from popejoan.refusals import Refusal
from popejoan_table.domain import hosting
from popejoan_table.domain.context import Context
from popejoan_table.domain.state import Table

VOTE_LASTS = 5 * MINUTE


def vote(table: Table, by: int, command: Oust, context: Context) -> Sequence[TableEvent]:
    """It takes at least two votes, and more than half of the other people who are present."""
    seat = command.seat
    if table.match.winners or seat == by or seat not in table.people or not table.players[seat]:
        raise Refusal("cannot_oust")
    others = set(table.confirmed) - {seat}
    if by not in others or len(others) < 2:
        raise Refusal("too_few_voters")
    cast = table.seats[seat].oust_votes
    votes = {voter for voter, at in cast if is_within(VOTE_LASTS, at, context.now)}
    voted = [OustVoted(seat, by, command.agree)] if command.agree != (by in votes) else []
    votes = (votes | {by}) & others
    present = votes | {n for n in table.can_be_asked if n != seat and not context.is_absent(n)}
    if not command.agree or len(votes) < 2 or 2 * len(votes) <= len(present):
        return voted
    ousted = rules.PlayerChanged(seat, computer(seat, STANDARD).name, STANDARD)
    return [*voted, ousted, *hosting.pass_on_hosting(table, seat)]
