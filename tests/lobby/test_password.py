import pytest

from popejoan.durations import MINUTE
from popejoan.store.host_keys import change_host_key
from popejoan_lobby.password import GUESSES_A_MINUTE
from popejoan_lobby.public_key import READ_EVERY
from tests.support.rig import running_rig

PASSWORD = "crème brûlée"
OPENINGS = {"rooms": {"seats": 3}, "computer-tables": {"seats": 3}, "clubs": {"title": "Club"}}


@pytest.fixture
async def rig(no_errors_logged, sqlite, clock):
    async with running_rig(sqlite, clock, password=PASSWORD) as rig:
        yield rig


async def post(rig, path, body, bearer=None):
    headers = {"Authorization": f"Bearer {bearer}"} if bearer else {}
    async with rig.http.post(f"{rig.url}/api/{path}", json=body, headers=headers) as response:
        assert (response.status == 401) == (response.headers.get("WWW-Authenticate") == "Bearer")
        return response.status, await response.json()


async def opening(rig, bearer=None, path="rooms"):
    status, answer = await post(rig, path, OPENINGS[path], bearer)
    return status, answer.get("reason")


async def token_of(rig, password=PASSWORD):
    return (await post(rig, "token", {"password": password}))[1]["token"]


@pytest.mark.parametrize("path", OPENINGS)
async def test_opening_takes_the_password_or_its_token(rig, path):
    assert await opening(rig, None, path) == (401, "password_needed")
    assert await opening(rig, "creme brulee", path) == (401, "wrong_password")
    assert await opening(rig, PASSWORD, path) == (201, None)
    assert await opening(rig, await token_of(rig), path) == (201, None)


async def test_a_link_needs_no_password(rig):
    _, room = await post(rig, "rooms", {"seats": 3}, PASSWORD)
    players = await rig.sit_all(room)
    await players[0].until(lambda: players[0].seen("dealt"))


async def test_the_password_may_be_typed_as_any_keyboard_types_it(rig):
    assert await token_of(rig, "cre\u0300me bru\u0302le\u0301e ") == await token_of(rig)


async def test_guesses_are_limited_for_everyone_but_a_token_still_works(rig):
    token = await token_of(rig)
    for _ in range(GUESSES_A_MINUTE // 2):
        assert await opening(rig) == (401, "password_needed")
        assert await opening(rig, PASSWORD) == (201, None)
        assert await opening(rig, "a guess") == (401, "wrong_password")
        assert (await post(rig, "token", {"password": "a guess"}))[0] == 401
    for guess in ("a guess", PASSWORD):
        assert await opening(rig, guess) == (429, "too_many_guesses")
        assert (await post(rig, "token", {"password": guess}))[0] == 429
    assert await opening(rig, token) == (201, None)
    await rig.skip(MINUTE)
    assert await opening(rig, PASSWORD) == (201, None)


async def test_a_token_outlives_a_restart_but_not_the_password_or_the_key(rig, sqlite, clock):
    token = await token_of(rig)
    await rig.restart()
    assert await opening(rig, token) == (201, None)
    async with running_rig(sqlite, clock, password="another one") as changed:
        assert await opening(changed, token) == (401, "password_needed")
    await change_host_key(rig.store)
    await rig.skip(READ_EVERY)
    assert await opening(rig, token) == (401, "password_needed")
