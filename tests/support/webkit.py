"""Safari's engine, as WebKitGTK. Playwright drives only its own build, so this uses Selenium."""

import os
import signal
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.pages import SEEDED
from tests.support.players import CHANCE
from tests.support.servers import Listener
from tests.support.system import program

NOTE_ERRORS = """
    window.errors ??= [];
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
      addEventListener(kind, (event) => errors.push(`${kind}: ${event.message ?? event.reason}`));
    }
"""


class Driver(Listener):
    stop_signal = signal.SIGTERM  # So that Xvfb removes its lock.

    def start(self):
        env = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "TMPDIR": str(self.folder)}
        # There is no graphics card, and drawing as if there were takes several times as long.
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        on_a_screen = [program("xvfb-run"), "--auto-servernum", program("dbus-run-session"), "--"]
        self.run(*on_a_screen, program("WebKitWebDriver"), f"--port={self.port}", env=env)


class Page:
    """Each method waits for its element. They block, so call them in a thread."""

    def __init__(self, browser):
        self.browser = browser

    def until(self, condition):
        return WebDriverWait(self.browser, 60, 0.05, [WebDriverException]).until(condition)

    def find(self, selector, text=""):
        def visible(browser):
            found = browser.find_elements(By.CSS_SELECTOR, selector)
            return next((each for each in found if each.is_displayed() and text in each.text), None)

        return self.until(visible)

    def has(self, selector):
        return bool(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def click(self, selector, text=""):
        self.until(lambda _: self.find(selector, text).click() or True)

    def give_name(self, name):
        """A nonce that this page makes goes into the shuffle, so it is seeded first."""
        field = self.find("#name")
        self.browser.execute_script(f"({SEEDED})({CHANCE.getrandbits(31)})")
        field.send_keys(name, Keys.ENTER)

    def play_hand(self, number):
        """Click a playable card whenever there is one, until this hand's settlement opens."""
        self.find("#hand-number", f"Hand {number}")
        # A hidden page shows events with no pauses.
        hidden = "Object.defineProperty(document, 'hidden', {get: () => true, configurable: true});"
        self.browser.execute_script(hidden + NOTE_ERRORS)

        def play_a_card(_):
            playable = "#hand:not(:has([data-sent])) [data-playable]"
            found = self.find(f"#settlement[open] #settlement-overline, {playable}")
            if found.tag_name == "button":
                return found.click()
            return f"Hand {number}" in found.text or self.has("#settlement[data-final]")

        self.until(play_a_card)
        assert self.browser.execute_script("return errors") == []


@contextmanager
def webkit():
    with Driver() as driver:
        options = webdriver.WebKitGTKOptions()
        config = ClientConfig(f"http://127.0.0.1:{driver.port}", timeout=90)
        browser = webdriver.Remote(RemoteConnection(client_config=config), options=options)
        try:
            browser.set_window_size(450, 800)
            yield Page(browser)
        finally:
            browser.quit()
