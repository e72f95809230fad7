"""Reading a review as a client does, and a reviewing worker that a test controls."""

import asyncio
import json

from popejoan.bus.review_messages import REVIEWS_QUEUE


async def review_lines(site, table, **query):
    async with site.http.get(f"{site.table_url(table)}/review", params=query) as response:
        assert response.status == 200, await response.text()
        return [json.loads(line) for line in (await response.read()).splitlines()]


def first_card_wasted(events, gave_away=2.5):
    """A review that fits the hand, in which the first lead is a mistake. It takes no thought."""
    dressed, dealt, *rest = events
    played = next((event for event in rest if event["type"] == "played"), None)
    if not played:
        return {"hand": dressed["hand"], "leads": []}
    card, seat = played["card"], played["seat"]
    best = next(each for each in dealt["hands"][seat] if each != card)
    lead = {"n": played["n"], "hand": dressed["hand"], "seat": seat, "card": card, "best": best}
    lead |= {
        "gave_away": gave_away,
        "mistake": True,
        "options": [
            {"card": best, "worth": gave_away, "mistake": False},
            {"card": card, "worth": 0, "mistake": True},
        ],
        "reason": {"kind": "goes_out", "card": best, "than": card, "chance": 1, "otherwise": 0},
    }
    return {"hand": dressed["hand"], "leads": [lead]}


class ScriptedReviewer:
    """Knows only the documented messages. With `holding`, it answers when it is told to."""

    def __init__(self, bus, review=first_card_wasted, *, holding=False):
        self.review = review
        self.holding = holding
        self.requests = []
        self._bus = bus
        self._held = asyncio.Queue()

    async def start(self):
        await self._bus.consume(REVIEWS_QUEUE, self._receive)
        return self

    async def next_request(self):
        return await asyncio.wait_for(self._held.get(), 20)

    async def answer(self, request):
        reply = {"token": request["token"], "status": "done"}
        reply["review"] = self.review(request["events"])
        await self._bus.publish(request["reply_to"], json.dumps(reply).encode())

    async def release(self):
        self.holding = False
        while not self._held.empty():
            await self.answer(self._held.get_nowait())

    async def _receive(self, body):
        request = json.loads(body)
        self.requests.append(request)
        if self.holding:
            self._held.put_nowait(request)
        else:
            await self.answer(request)
