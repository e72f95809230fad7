"""Takes a seat by its link and plays the first card that it may, to the end of the match.

python examples/client.py LINK NAME
"""

import asyncio
import secrets
import sys
from typing import Any

import aiohttp


async def play(link: str, name: str) -> None:
    page, _, invite = link.partition("#invite=")
    site, _, table = page.rpartition("/t/")
    join = {"type": "join", "key": secrets.token_hex(16), "invite": invite, "name": name}
    join["nonce"] = secrets.token_hex(16)
    events: list[dict[str, Any]] = []
    async with aiohttp.ClientSession() as http:
        while True:  # Whatever closes the socket, joining again with `after` is all the recovery.
            try:
                async with http.ws_connect(f"{site}/api/tables/{table}/ws") as socket:
                    seen = {"after": len(events), "after_at": events[-1]["at"]} if events else {}
                    await socket.send_json(join | seen)
                    async for message in socket:
                        await answer(socket, message.json(), events)
            except aiohttp.ClientError as error:
                if getattr(error, "status", None) == 404:
                    sys.exit("There is no such table.")
            await asyncio.sleep(1)


async def answer(socket: aiohttp.ClientWebSocketResponse, frame: Any, events: list[Any]) -> None:
    if frame.get("code") == "bad_after":  # The server has been restored from a backup.
        events.clear()
        await socket.close()
    elif frame["type"] == "error" and frame["code"] != "stale_turn":
        sys.exit(frame["message"])
    if frame["type"] != "events":
        return
    events += frame["events"]
    for event in frame["events"]:
        if event["type"] == "hand_ended":
            print("Hand", event["hand"], "leaves the scores at", event["scores"])
            await socket.send_json({"type": "next", "hand": event["hand"]})
        elif event["type"] == "carried_on":
            sys.exit(f"The server was restored. The match goes on at table {event['table']}.")
        elif event["type"] in ("match_ended", "expired"):
            sys.exit(0)
    if (turn := frame["turn"]) and "playable" in turn:
        await socket.send_json({"type": "play", "turn": turn["id"], "card": turn["playable"][0]})


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    asyncio.run(play(sys.argv[1], sys.argv[2]))
