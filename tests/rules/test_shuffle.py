import subprocess
from hashlib import sha256

import pytest

from popejoan import rules
from popejoan.rules import Dealt, Dressed, HandEnded, Refusal, Seated
from popejoan.rules.shuffle import shuffled
from tests.support.hands import SECRET, computer_table, room

PACK = rules.game_named("pope-joan").pack


def hashed(text):
    return sha256(text.encode()).hexdigest()


def first_cards(sitting, hand):
    """The first round of a deal, in the order that it was dealt."""
    dealer, deal = sitting.all(Dressed)[hand].dealer, sitting.all(Dealt)[hand]
    return tuple(deal.hands[(dealer + step) % 4][0] for step in range(1, 5))


def test_the_pack_is_in_the_order_that_the_shell_gives():
    script = 'for c; do echo "$(printf 42:$c | shasum -a 256) $c"; done | LC_ALL=C sort'
    lines = subprocess.check_output(["sh", "-c", script, "sh", *PACK], text=True).splitlines()
    assert shuffled(PACK, "42") == tuple(line[-2:] for line in lines)


def test_a_computer_tables_key_is_its_seed_and_its_dealer_the_seed_mod_seats():
    table = computer_table(seed=10**15 - 1)
    assert table.match.dealer == 3
    assert first_cards(table, 0) == shuffled(PACK, "999999999999999")[:4]
    assert table.play_out().last(HandEnded).secret is None


def test_each_secret_is_the_hash_of_the_next_and_the_commitment_that_of_the_first():
    opened = rules.open_room("table", "pope-joan", 4, SECRET)
    assert len(opened.secrets) == 10
    assert opened.secrets[-1] == SECRET
    assert (opened.commitment, *opened.secrets[:-1]) == tuple(map(hashed, opened.secrets))
    assert opened.seed is None


def test_a_rooms_key_is_the_hands_secret_and_the_nonces_in_seat_order():
    table = room(nonces=["north", "", "south", ""])
    table.play_out().deal().play_out()
    for hand, ended in enumerate(table.all(HandEnded)):
        assert ended.secret == table.events[0].secrets[hand]
        assert first_cards(table, hand) == shuffled(PACK, f"{ended.secret}:north::south:")[:4]


@pytest.mark.parametrize("nonce", "abcdef")
def test_the_first_dealer_is_drawn_by_lot(nonce):
    table = room(seats=5, nonces=[nonce, "", "", "", "z"])
    key = f"{table.events[0].secrets[0]}:{nonce}::::z"
    assert table.match.dealer == int(hashed(f"{key}:dealer"), 16) % 5


def test_only_a_seats_first_nonce_counts():
    match = rules.begin(rules.open_room("table", "pope-joan", 4, SECRET))
    match = rules.fold(match, rules.sit(match, Seated(1, "East", "first")))
    with pytest.raises(Refusal):
        rules.sit(match, Seated(1, "East", "second"))
