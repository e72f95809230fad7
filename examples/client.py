"""Takes a seat by its link and leads its longest suit, to the end of the match.

python examples/client.py LINK NAME
"""

import asyncio
import sys

import aiohttp

from popejoan.client import TableClient, Unreachable, read_link, ticket_for
from popejoan.rules import Refusal


async def play(invitation: str, name: str) -> None:
    link = read_link(invitation)
    async with aiohttp.ClientSession() as http:
        table = TableClient(http, link, await ticket_for(http, link, name))
        async for events in table.updates():
            for event in events:
                if event["type"] == "hand_ended":
                    print("Hand", event["hand"], "leaves the scores at", event["scores"])
                elif event["type"] == "carried_on":
                    sys.exit(f"The server was restored. The match goes on at {event['table']}.")
            if table.playable:
                suits = [card[1] for card in table.view.cards]
                await table.play(max(table.playable, key=lambda card: suits.count(card[1])))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        asyncio.run(play(sys.argv[1], sys.argv[2]))
    except (Refusal, Unreachable) as error:
        sys.exit(str(error))
