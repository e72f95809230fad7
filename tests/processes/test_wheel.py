import os
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tests.support.players import Site, hands_over
from tests.support.processes import run

ROOT = Path(__file__).parents[2]
PAGES = ROOT / "services/lobby/popejoan_lobby/web"


async def test_the_wheel_holds_five_packages_and_plays_outside_the_checkout(start, http, tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    installed = tmp_path / "installed"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed)
        names = set(archive.namelist())
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {
        "popejoan",
        "popejoan_bots",
        "popejoan_cli",
        "popejoan_lobby",
        "popejoan_table",
    }
    pages = {f"popejoan_lobby/web/{file.relative_to(PAGES)}" for file in PAGES.rglob("*.*")}
    assert pages <= names

    (installed / "popejoan_lobby/web/templates/home.html").write_text("from the wheel")
    env = {"PYTHONPATH": os.fspath(installed)}
    server = await start("serve", "--port", 0, "--data", "data", cwd=tmp_path, env=env)
    async with http.get(server.url) as home:
        assert await home.text() == "from the wheel"
    site = Site(http, server.url)
    await (await site.sit(await site.computer_table(), 0)).play_until(hands_over(1))


async def test_sqlite_needs_no_driver_for_postgres(start, http, tmp_path):
    """As on Windows on Arm and a Raspberry Pi, where psycopg may find no libpq."""
    (tmp_path / "psycopg.py").write_text("raise ImportError('no pq wrapper available.')")
    env = {"PYTHONPATH": str(tmp_path), "POPEJOAN_DATA": str(tmp_path / "data")}
    await Site(http, (await start("serve", "--port", 0, env=env)).url).room()
    backup = tmp_path / "popejoan.backup"
    for command in [("backup", backup), ("restore", "--yes", backup), ("tables",)]:
        assert (await run(*command, env=env))[0] == 0
    status, _, error = await run("serve", "--database", "postgresql://127.0.0.1:1/", env=env)
    assert (status, error.endswith("install libpq5.\n")) == (1, True)
