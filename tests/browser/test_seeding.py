"""A browser test is dealt the same cards in each run, so that a rare deal cannot fail it."""

from functools import partial

from tests.support.pages import NO_AUTOPLAY, seat_all
from tests.support.players import CHANCE


async def test_pages_are_dealt_alike_from_one_seed_and_differently_from_another(visit, rig):
    async def hands(seed):
        CHANCE.seed(seed)
        pages = await seat_all(partial(visit, script=NO_AUTOPLAY), await rig.room())
        return [await page.locator("#hand").inner_text() for page in pages]

    assert await hands(1) == await hands(1) != await hands(2)
