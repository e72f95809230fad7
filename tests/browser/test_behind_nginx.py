from playwright.async_api import expect

from tests.support.cluster import Cluster
from tests.support.pages import PHONE, make_room, play_hand, shared_link, sit, together


async def test_pages_sockets_and_links_work_behind_tls_and_under_a_path(
    visit, tmp_path, postgres_url, broker_url
):
    async with Cluster(
        tmp_path, postgres_url, broker_url, secure=True, bots=1
    ).running() as cluster:
        host = await make_room(await visit(cluster.url, ignore_https_errors=True), seats=3)
        pages = [host]
        for name in ("East", "South"):
            link = await shared_link(host, "QR code: Link for the group")
            assert link.startswith(f"{cluster.url}/t/")
            pages.append(await sit(await visit(link, PHONE, ignore_https_errors=True), name))
        await together(play_hand, pages)

        await host.goto(await host.locator("#settlement-replay").get_attribute("href"))
        await expect(host.locator("#verdict")).to_contain_text("Sound")
        await host.get_by_role("link", name="Pope Joan").click()
        await host.get_by_role("link", name="Play the computers").click()
        await expect(host.locator("#hand button").first).to_be_visible()
        assert host.url.startswith(f"{cluster.url}/t/")
