"""A backup is restored only if it is whole, and otherwise the message says what is wrong."""

import codecs
import gzip
import io
import json
from pathlib import Path

import pytest

from popejoan.store import backup
from tests.support.players import all_play_until, match_over
from tests.support.processes import run

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format-2/sqlite/popejoan.backup"


def cause_of_refusing(content):
    try:
        list(backup.read(io.BytesIO(content))[1])
    except backup.BadBackup as error:
        return str(error)
    return None


@pytest.fixture
async def whole(rig, host, file):
    await rig.sit(await rig.room(), 0)
    await host("backup", file)
    return file.read_bytes()


async def test_a_backup_that_is_cut_at_any_byte_or_line_is_refused(whole):
    assert cause_of_refusing(whole) is None
    assert "empty" in cause_of_refusing(b"")
    assert all(cause_of_refusing(whole[:size]) for size in range(len(whole)))
    lines = gzip.decompress(whole).splitlines(keepends=True)
    for count in range(1, len(lines)):
        assert "cut short" in cause_of_refusing(gzip.compress(b"".join(lines[:count])))
        without_one = gzip.compress(b"".join(lines[:count] + lines[count + 1 :]))
        assert cause_of_refusing(without_one)


async def test_a_backup_that_was_changed_on_its_way_is_told_how(whole):
    text = gzip.decompress(whole)
    as_text = whole.decode("cp437")
    for content, cause in [
        (text, "unpacked"),
        (codecs.BOM_UTF16_LE + as_text.encode("utf-16-le"), "PowerShell"),
        (codecs.BOM_UTF8 + as_text.encode(), "PowerShell"),
        (gzip.compress(text.replace(b"North", b"Norse")), "damaged"),
        (whole + whole, "damaged"),
        (gzip.compress(b"A letter"), "not made by"),
        (b"SQLite format 3\0", "an SQLite file"),
    ]:
        assert cause in cause_of_refusing(content)
    assert cause_of_refusing(gzip.compress(text)) is None


def test_a_failure_leaves_no_file_that_gzip_accepts():
    def rows():
        yield from (("host_keys", (number, f"key {number}")) for number in range(50_000))
        raise ConnectionError

    stream = io.BytesIO()
    with pytest.raises(ConnectionError):
        backup.write(rows(), stream, now=0)
    with pytest.raises(EOFError):
        gzip.decompress(stream.getvalue())


def test_a_backup_of_format_1_is_refused_unless_it_has_all_that_cannot_be_made_again():
    lines = gzip.decompress(FORMAT_1.read_bytes()).splitlines(keepends=True)
    needed = max(n for n, line in enumerate(lines[1:], 2) if json.loads(line)[0] == "club_rooms")
    causes = [
        cause_of_refusing(gzip.compress(b"".join(lines[:n]))) for n in range(1, len(lines) + 1)
    ]
    assert "empty" in causes[0]
    assert all("cut short" in cause for cause in causes[1 : needed - 1])
    assert causes[-1] is None


async def test_a_backup_that_0_2_0_made_during_an_upgrade_is_restored(rig, file, restore):
    ahead = b'["tracking",["results",999]]\n["tracking",["to_review",999]]\n'
    file.write_bytes(gzip.compress(gzip.decompress(FORMAT_1.read_bytes()) + ahead))
    await restore(file)
    places = await rig.store.query("SELECT notification_id FROM tracking")
    assert max(row["notification_id"] for row in places) < 999


async def test_a_check_gives_its_verdict_as_a_status_and_touches_no_store(whole, file, tmp_path):
    async def check(*arguments, **options):
        return await run("restore", "--check", "--data", tmp_path / "none", *arguments, **options)

    status, out, _ = await check(file, "--yes")
    assert (status, "has 1 table," in out, "It is whole." in out) == (0, True, True)
    status, _, error = await check("-", stdin=whole[:-9])
    assert (status, "cut short" in error) == (1, True)
    status, out, _ = await check(FORMAT_1)
    assert (status, "no checksum" in out) == (0, True)
    assert (await check("--mark-only", "--yes"))[0] == 2
    assert not (tmp_path / "none").exists()


async def test_a_damaged_log_stops_neither_a_backup_nor_its_restore(rig, host, file, restore):
    rooms = [await rig.room(hands=1, forced="automatic") for _ in range(3)]
    for room in rooms:
        await all_play_until(await rig.sit_all(room), match_over)
    packed, with_a_gap, sound = (room["table"] for room in rooms)
    await rig.store.pack(packed)
    await rig.store.write("UPDATE stored_events SET state = $1 WHERE topic = 'packed'", b"\xff\0")
    gap = "DELETE FROM stored_events WHERE originator_id = $1 AND originator_version = 3"
    await rig.store.write(gap, with_a_gap)
    before = [row for row in await rig.back_up() if row[0] == "stored_events"]
    assert (await host("backup", file))[0] == 0
    await restore(file)
    assert [row for row in await rig.back_up() if row[0] == "stored_events"] == before
    assert (await rig.summary({"table": sound}))["status"] == "finished"


async def test_a_store_of_a_later_release_is_neither_backed_up_in_part_nor_replaced(
    rig, database, host, file, whole
):
    later = "COMMENT ON TABLE stored_events IS 'popejoan schema 99'"
    await rig.store.write(
        later if isinstance(database.args[0], str) else "PRAGMA user_version = 99"
    )
    for command in (["backup", file], ["restore", "--yes", "--no-backup", file]):
        status, _, error = await host(*command)
        assert (status, "a later popejoan" in error) == (1, True)
    assert file.read_bytes() == whole
