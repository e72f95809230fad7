import pytest

from tests.support.caddy import https_site
from tests.support.pages import (
    HOME_NETWORK_NAME,
    PHONE,
    button,
    make_room,
    play_hand,
    shared_link,
    sit,
    table_id,
    together,
)

pytestmark = pytest.mark.platforms


async def test_a_room_is_played_over_https_through_caddy_with_no_flag(visit, start, tmp_path):
    server = await start("serve", "--port", 0, "--data", tmp_path)
    with https_site(HOME_NETWORK_NAME, server.url.removeprefix("http://")) as caddy:
        # Chromium does not know the test's authority. `https_site` has checked the certificate.
        host = await visit(caddy.url, ignore_https_errors=True)
        await host.get_by_label("Seats").select_option("3")
        await host.get_by_label("Quick play").check()
        await button(host, "Make a room").click()
        pages = [await sit(host, "North")]
        link = await shared_link(host, "QR code: Link for the group")
        assert link.startswith(f"{caddy.url}/t/")
        for name in ("East", "South"):
            pages.append(await sit(await visit(link, PHONE, ignore_https_errors=True), name))
        await together(play_hand, pages)

        picture = await host.locator("[property='og:image']").get_attribute("content")
        assert picture.startswith(f"{caddy.url}/static/")
        assert await host.evaluate("async () => (await fetch('/metrics')).status") == 404
        assert await server.stop() == ""
        assert await host.evaluate("async () => (await fetch(location.href)).status") == 502
        assert table_id(host) not in (caddy.folder / "output").read_text()


async def test_links_are_right_behind_a_proxy_that_tells_the_server_nothing(visit, rig):
    """The rig believes no proxy, so it takes every request for plain HTTP."""
    with https_site(HOME_NETWORK_NAME, rig.url.removeprefix("http://")) as caddy:
        host = await make_room(await visit(caddy.url, ignore_https_errors=True))
        link = await shared_link(host, "QR code: Link for the group")
        assert link.startswith(f"{caddy.url}/t/")
