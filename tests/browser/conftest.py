import pytest
from playwright.async_api import async_playwright

from tests.support.clock import ManualClock
from tests.support.pages import HOME_NETWORK_NAME, BrowserContexts
from tests.support.system import chromium


@pytest.fixture(scope="session")
async def browser():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=chromium(),
            args=[
                "--disable-quic",
                f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1, MAP * ~NOTFOUND,"
                " EXCLUDE 127.0.0.1",
            ],
        )
        yield browser
        await browser.close()


@pytest.fixture
def clock():
    return ManualClock(ticking=True)


@pytest.fixture
async def visit(browser, rig):
    """Opens a page in a browser of its own. A script error or a policy violation fails the test."""
    await rig.start_worker()
    contexts = BrowserContexts(browser, rig)
    yield contexts.visit
    await contexts.close()
    assert contexts.errors == []
