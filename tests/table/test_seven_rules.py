"""The seven rules of who holds a seat, under random joins, commands, rematches and restores.

Keys are cheap, so any number of them here may be one person's. The test keeps its own record of who
owns and has borrowed each seat, and of which key was shown each hand.
"""

import io
import re
from contextlib import suppress
from random import Random

import msgspec
import orjson
import pytest

from popejoan import rules
from popejoan.audit import read_log, verify
from popejoan.digest import digest
from popejoan.durations import MINUTE
from popejoan.log import events, seats, views
from popejoan.log.credit import Credit
from popejoan.log.events import Entry, at_a_table
from popejoan.protocol import messages
from popejoan.refusals import Refusal
from popejoan_lobby.clubs.domain import events as club_events
from popejoan_lobby.clubs.domain import fold as club_fold
from popejoan_lobby.clubs.domain import members, results, rounds, seat_changes
from popejoan_lobby.clubs.domain.records import Settings
from popejoan_table.domain import commands, permissions, seat_commands, seating, successors
from popejoan_table.domain.advance import advance
from popejoan_table.domain.context import Context
from popejoan_table.domain.fold import rebuild
from popejoan_table.sockets import frames

SEEDS = range(30)
CHANGES_OF_HOLDER = {"seated", "reseated", "relinked", "member_relinked", "reclaimed"}
CHANGES_OF_HOLDER |= {"removed", "vacated"}


class Room:
    def __init__(self, seed):
        self.chance, self.now, self.tables = Random(seed), 0, 0
        self.keys, self.invites, self.club = [], [], None
        self.owners, self.borrowers = {}, set()
        """Each key that only it or the host can unseat, with its seat; and the keys on loan."""
        self.lent, self.void = {}, set()
        """Each link that was lent, with its lender's key; and the links and keys that must fail."""
        self.said = []
        size = self.chance.randint(3, 5)
        self.open(*(self.in_a_club(size) if seed % 3 == 0 else self.among_friends(size)))

    def among_friends(self, size):
        *invites, group = self.invites = [self.token() for _ in range(size + 1)]
        opened = rules.open_room(self.table_id(), "pope-joan", size, self.token(), 3)
        return at_a_table(
            opened, invites=tuple(map(digest, invites)), group_invite=digest(group)
        ), []

    def in_a_club(self, size):
        settings = Settings("Club", "pope-joan", {}, size, 1, None, 0, "manual", "standard")
        self.club = club_fold.begin("c", club_events.Founded(settings, "organiser", "invite"))
        self.keys = [self.token() for _ in range(size)]
        for key in self.keys:
            self.change_club(members.join(self.club, "invite", digest(key), key[:8]))
        self.change_club(rounds.start(self.club, self.now, self, skip_playing=False))
        return rounds.room_for(self.club, 1, self.club.last_round.tables[0], self.token())

    def token(self):
        return self.chance.randbytes(32).hex()

    def table_id(self):
        self.tables += 1
        return f"table {self.tables}"

    def shuffled(self, people):
        return list(people)

    def open(self, opened, then):
        self.log = [Entry(opened.table, n, self.now, e) for n, e in enumerate([opened, *then], 1)]
        self.table, self.dealt_to, self.led_for = rebuild(self.log), {}, set()

    def change_club(self, decided):
        for event in decided:
            self.club = club_fold.evolve(self.club, event, self.now)

    def key_at(self, seat):
        holder = self.table.seats[seat].holder
        return holder and next(key for key in self.keys if digest(key) == holder.key)

    def commit(self, decided):
        before = self.table.seats
        entries, self.table = advance(self.table, decided, len(self.log), self.now)
        self.log += entries
        told = [views.for_watcher(entry) for entry in entries]
        for seat, (was, now) in enumerate(zip(before, self.table.seats, strict=True)):
            about_it = {each["type"] for each in told if each.get("seat") == seat}
            assert was.holder == now.holder or about_it & CHANGES_OF_HOLDER, "rule 6"
            if any(each["type"] == "dealt" for each in told):
                self.dealt_to[self.table.match.hand_number, seat] = now.holder and now.holder.key
        if self.table.seats.host not in (before.host, None):
            assert any(each["type"] == "host_changed" for each in told), "rule 6"
            assert not self.table.seats[self.table.seats.host].player.bot, "rule 2"

    def context(self, by):
        pick, size = self.chance.choice, self.table.match.seats
        away_for = [None if n == by else pick([None, 1, MINUTE, MINUTE]) for n in range(size)]
        return Context(self.now, self.now - self.table.waiting_since, away_for, ["standard"])

    def join(self):
        pick = self.chance.choice
        key = pick([self.token(), pick(self.keys or [self.token()])])
        invite = key if self.table.in_club else pick([None, key, key, *self.invites[-6:]])
        join = messages.Join(key, invite, self.token()[:8], bot=self.chance.random() < 0.1)
        seat, decided = seating.arrive(self.table, join)
        assert invite not in self.void or self.key_at(seat) == key or key in self.owners, "rule 2"
        self.keys.append(key)
        self.commit(decided)
        if invite in (None, key) or not decided or key in self.owners:
            is_borrower = key in self.borrowers
        elif is_borrower := invite in self.lent:
            self.lent[key] = self.lent[invite]
        self.void.discard(key)
        if is_borrower:
            self.borrowers.add(key)
        else:
            self.borrowers.discard(key)
            self.owners = {each: n for each, n in self.owners.items() if n != seat} | {key: seat}

    def command(self):
        """Try every command that one seat could send, and carry out one that it may."""
        table, invite = self.table, self.token()
        if not (held := [n for n, seat in enumerate(table.seats) if seat.holder]):
            return
        by = self.chance.choice(held)
        key, context = self.key_at(by), self.context(by)
        may = permissions.allowed(table, by, context)
        asks = [{"type": kind} for kind in ("rename", "leave", "take_back", "group_link")]
        asks += [{"type": "group_link", "replace": True}] + [
            {"type": kind, "seat": seat}
            for kind in ("fill", "relink", "free", "oust", "stand_in")
            for seat in range(-1, table.match.seats + 1)
        ]
        accepted = []
        for ask in asks:
            command = msgspec.convert(
                ask | {"invite": invite, "name": invite[:8]}, messages.Command
            )
            with suppress(Refusal):
                if decided := commands.decide(table, by, command, context):
                    accepted.append((ask, decided))
        assert ({"type": "rematch"} in may) == bool(table.match.winners)
        assert sorted(str(ask) for ask, _ in accepted) == sorted(
            str(each) for each in may if each["type"] != "rematch"
        )
        has_powers = by == table.seats.host and key in self.owners and not table.in_club
        self.check_powers(may, by, context, has_powers=has_powers)
        if accepted:
            ask, decided = self.chance.choice(accepted)
            self.note(ask, by, key, invite, has_powers=has_powers)
            self.commit(decided)

    def check_powers(self, may, by, context, *, has_powers):
        table, host = self.table, self.table.seats.host
        for each in may:
            if each["type"] in ("free", "oust") or each.get("replace"):
                assert has_powers and each.get("seat") != by, "rule 2"  # noqa: PT018
            if each["type"] == "relink" and not has_powers:
                assert context.is_absent(each["seat"]) and not table.in_club, "rule 3"  # noqa: PT018
        if host is None or context.is_absent(host) or self.key_at(host) in self.borrowers:
            empty = [n for n, seat in enumerate(table.seats) if not seat.player]
            assert [each["seat"] for each in may if each["type"] == "fill"] == empty, "rule 4"
            assert table.in_club or {"type": "group_link"} in may, "rule 4"

    def note(self, ask, by, key, invite, *, has_powers):
        """What the rules say of a command that is about to be carried out."""
        kind, seat = ask["type"], ask.get("seat", by)
        target = self.key_at(seat)
        if kind in ("relink", "group_link"):
            self.invites.append(invite)
        if kind == "relink" and not has_powers:
            self.lent[invite] = key
        elif kind == "relink" or (
            kind in ("free", "oust", "leave") and target not in self.borrowers
        ):
            self.owners = {each: n for each, n in self.owners.items() if n != seat}
        if kind in ("free", "oust"):
            group = self.table.seats.group_links
            self.void |= {each for each in self.invites if digest(each) in group}
            self.void |= {link for link, lender in self.lent.items() if lender == target}

    def organise(self):
        if not self.table.in_club:
            return
        member = self.chance.choice(list(self.club.members.values()))
        if self.chance.random() < 0.2:
            self.change_club(members.remove(self.club, "organiser", member.number))
        else:
            self.keys.append(key := self.token())
            self.change_club(members.make_link(self.club, "organiser", member.number, digest(key)))
        self.void |= {key for key in self.keys if digest(key) in member.keys}
        self.owners = {key: seat for key, seat in self.owners.items() if key not in self.void}
        self.commit(seat_changes.due(self.club, self.table.opened.table, self.table.seats))
        assert not self.void & {self.key_at(seat) for seat in range(self.table.match.seats)}

    def talk(self):
        if held := [n for n, seat in enumerate(self.table.seats) if seat.holder]:
            self.said.append(text := self.token())
            self.commit([events.Said(self.chance.choice(held), text)])

    def play(self):
        for _ in range(self.chance.choice([1, 40])):
            match, turn = self.table.match, self.table.match.turn
            if self.table.status != "playing":
                return
            if turn is None:
                self.commit(rules.deal(match))
            elif level := self.table.computer_at(turn.seat):
                if len(turn.playable) > 1:
                    self.led_for.add((match.hand_number, turn.seat))
                self.commit(commands.play_for(self.table, level, turn.playable[0]))
            else:
                assert self.dealt_to[match.hand_number, turn.seat] == digest(self.key_at(turn.seat))
                play = messages.Play(turn.id, turn.playable[0])
                self.commit(commands.play(self.table, turn.seat, play))

    def move_on(self):
        table, host = self.table, self.table.seats.host
        held = [n for n, seat in enumerate(table.seats) if seat.holder]
        if not table.match.winners:
            opened = successors.after_restore(table, self.table_id(), self.token())
            self.commit([events.CarriedOn(opened.table), events.Expired()])
        elif held:
            context = self.context(by := self.chance.choice(held))
            opened = successors.rematch(table, self.table_id(), self.token(), by, context)
            is_absent = table.in_club or host is None or context.is_absent(host)
            if is_absent or self.key_at(host) not in self.owners or table.seats[host].player.bot:
                host = by
        else:
            return
        self.check_log()
        self.open(opened, successors.carried_over(table))
        assert host in (None, self.table.seats.host), "rule 5"
        assert table.seats.links.items() <= self.table.seats.links.items(), "rule 5"
        assert set(table.seats.open) <= {*self.table.seats.open, self.table.seats.host}, "rule 5"
        assert [line.text for line in self.table.chat] == self.said[-50:], "rule 5"

    def check_cards(self):
        deals = [entry for entry in self.log if isinstance(entry.event, rules.Dealt)]
        for number, seat in enumerate(self.table.seats):
            if seat.holder:
                frame = frames.history(deals, self.table, number)
                for deal in orjson.loads(frame[frame.index(b'{"type"') :])["events"]:
                    dealt_to = self.dealt_to[deal["hand"], number]
                    assert "cards" not in deal or dealt_to == seat.holder.key, "rule 1"

    def check_owners(self):
        """As a page comes back: by its key, or at a new table with its key as the invite."""
        for key, seat in self.owners.items():
            try:
                found, _ = seating.arrive(self.table, messages.Join(key))
            except Refusal:
                if self.table.match.winners and self.table.seats[seat].computer:
                    continue
                found = None
                with suppress(Refusal):
                    found, _ = seating.arrive(self.table, messages.Join(key, key, "Owner"))
            assert found == seat, "rule 3"

    def check_log(self):
        public = read_log(io.BytesIO(views.log_as_json_lines(self.log)))
        assert verify(public).fault is None
        assert rebuild(self.log) == self.table
        credit = Credit.of(self.log)
        for number, hand in Credit.of_public([line.fields for line in public]).hands.items():
            # A public log does not show the loans that a table began with.
            assert hand == credit.hands[number] or self.table.opened.reclaiming_invites
            for seat in range(self.table.match.seats):
                if (number, seat) in self.led_for or not self.dealt_to[number, seat]:
                    assert not hand.is_by_a_person(seat), "rule 7"
        if self.table.in_club:
            self.check_result(credit)

    def check_result(self, credit):
        before = self.club.last_round.tables[0].result
        self.change_club(results.take_in(self.club, self.now, self.log, credit))
        result, scores = self.club.last_round.tables[0].result, before.scores
        won = dict.fromkeys(range(self.table.match.seats), 0)
        for ended in (each.event for each in self.log if isinstance(each.event, rules.HandEnded)):
            for seat in won:
                if (ended.hand, seat) in self.led_for or not self.dealt_to[ended.hand, seat]:
                    won[seat] += max(0, ended.scores[seat] - scores[seat])
            scores = ended.scores
        withheld = result.withheld[len(before.withheld) :]
        assert {n: sum(gain for seat, gain in withheld if seat == n) for n in won} == won, "rule 7"


def run(seed):
    room = Room(seed)
    acts = {room.join: 45, room.command: 30, room.play: 15, room.talk: 4}
    acts |= {room.organise: 3, room.move_on: 3}
    for _ in range(300):
        room.now += MINUTE
        [act] = room.chance.choices(list(acts), list(acts.values()))
        with suppress(Refusal):
            act()
        room.check_cards()
        room.check_owners()
    room.check_log()


@pytest.mark.parametrize("seed", SEEDS)
def test_the_seven_rules_hold(seed):
    run(seed)


def _any_seat_is_host(table, _):
    return not table.in_club


def _removal_leaves_links(_table, _by, _seat, then):
    return [then]


@pytest.mark.parametrize(
    ("where", "name", "broken", "rule"),
    [
        (seating, "_next_hand", lambda _: None, "rule 1"),
        (permissions, "is_host", _any_seat_is_host, "rule 2"),
        (seats, "_loan", lambda *_: None, "rule [23]"),
        (permissions, "is_host_absent", lambda *_: False, "rule 4"),
        (successors, "carried_over", lambda _: [], "rule 5"),
        (seat_commands, "_remove", _removal_leaves_links, "rule 6"),
        (commands, "play_for", lambda t, _, c: rules.play(t.match, t.match.turn.seat, c), "rule 7"),
    ],
)
def test_breaking_a_rule_is_noticed(monkeypatch, where, name, broken, rule):
    monkeypatch.setattr(where, name, broken)
    noticed = []
    for seed in SEEDS:
        try:
            run(seed)
        except AssertionError as failure:
            noticed.append(str(failure))
            if re.match(rule, noticed[-1]):
                return
    pytest.fail(f"Only these were noticed: {noticed}")
