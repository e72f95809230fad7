"""The organiser's two powers at a club's tables: a removal and a new link reach every seat."""

from popejoan.log.events import MemberRelinked, Removed, TableEvent
from popejoan.log.seats import Seats
from popejoan_lobby.clubs.domain.state import Club


def rooms_with(club: Club, member: int) -> list[str]:
    """The rooms of the open rounds in which a member could still play or talk."""
    return [
        table.result.rooms[-1].table
        for _, _, table in club.tables()
        if table.result.status != "abandoned"
        and any(club.member_at(table, seat).number == member for seat in range(len(table.keys)))
    ]


def due(club: Club, room: str, seats: Seats) -> list[TableEvent]:
    """The events that a room's log lacks, if any seat there opens to a key that is void."""
    events: list[TableEvent] = []
    for _, _, table in club.tables():
        if table.result.rooms[-1].table != room or table.result.status == "abandoned":
            continue
        for seat in range(len(table.keys)):
            member, holder = club.member_at(table, seat), seats[seat].holder
            # A member's key is their link to the table.
            keys = {link for link, its in seats.links.items() if its == seat}
            keys |= {holder.link} if holder else set()
            if keys and member.removed:
                events.append(Removed(seat, by=None))
            elif not keys.issubset(member.keys):
                events.append(MemberRelinked(seat, member.keys[-1]))
    return events
