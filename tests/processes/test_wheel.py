import os
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tests.support.players import Site, hands_over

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
