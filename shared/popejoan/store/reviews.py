"""Each hand's review, as its JSON. They are dropped at a restore, and can be made again."""

from popejoan.store.store import Store

_SELECT = "SELECT hand, review FROM reviews WHERE table_id = $1 AND hand BETWEEN $2 AND $3"
# The table may have been deleted meanwhile.
_INSERT = """INSERT INTO reviews (table_id, hand, review)
             SELECT id, $2, $3 FROM tables WHERE id = $1
             ON CONFLICT (table_id, hand) DO UPDATE SET review = excluded.review"""


async def reviews_of(store: Store, table: str, first: int, last: int) -> dict[int, str]:
    return {row["hand"]: row["review"] for row in await store.query(_SELECT, table, first, last)}


async def save_review(store: Store, table: str, hand: int, review: str) -> None:
    await store.write(_INSERT, table, hand, review)
