"""`popejoan` as a later release might be.

Saying "wave" or "swap" writes an event of a new type, and so does joining a club.
"""

from popejoan.event import Event
from popejoan.log import events
from popejoan_cli.main import main
from popejoan_lobby.clubs.domain import events as club_events
from popejoan_table.domain import advance, commands


class Waved(Event, frozen=True):
    type = "waved"
    private: str = "not for an older release to show"


class Swapped(Event, frozen=True):
    type = "swapped"
    required = True


def run():
    new = {"wave": Waved(), "swap": Swapped()}
    say, evolve = commands._say, advance.evolve
    commands._say = lambda *given: [new[given[2].text]] if given[2].text in new else say(*given)
    advance.evolve = lambda table, entry: (
        table if entry.event in new.values() else evolve(table, entry)
    )
    events.EVENT_TYPES.update(waved=Waved, swapped=Swapped)
    club_events.Joined.type = "member_welcomed"
    club_events.EVENT_TYPES.update(member_welcomed=club_events.Joined)
    main()


if __name__ == "__main__":
    run()
