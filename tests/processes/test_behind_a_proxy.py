"""`popejoan serve` with no flag, as a proxy or a tunnel reaches it."""

import aiohttp
import pytest

from tests.support.ports import free_port


@pytest.fixture
def serve(start, tmp_path):
    return lambda *flags: start("serve", "--port", 0, "--data", tmp_path, *flags)


async def link_for(http, server, visitor, **headers):
    headers = {"Host": "cards.example", "X-Forwarded-Proto": "https"} | headers
    headers["X-Forwarded-For"] = visitor
    async with http.post(f"{server.url}/api/rooms", json={"seats": 3}, headers=headers) as response:
        answer = await response.json()
    return answer["watch"].partition("/t/")[0] if response.ok else answer["reason"]


async def test_a_proxy_on_this_machine_is_believed_and_one_elsewhere_is_named_once(serve, http):
    server = await serve("--rooms-per-minute", 1)
    assert await link_for(http, server, "192.0.2.1") == "https://cards.example"
    assert await link_for(http, server, "192.0.2.1") == "rate_limit"
    rewritten = {"Host": "localhost:8000", "X-Forwarded-Host": "cards.example:8443"}
    assert await link_for(http, server, "192.0.2.2", **rewritten) == "https://cards.example:8443"
    broken = rewritten | {"X-Forwarded-Host": "cards.example:port"}
    assert await link_for(http, server, "192.0.2.3", **broken) == "bad_host_header"

    connector = aiohttp.TCPConnector(local_addr=("127.0.0.2", 0))
    async with aiohttp.ClientSession(connector=connector) as elsewhere:
        assert await link_for(elsewhere, server, "192.0.2.4") == "http://cards.example"
        assert await link_for(elsewhere, server, "192.0.2.5") == "rate_limit"
    [warning] = (await server.stop()).splitlines()
    assert warning.endswith('set --trusted-proxies 127.0.0.1/32,::1/128,127.0.0.2"}')


async def test_a_host_can_believe_no_proxy(serve, http):
    server = await serve("--trusted-proxies", "none")
    assert await link_for(http, server, "192.0.2.1") == "http://cards.example"


async def test_metrics_are_only_on_their_own_port_and_the_password_is_not_logged(serve, http):
    port = free_port()
    for flags in [(), ("--metrics-port", port, "--password", "hush-hush")]:
        server = await serve(*flags)
        assert (await http.get(f"{server.url}/metrics")).status == 404
        if flags:
            assert await link_for(http, server, "127.0.0.1") == "password_needed"
            link = await link_for(http, server, "127.0.0.1", Authorization="Bearer hush-hush")
            assert link == "https://cards.example"
            metrics = await (await http.get(f"http://127.0.0.1:{port}/metrics")).text()
            assert "popejoan_rooms_opened_total 1.0" in metrics
        assert await server.stop() == ""
