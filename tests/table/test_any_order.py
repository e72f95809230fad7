"""Random commands, joins and restores, in any order, on the pure domain."""

import io
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from popejoan import rules
from popejoan.audit import read_log, verify
from popejoan.digest import digest
from popejoan.durations import MINUTE
from popejoan.log import events, views
from popejoan.log.events import Entry, at_a_table
from popejoan.protocol import messages
from popejoan.refusals import Refusal
from popejoan_table.domain import commands, seating, successors
from popejoan_table.domain.advance import advance
from popejoan_table.domain.context import Context
from popejoan_table.domain.fold import rebuild


class Room:
    def __init__(self, seed):
        self.chance, self.now = Random(seed), 0
        self.keys, self.owners = [], {}
        """`owners` maps each key that only its holder or two people can take away to its seat."""
        seats = self.chance.randint(3, 5)
        *invites, group = self.invites = [self.token() for _ in range(seats + 1)]
        opened = at_a_table(rules.open_room("a", "pope-joan", seats, self.token()))
        self.open(replace(opened, invites=tuple(map(digest, invites)), group_invite=digest(group)))

    def token(self):
        return self.chance.randbytes(32).hex()

    def open(self, opened, computers=()):
        self.log = [Entry("a", n, self.now, e) for n, e in enumerate([opened, *computers], 1)]
        self.table = rebuild(self.log)

    def commit(self, decided):
        entries, self.table = advance(self.table, decided, len(self.log), self.now)
        self.log += entries
        for event in decided:
            provisional = isinstance(event, events.Reclaimed) or getattr(
                event, "provisional", False
            )
            if seating.unseated_by(event) is not None and not provisional:
                self.owners = {key: n for key, n in self.owners.items() if n != event.seat}

    def join(self):
        pick = self.chance.choice
        key = pick([self.token(), pick(self.keys or [self.token()])])
        join = messages.Join(key, pick([None, key, *self.invites[-8:]]), self.token()[:8])
        seat, decided = seating.arrive(self.table, join)
        self.commit(decided)
        self.keys.append(key)
        if seat in self.table.confirmed:
            self.owners[key] = seat

    def command(self):
        pick, table = self.chance.choice, self.table
        seated = [n for n, seat in enumerate(table.seats) if seat.holder.key]
        if not seated:
            return
        by, seat, invite = pick(seated), self.chance.randrange(-1, len(table.seats)), self.token()
        command = pick(
            [
                *[messages.Relink(seat, invite), messages.Consent(seat, agree=True)] * 3,
                *[messages.Leave(), messages.Free(seat), messages.Fill(seat), messages.Oust(seat)],
                *[messages.Rename(invite[:8]), messages.GroupLink(invite, pick([True, False]))],
            ]
        )
        away_for = [
            None if n == by else pick([None, MINUTE, MINUTE]) for n in range(len(table.seats))
        ]
        context = Context(self.now, self.now - table.waiting_since, away_for, ["standard"])
        self.commit(commands.decide(table, by, command, context))
        if hasattr(command, "invite"):
            self.invites.append(invite)

    def play(self):
        for _ in range(self.chance.choice([1, 30])):
            match = self.table.match
            turn = match.turn
            if self.table.status == "playing":
                self.commit(
                    rules.play(match, turn.seat, turn.playable[0]) if turn else rules.deal(match)
                )

    def move_on(self):
        self.check_log()
        if self.table.match.winners:
            opened = successors.rematch(self.table, "a", self.token(), host=self.table.host)
        else:
            opened = successors.after_restore(self.table, "a", self.token())
        self.open(opened, successors.computers(self.table))

    def check_log(self):
        assert verify(read_log(io.BytesIO(views.log_as_json_lines(self.log)))).fault is None
        assert rebuild(self.log) == self.table

    def seat_of(self, key):
        """As a page comes back: by its key, or at a new table with its key as the invite."""
        with suppress(Refusal):
            return seating.arrive(self.table, messages.Join(key))[0]
        return seating.arrive(self.table, messages.Join(key, key, "Owner"))[0]


@pytest.mark.parametrize("seed", range(40))
def test_the_log_stays_sound_and_no_one_person_takes_a_seat_for_good(seed):
    room = Room(seed)
    for _ in range(300):
        room.now += MINUTE
        [act] = room.chance.choices(
            [room.join, room.command, room.play, room.move_on], [50, 40, 8, 2]
        )
        with suppress(Refusal):
            act()
        if not room.table.match.winners:
            assert {key: room.seat_of(key) for key in room.owners} == room.owners
    room.check_log()
    assert room.keys
