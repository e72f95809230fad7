"""The units in `deploy/systemd`. No systemd runs them here, so their commands are run directly."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.players import Site
from tests.support.processes import POPEJOAN, run
from tests.support.system import program

pytestmark = pytest.mark.platforms


@pytest.fixture
def units(tmp_path):
    """As installed, but for the paths."""
    folder = shutil.copytree(Path(__file__).parents[2] / "deploy/systemd", tmp_path / "units")
    for file in folder.rglob("*.*"):
        if file.is_file():
            text = file.read_text().replace("/opt/popejoan/bin/popejoan", POPEJOAN)
            file.write_text(text.replace("/var/lib", str(tmp_path)))
    return folder


def analyze(*arguments):
    done = subprocess.run([program("systemd-analyze"), *arguments], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


def test_the_units_are_valid_and_each_service_is_confined(units):
    assert analyze("verify", *filter(Path.is_file, units.iterdir())) == ""
    for service in ("popejoan-server.service", "popejoan-backup.service"):
        # The exposure is out of 100, and a service with no hardening has 96.
        analyze("security", "--offline=true", "--threshold=20", units / service)


async def test_the_nightly_backup_keeps_a_file_for_the_weekday(units, start, http, tmp_path):
    def command_of(service):
        line = re.search("^ExecStart=(.*)", (units / service).read_text(), re.MULTILINE)[1]
        return shlex.split(line.replace("$$", "$").replace("%%", "%"))

    common = (units / "popejoan-.service.d/common.conf").read_text()
    env = dict(re.findall("^Environment=(.*?)=(.*)", common, re.MULTILINE))
    server, *arguments = command_of("popejoan-server.service")
    server = await start(*arguments, command=server, env=env | {"POPEJOAN_PORT": "0"})
    (tmp_path / "popejoan-backups").mkdir()
    shell, *arguments = command_of("popejoan-backup.service")
    for said in ("1 table", "2 tables"):
        await Site(http, server.url).room()
        assert await run(*arguments, command=shell, env=env) == (0, "", f"Backed up {said}.\n")
    for backup in (tmp_path / "popejoan-backups").iterdir():
        assert re.fullmatch(r"\w+\.backup", backup.name)
