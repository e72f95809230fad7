"""One contract, on SQLite and on PostgreSQL."""

import asyncio
import stat

import pytest

from popejoan import rules
from popejoan.durations import DAY
from popejoan.log import events
from popejoan.log.events import EVENT_TYPES, Entry
from popejoan.store import Conflict, Store, packing
from popejoan.store.sqlite import FILE_NAME, SQLiteDatabase
from tests.support.hands import room
from tests.support.stores import append, open_table, said


@pytest.fixture
async def store(database):
    store = Store(database)
    yield store
    await store.close()


async def test_every_kind_of_event_comes_back_as_it_went_in(store, database):
    match = room(game="pope-joan-hoyle", dressing="shared").play_match()
    start = rules.Start(1, 0, (100,) * 4, dict.fromkeys(match.match.pots, 0))
    everything = [
        rules.carry_on(match.events[0], start),
        *match.events[1:],
        events.Ready(1, 2),
        events.AutoSwitched(True),
        events.AutoplaySwitched(1, False),
        events.Said(0, "'); DROP TABLE tables; -- \\N \t %s ? 🂡"),
        events.StoodIn(1, 2),
        events.TookBack(1),
        events.RelinkAsked(1, 2, "invite"),
        events.RelinkDropped(1, 2),
        events.Relinked(1, (0, 2), 3, "invite"),
        events.Reseated(1, "invite", "key"),
        events.Rematched(0, "other"),
        events.Expired(),
        rules.PlayerChanged(1, "Computer 2", "easy"),
        events.Reclaimed(1, 2),
        events.Removed(1, None),
        events.MemberRelinked(1, "invite"),
        events.LedFor(1, "standard"),
        events.SaidEarlier(1, "East", "Hello"),
        events.Vacated(1, 0),
        events.HostChanged(2),
        events.GroupLinked(0, True, "invite"),
        events.OustVoted(1, 2, True),
        events.CarriedOn("other"),
        events.Extended(5),
        events.Erased(1, "Anonymous 2"),
        events.EarlierChatErased(1, "Anonymous 2"),
        events.TitleErased(),
        events.Reviewed((0.0, 1.5, 2.0, 0.5)),
        events.Restored(),
    ]
    assert {event.type for event in everything} == set(EVENT_TYPES)
    entries = [Entry("a", n, 1_800_000_000_000 + n, e) for n, e in enumerate(everything, 1)]
    await store.commit(entries[:1])
    await append(store, entries[1:])

    reopened = Store(database)
    assert await reopened.read("a") == entries
    await reopened.close()


async def test_an_unknown_table_has_no_entries_and_no_head(store):
    await open_table(store, "a")
    assert await store.read("b") == []
    assert await store.heads(["a", "b"]) == {"a": 1}


async def test_heads_that_are_asked_for_together_share_a_query(database):
    counted = database()
    store = Store(lambda: counted)
    for table in "ab":
        await open_table(store, table)
    await append(store, said("b", 2))
    queries, query = [], counted.query
    counted.query = lambda *asked: queries.append(asked) or query(*asked)
    assert await asyncio.gather(*map(store.head, "abcb")) == [1, 2, 0, 2]
    assert len(queries) == 1
    await store.close()


async def test_heads_and_deadlines_take_any_number_of_tables(store):
    await open_table(store, "last")
    many = [*map(str, range(40_000)), "last"]
    assert await store.heads(many) == {"last": 1}
    await store.set_deadline(many, 7)
    assert await store.overdue(7, limit=9) == [("last", "room", "open")]


@pytest.mark.parametrize("numbers", [(2, 3, 4), (4, 5), (3, 5)], ids=["taken", "gap", "hole"])
async def test_entries_that_do_not_follow_on_are_a_conflict_and_none_is_written(store, numbers):
    await open_table(store, "a")
    await append(store, said("a", 2))
    with pytest.raises(Conflict):
        await append(store, said("a", *numbers))
    assert [entry.n for entry in await store.read("a")] == [1, 2]


async def test_appends_that_arrive_together_share_one_transaction(database):
    counted = database()
    store = Store(lambda: counted)
    for table in "abcdef":
        await open_table(store, table)
    transactions, write = [], counted.insert_events
    counted.insert_events = lambda *batch, **more: transactions.append(write(*batch, **more))
    await asyncio.gather(*(append(store, said(table, 2)) for table in "abcdef"))
    assert len(transactions) == 1
    assert await store.heads("abcdef") == dict.fromkeys("abcdef", 2)
    await store.close()


async def test_one_tables_conflict_costs_the_others_in_its_batch_nothing(store):
    for table in "abcde":
        await open_table(store, table)
    appends = [append(store, said(table, 1 if table == "d" else 2)) for table in "abcde"]
    outcomes = await asyncio.gather(*appends, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes].count(Conflict) == 1
    assert await store.heads("abcde") == {"a": 2, "b": 2, "c": 2, "d": 1, "e": 2}


async def test_a_fault_after_one_tables_commit_leaves_the_others_told(store, caplog):
    for table in "ab":
        await open_table(store, table)
    told = asyncio.Queue()
    store.append(said("a", 2), lambda _: 1 / 0)
    store.append(said("b", 2), told.put_nowait)
    assert await told.get() is None
    assert [record.table for record in caplog.records] == ["a"]


async def test_of_two_writers_exactly_one_wins_each_number(store, database):
    rival = Store(database)
    await open_table(store, "a")
    for n in range(2, 22):
        ours, theirs = await asyncio.gather(
            append(store, said("a", n, text="ours")),
            append(rival, said("a", n, text="theirs")),
            return_exceptions=True,
        )
        assert {type(ours), type(theirs)} == {Conflict, type(None)}
        assert (await store.read("a"))[-1].event.text == ("theirs" if ours else "ours")
    await rival.close()


async def test_overdue_tables_come_oldest_first(store):
    for table, deadline in [("late", 30), ("later", 31), ("early", 10), ("kept", 5)]:
        await open_table(store, table, deadline)
    await store.set_deadline(["kept"], None)
    assert await store.overdue(30, limit=9) == [("early", "room", "open"), ("late", "room", "open")]
    assert await store.overdue(30, limit=1) == [("early", "room", "open")]


async def test_a_match_is_next_due_a_day_after_its_end(store):
    await open_table(store, "a")
    await append(store, [Entry("a", 2, 50, rules.MatchEnded((0,)))])
    assert await store.overdue(49 + DAY, limit=9) == []
    assert await store.overdue(50 + DAY, limit=9) == [("a", "room", "finished")]


async def test_finished_matches_are_found_by_when_they_ended(store):
    endings = [rules.MatchEnded((0,))] * 600 + [events.Expired()]
    for number in range(len(endings)):
        await open_table(store, f"{number:03}")
    await asyncio.gather(
        *(append(store, [Entry(f"{n:03}", 2, n // 7, ending)]) for n, ending in enumerate(endings))
    )
    assert [table async for table in store.finished(1, 99)] == [f"{n:03}" for n in range(7, 600)]
    await store.delete_ended_before(85)
    assert [table async for table in store.finished(0, 86)] == ["595", "596", "597", "598", "599"]


async def test_a_renewed_table_is_not_deleted(store):
    await open_table(store, "a", deadline=100)
    await store.set_deadline(["a"], 200)
    await store.delete_if_overdue("a", now=199)
    assert await store.heads(["a"]) == {"a": 1}


async def test_a_deleted_table_leaves_no_events_and_takes_no_more(store):
    await open_table(store, "a", deadline=100)
    await store.delete_if_overdue("a", now=100)
    with pytest.raises(Conflict):
        await append(store, said("a", 2))
    assert await store.read("a") == []


async def test_many_processes_can_create_the_schema_at_once(database):
    opened = await asyncio.gather(*(asyncio.to_thread(database) for _ in range(6)))
    for each in opened:
        assert each.query("SELECT count(*) AS tables FROM tables")[0]["tables"] == 0
        each.close()


def test_sqlite_flushes_each_commit_to_a_file_that_only_its_owner_reads(tmp_path):
    folder = tmp_path / "odd #1? 100% :memory:"
    database = SQLiteDatabase(folder)
    assert database.query("PRAGMA synchronous")[0][0] == 2  # FULL
    assert FILE_NAME in {file.name for file in folder.iterdir()}
    assert {stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()} == {0o600}
    database.close()


async def test_a_log_can_be_read_in_parts(store):
    await open_table(store, "a")
    await append(store, said("a", 2, 3, 4, 5))
    assert await store.read("a", after=1, limit=2) == said("a", 2, 3)
    assert await store.read("a", after=3) == said("a", 4, 5)


async def test_a_column_that_a_later_release_adds_stops_no_commit(store, database):
    await open_table(store, "a")
    later = database()
    later.write("ALTER TABLE stored_events ADD COLUMN note text")
    later.close()
    await append(store, said("a", 2))
    assert await store.read("a", after=1) == said("a", 2)


def test_only_parameters_in_sql_are_replaced(database):
    opened = database()
    [row] = opened.query("SELECT 'Why? 100% $2' AS text, CAST($1 AS text) AS value", "?")
    opened.close()
    assert (row["text"], row["value"]) == ("Why? 100% $2", "?")


async def test_a_packed_log_reads_as_before_from_any_point_and_can_grow(
    store, database, monkeypatch
):
    monkeypatch.setattr(packing, "EVENTS_IN_A_ROW", 4)
    await open_table(store, "a")
    await append(store, said("a", *range(2, 11), text="two\nlines, 🂡"))
    for more in (11, 12):
        log = await store.read("a")
        await asyncio.gather(store.pack("a"), store.pack("a"))
        for after in range(len(log) + 1):
            for limit in (1, 3, 5, None):
                assert await store.read("a", after, limit) == log[after:][:limit]
        assert await store.head("a") == more - 1
        await append(store, said("a", more))
    opened = database()
    rows = packing.rows_after(opened.query, "a", 0, None)
    backwards = opened.select_events("a", gt=2, lte=9, desc=True, limit=3)
    assert [event.originator_version for event in backwards] == [9, 8, 7]
    opened.close()
    assert [row.originator_version for row in rows] == [4, 8, 10, 11, 12]
