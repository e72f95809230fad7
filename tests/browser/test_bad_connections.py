"""Taps on a slow or dead connection. The page's clock moves only when a test moves it."""

import time

import pytest
from playwright.async_api import expect

from popejoan.durations import SECOND
from tests.support.pages import PHONE, button, notices, table_id
from tests.support.players import on_turn

BEFORE_THE_NOTICE = 1500
"""A page says nothing of a connection that is back as soon as this."""


class SocketProxy:
    """Forwards a page's WebSocket. While it is `stalled`, what the page sends is held up."""

    def __init__(self):
        self.stalled = False
        self.sockets = 0
        self._held = []

    def forward(self, socket):
        self.sockets += 1
        self._held.clear()
        server = socket.connect_to_server()
        self._send = server.send
        socket.on_message(lambda text: (self._held.append if self.stalled else server.send)(text))

    def release(self):
        self.stalled = False
        for text in self._held:
            self._send(text)


@pytest.fixture
def proxy():
    return SocketProxy()


@pytest.fixture
async def page(visit, rig, proxy):
    """The page of the player who is to lead, on a connection that has just stalled."""
    room = await rig.room()
    players = await rig.sit_all(room)
    leader = on_turn(players)
    # Or else the page would send this itself, and be waiting for an answer already.
    await leader.do("autoplay", on=True)
    page = await visit("about:blank", PHONE)
    await page.route_web_socket("**/ws", proxy.forward)
    await page.clock.install()
    await page.clock.pause_at(time.time() + 60)
    await page.goto(f"{rig.url}/t/{room['table']}#key={leader.key}")
    await page.locator("#hand [data-playable]").first.wait_for()
    # The `status` frame is the last that a join receives.
    await expect(page.locator("#people [data-here]")).to_have_count(3)
    proxy.stalled = True
    return page


async def tap_a_card(page):
    playable = page.locator("#hand [data-playable]").first
    # Before the tap, after which the first playable card may be another.
    name = await playable.locator(".card").get_attribute("title")
    await playable.tap()
    return name


async def test_a_card_shows_that_it_was_sent_and_a_slow_answer_is_waited_for(page, proxy):
    card = await tap_a_card(page)
    await expect(page.locator("#hand [data-sent]")).to_contain_text(card)
    await expect(page.locator("#prompt")).to_have_text(f"Sending the {card}…")
    await page.clock.run_for(4 * SECOND)
    proxy.release()
    await expect(page.locator("#history")).to_contain_text(f"You lead the {card}")
    await expect(page.locator("#hand [data-sent]")).to_have_count(0)
    assert proxy.sockets == 1


async def test_a_card_tapped_on_a_dead_connection_is_played_after_a_prompt_rejoin(page, proxy):
    card = await tap_a_card(page)
    await page.clock.run_for(5 * SECOND + BEFORE_THE_NOTICE)
    await expect(notices(page)).to_contain_text("Reconnecting")
    proxy.release()
    await page.clock.resume()
    await expect(page.locator("#history")).to_contain_text(f"You lead the {card}")
    assert proxy.sockets == 2


async def test_chat_on_a_dead_connection_arrives_once_and_in_order_and_delays_no_rejoin(
    page, proxy
):
    box = page.get_by_label("Your message")
    for text in ("Hello?", "Anyone?"):
        await box.fill(text)
        await button(page, "Send").click()
        await expect(box).to_be_empty()
        await page.clock.run_for(2500)
    await page.clock.run_for(BEFORE_THE_NOTICE)
    await expect(notices(page)).to_contain_text("Reconnecting")
    await box.fill("Ah well.")
    await box.press("Enter")
    lines = page.locator("#chat-lines p")
    await expect(lines).to_have_text(["Hello? sending…", "Anyone? sending…", "Ah well. sending…"])
    proxy.release()
    await page.clock.resume()
    await expect(lines.locator("b + bdi")).to_have_text(["Hello?", "Anyone?", "Ah well."])
    await expect(lines).to_have_count(3)
    assert proxy.sockets == 2


async def test_a_page_that_slept_through_a_restore_shows_the_servers_history(page, proxy, rig):
    proxy.stalled = False
    lost_card = await page.locator("[data-playable] .card").first.get_attribute("data-card")
    lost = await tap_a_card(page)
    await expect(page.locator("#history")).to_contain_text(lost)
    room = {"table": table_id(page)}
    key = await page.evaluate(
        "(id) => JSON.parse(localStorage[`popejoan.table.${id}`]).tickets[0].key", room["table"]
    )
    first_card = "SELECT min(originator_version) FROM stored_events WHERE topic = 'played'"
    rig.database.write(f"DELETE FROM stored_events WHERE originator_version >= ({first_card})")
    await rig.restart()
    elsewhere = await rig.join(room, key=key)
    await elsewhere.play(lambda playable: next(card for card in playable if card != lost_card))
    for _ in range(4):  # Until the log is longer than the page's.
        await elsewhere.do("say", text="Again?")
    await page.clock.resume()
    [played] = elsewhere.seen("played")
    await expect(page.locator(f'#run [data-card="{played["card"]}"]')).to_be_visible()
    await expect(page.locator("#history")).not_to_contain_text(f"lead the {lost}")
