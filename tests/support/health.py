"""What a host sees of a server: `/healthz` and the log."""

import asyncio
import json


async def health(http, server):
    async with http.get(f"{server.url}/healthz") as response:
        return response.status, await response.json()


async def until_health(http, server, status, *, warning=False):
    async with asyncio.timeout(30):
        while True:
            got, body = await health(http, server)
            if (got, "warning" in body) == (status, warning):
                return body
            await asyncio.sleep(0.05)


def outages(log):
    """The lines in which the store and the bus say that an outage has begun or ended."""
    lines = map(json.loads, log.splitlines())
    return [line["message"] for line in lines if line["logger"] == "popejoan.runtime.errors"]
