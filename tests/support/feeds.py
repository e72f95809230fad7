"""Reading the feed, and what it should hold."""

import json

from popejoan.store.schema import MILESTONES


async def read_all(feed, cursor=None):
    """Every item after the cursor, as a host would be given it."""
    everything = []
    while True:
        items, cursor = await feed.read(cursor)
        if not items:
            return json.loads(json.dumps(everything))
        everything += [item.view for item in items]


def of_table(items, table):
    """Without the fields that only the feed has."""
    return [
        {name: value for name, value in item.items() if name not in ("cursor", "table")}
        for item in items
        if item["table"] == table
    ]


def milestones(log):
    return [
        {name: value for name, value in event.items() if name != "table"}
        for event in log
        if event["type"] in MILESTONES
    ]
