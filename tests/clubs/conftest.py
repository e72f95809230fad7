import pytest

from tests.support.players import CHANCE


@pytest.fixture(autouse=True)
def seeded_rounds(seeded_deals, monkeypatch):
    monkeypatch.setattr("popejoan_lobby.clubs.log.new_secret", lambda: CHANCE.randbytes(32).hex())
