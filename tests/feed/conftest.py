import pytest

from popejoan.feed import Feed


@pytest.fixture
def rig(rig_on_each_store):
    return rig_on_each_store


@pytest.fixture
def feed(rig):
    return Feed(rig.store, rig.clock)
