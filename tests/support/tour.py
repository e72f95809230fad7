"""A walk through every page on the smallest phone, which finds its way without reading a word."""

from playwright.async_api import expect

from tests.support.club_pages import TELEVISION
from tests.support.clubs import Club
from tests.support.pages import SMALLEST_PHONE, play_hand
from tests.support.players import all_play_until, catch_up, match_over
from tests.support.reconnecting_players import ReconnectingPlayer

NAMES = ["Зоя", "Лев", "Ия"]
"""They have no Latin letter, so that any which is seen is the page's own."""


class Tour:
    def __init__(self, visit, rig, locale, look):
        """`look` is given each page and the name of what it shows."""
        self._visit, self._rig, self._locale, self._look = visit, rig, locale, look

    async def _open(self, link, size=SMALLEST_PHONE, **options):
        return await self._visit(link, size, locale=self._locale, **options)

    async def _see(self, page, name, selector):
        await expect(page.locator(selector).first).to_be_visible()
        await self._look(page, name)

    async def _go(self, page, link, name, selector):
        await page.goto(self._rig.url + link)
        await self._see(page, name, selector)

    async def _see_dialog(self, page, opener, name, selector):
        await page.locator(opener).first.click()
        await self._see(page, name, selector)
        await page.keyboard.press("Escape")

    async def the_way_in(self):
        page = await self._open("/")
        await page.locator("[name=game]").select_option("pope-joan-hoyle")
        await page.locator("#computers").select_option("1")
        await self._see(page, "home", "#levels p")
        await page.locator("#make").click()
        await page.locator("#name").fill("You")
        await page.locator("#join-form button").click()
        await self._see(page, "door", "#join-error:not(:empty)")
        await page.locator("#name").fill(NAMES[0])
        await page.locator("#join-form button").click()
        await self._see(page, "waiting room", "#group-actions button")
        await self._see_dialog(page, "[data-key=more]", "choices", "#ask[open]")
        await self._see_dialog(page, "#links button", "private link", "#share img")
        await self._go(page, "/", "home with a room", "#room-list li")
        await self._go(page, "/rules", "rules", ".run .card")
        await self._go(page, "/t/0a", "no table", "#message-text p")
        await self._go(page, "/nothing", "no page", "h1")
        await self._go(page, "/c/new", "new club", "[name=game]")

    async def a_first_hand(self):
        page = await self._open("/t/new?seats=4&seed=7&forced=automatic&pace=0", lessons=True)
        await self._see(page, "lesson", "#lesson button")
        await page.locator("#lesson button").last.click()
        await page.locator("#hint button").click()
        await self._see(page, "hint", "#hint-result p")
        await play_hand(page)
        await self._see(page, "settlement", "#settlement .verdict")
        await self._see_dialog(page, "#settlement .verdict a", "proof", "#proof .command")
        await page.keyboard.press("Escape")
        await self._see(page, "between hands", "#between-hands button")
        await self._see_dialog(page, "#show-scores", "scores", "#scores td")

    async def a_finished_match(self):
        room = await self._rig.room(hands=3, forced="automatic")
        players = [await self._rig.sit(room, seat, name=name) for seat, name in enumerate(NAMES)]
        await catch_up(players)
        await all_play_until(players, match_over)
        table = room["table"]
        page = await self._open(f"/t/{table}#key={players[0].key}")
        await self._see(page, "result", "#settlement[data-final]")
        await self._go(page, f"/r/{table}#n=30", "replay", "#verdict p")
        await self._go(page, f"/review/{table}", "review", "#report[data-status=done]")
        await page.locator("#leads a").first.click()
        await page.locator("#prompt-actions button").click()
        await self._see(page, "a lead tried again", "#hand .worth")

    async def a_club(self):
        club = await Club.found(self._rig, NAMES[:1], title="Клуб", forced="automatic")
        page = await self._open(f"/c/{club.id}#organiser={club.key}")
        await page.locator("#start-round button").click()
        await expect(page.locator(".table-card")).to_be_visible()
        [table] = (await club.get("/rounds/1"))["tables"]
        key, name = club.keys[NAMES[0]], NAMES[0]
        member = await self._open(f"/c/{club.id}#key={key}")
        await self._see(member, "a member's call", "#call button")
        await ReconnectingPlayer(club.site, table, 0, key=key, name=name).play_match()
        await page.locator("#standings summary").click()
        await self._see(page, "organiser", "[data-status=finished]")
        await self._see_dialog(page, "#member-list button:not(.mark)", "a member", "#ask[open]")
        await self._see_dialog(page, "#new-season", "new season", "#season[open]")
        await self._go(member, f"/c/{club.id}/history", "history", "#evenings a")
        await member.locator("#period-results a").click()
        await self._see(member, "a member's results", "svg.chart")
        await page.set_viewport_size(TELEVISION)
        await self._go(page, f"/c/{club.id}/tv", "television", "#invite-code img")
