"""The key that a rig's lobby publishes."""

import asyncio

from popejoan_lobby.public_key import READ_EVERY


async def published(rig):
    async with rig.http.get(f"{rig.url}/api/lobby") as response:
        return (await response.json())["public_key"]


async def until_published(rig, key):
    async with asyncio.timeout(20):
        while await published(rig) != key:
            await rig.skip(READ_EVERY)
