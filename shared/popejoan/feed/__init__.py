"""The feed: one ordered, resumable stream of what happens in rooms, and those who follow it."""

from popejoan.feed.follower import Follower
from popejoan.feed.items import Item
from popejoan.feed.stream import Feed

__all__ = ["Feed", "Follower", "Item"]
