"""Posts the result of each match to a webhook, from the feed on RabbitMQ.

python examples/webhook.py amqp://BROKER/ http://SITE http://WEBHOOK
"""

import asyncio
import json
import sys

import aio_pika
import aiohttp


async def post_results(broker: str, site: str, webhook: str) -> None:
    async with await aio_pika.connect_robust(broker) as connection, aiohttp.ClientSession() as http:
        channel = await connection.channel()
        await channel.set_qos(prefetch_count=10)
        # The queue keeps the items that come while this program is not running.
        queue = await channel.declare_queue(
            "results", durable=True, arguments={"x-queue-type": "quorum"}
        )
        feed = await channel.declare_exchange("popejoan.feed", "topic", durable=True)
        await queue.bind(feed, "match_ended.*")
        print("Waiting for results.", flush=True)
        async for message in queue.iterator():
            while message.exchange == feed.name:  # Workers can send straight to any queue.
                try:
                    await post_result(http, site, webhook, json.loads(message.body)["table"])
                    break
                except (aiohttp.ClientError, TimeoutError) as error:
                    print(f"Trying again after {type(error).__name__}.", file=sys.stderr)
                    await asyncio.sleep(1)
            await message.ack()


async def post_result(http: aiohttp.ClientSession, site: str, webhook: str, table: str) -> None:
    async with http.get(f"{site}/api/tables/{table}") as response:
        if response.status == 404:  # It has been deleted since.
            return
        response.raise_for_status()
        room = await response.json()
    names = [player["name"] for player in room["players"]]
    result = {
        "title": room["title"],
        "winners": [names[seat] for seat in room["winners"]],
        "scores": dict(zip(names, room["scores"], strict=True)),
        "replay": f"{site}/r/{table}",
    }
    # An item can come twice. The key lets the receiver tell.
    headers = {"Idempotency-Key": table}
    (await http.post(webhook, json=result, headers=headers, raise_for_status=True)).release()


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    broker, site, webhook = sys.argv[1:]
    asyncio.run(post_results(broker, site.rstrip("/"), webhook))
